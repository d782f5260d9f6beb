import { signal } from "@preact/signals";

export const adventureDialog = signal<"import" | "save" | null>(null);

export function closeDialog(): void {
  adventureDialog.value = null;
}

export const opening = (dialog: "import" | "save") => (): void => {
  adventureDialog.value = dialog;
};
