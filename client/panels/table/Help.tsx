import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { me } from "../../net/state.ts";
import { Icon } from "../kit/Icon.tsx";
import { useKey } from "../kit/keys.ts";
import { lazy } from "../kit/lazy.tsx";
import "./help.css";

const HAS_READ = "ossuary.helpRead";
const hasRead = signal(localStorage.getItem(HAS_READ) !== null);
const isOpen = signal(false);

export function showHelp(): void {
  isOpen.value = true;
  hasRead.value = true;
  localStorage.setItem(HAS_READ, "yes");
}

const HelpDialog = lazy(
  async () => (await import("./HelpDialog.tsx")).HelpDialog,
  () => isOpen.value,
);

function shut(): void {
  isOpen.value = false;
}

export function Help(): VNode | null {
  useKey("?", "How to play, and the keys", showHelp);
  return <HelpDialog onClose={shut} />;
}

/** Stands under the title until a player has read it. */
export function HelpButton(): VNode | null {
  if (me.value.role !== "player" || hasRead.value) return null;
  return (
    <button type="button" class="small help-offer" aria-keyshortcuts="?" onClick={showHelp}>
      <Icon name="gi:help" />
      How to play
    </button>
  );
}
