import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Call } from "../../net/api.ts";
import { Dialog } from "../kit/Dialog.tsx";
import { Choice } from "../kit/fields.tsx";
import { Shelf } from "./Shelf.tsx";

interface Props {
  /** Makes the table, with the host's key. */
  onStart(path: string, call: Call): void;
  onClose(): void;
}

const WAYS = [
  [true, "I will be the GM"],
  [false, "With no GM"],
] as const;

/** For the front page: a new table that begins with an adventure. */
export function StartDialog({ onStart, onClose }: Props): VNode {
  const [gm, setGm] = useState<boolean>(true);
  const start = (path: string, call: Call): void => {
    onStart(path, { method: "POST", ...call });
    onClose();
  };
  return (
    <Dialog title="Start an adventure" width={620} onClose={onClose}>
      <Choice label="Who runs it" value={gm} options={WAYS} onChange={setGm} />
      <Shelf
        verb="Start"
        onReady={({ id, title }) => start("", { json: { name: title, adventure: id, gm } })}
        onFile={(body) => start(`/adventure?gm=${gm}`, { body })}
      />
    </Dialog>
  );
}
