import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ReadyListing } from "../../../shared/protocol/adventures.ts";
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

const OURS = { author: "The Ossuary maintainers", licence: "MIT" };

/** The ready adventures are written for a GM. These run themselves, and each id is a template. */
const WITH_NO_GM: readonly ReadyListing[] = [
  {
    ...{ id: "demo", title: "The Drowned Crypt", ...OURS },
    pitch:
      "Paris, 1349. You owe the Ghouls a week's fee, and have two nights to get out of dying. It teaches the game as it goes: half an hour, for one to four.",
  },
  {
    ...{ id: "stand", title: "The last stand", ...OURS },
    pitch: "The Jailers have come, and between you, you know enough for one to escape. Ten minutes, for one to four.",
  },
];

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
        instead={gm ? undefined : WITH_NO_GM}
        onReady={({ id, title }) => start("", { json: { name: title, [gm ? "adventure" : "template"]: id, gm } })}
        onFile={(body) => start(`/adventure?gm=${gm}`, { body })}
      />
    </Dialog>
  );
}
