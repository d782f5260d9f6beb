import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SceneId } from "../../../shared/engine/values.ts";
import { type AdventureReport, MAX_ADVENTURE_BYTES } from "../../../shared/protocol/adventures.ts";
import { callApi, reasonFor } from "../../net/api.ts";
import { lookingAt, notify, table } from "../../net/state.ts";
import { Dialog } from "../kit/Dialog.tsx";
import { holdPressed } from "../kit/presses.tsx";
import { openSection } from "../kit/slots.tsx";
import { upload } from "../pictures/uploads.ts";
import { contentsOf } from "./Problems.tsx";
import { Shelf } from "./Shelf.tsx";
import { closeDialog } from "./state.ts";

type Imported = AdventureReport & { readonly scene: SceneId };

const IMPORT = "/api/adventures/import";

function show(imported: Imported): void {
  lookingAt.value = imported.scene;
  openSection("scenes");
  const [problem, ...more] = imported.problems;
  const warning = problem
    ? ` ${problem}${more.length > 0 ? ` Save as an adventure lists ${more.length} more.` : ""}`
    : "";
  notify(`${imported.title} is here, with ${contentsOf(imported)}. Only you can see it.${warning}`);
}

async function importFile(file: File): Promise<void> {
  closeDialog();
  const imported = await upload<Imported>(IMPORT, {}, file, MAX_ADVENTURE_BYTES);
  if (imported) show(imported);
}

export function ImportDialog(): VNode {
  const [fault, setFault] = useState("");
  const importReady = ({ id }: { id: string }): void =>
    holdPressed(
      callApi(`${IMPORT}?ready=${id}`, table.value.token, { method: "POST" })
        .then(async (response) => show(await response.json()))
        .then(closeDialog, (error) => setFault(reasonFor(error))),
    );
  return (
    <Dialog title="Import an adventure" width={620} onClose={closeDialog}>
      <Shelf verb="Import" onReady={importReady} onFile={importFile} />
      {fault && (
        <p class="error" role="alert">
          {fault}
        </p>
      )}
      <p class="muted">Its scenes join yours, unseen by the players. Undo takes it all back.</p>
    </Dialog>
  );
}
