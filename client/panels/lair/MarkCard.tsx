import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { send } from "../../net/state.ts";
import { LiveText } from "../forms/inputs.tsx";
import { Beside } from "./Beside.tsx";
import { markInHand } from "./choices.ts";

function putDownMark(): void {
  markInHand.value = null;
}

function MarkForm({ mark: { id, at, ...mark } }: { mark: NonNullable<typeof markInHand.value> }): VNode {
  const [text, setText] = useState(mark.text);
  const isNote = mark.kind === "note";
  const write = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await send({ type: "writeMark", ...mark, text, mark: id })) putDownMark();
  };

  return (
    <Beside title={isNote ? "Note" : "Label"} at={at} onClose={putDownMark}>
      <form class="stack" onSubmit={write}>
        {isNote ? (
          <LiveText label="Only you can read this" rows={4} max={1000} value={text} onInput={setText} />
        ) : (
          <LiveText label="Players read it once they get here" max={60} value={text} onInput={setText} />
        )}
        <button type="submit" class="primary">
          {isNote ? "Pin the note" : "Letter the map"}
        </button>
      </form>
    </Beside>
  );
}

export const MarkCard = (): VNode | null =>
  markInHand.value && <MarkForm key={markInHand.value.id} mark={markInHand.value} />;
