import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { send } from "../../net/state.ts";
import { Field } from "../kit/fields.tsx";
import { Icon } from "../kit/Icon.tsx";
import { useKey } from "../kit/keys.ts";
import { heldTool, pickUp, shapes } from "../kit/pointer.ts";
import { Beside } from "./Beside.tsx";
import { markInHand, propTurn } from "./choices.ts";
import { PENS } from "./Freehand.tsx";
import { useKeyboardCursor } from "./keyboard.ts";
import { mapOnScreen } from "./strokes.ts";
import { type Implement, implementInHand } from "./toolbox.ts";

function turnProp(): void {
  const turn = (propTurn.value + 45) % 360;
  propTurn.value = turn;
  shapes.value = shapes.value.map((it) => (it.kind === "prop" ? { ...it, prop: { ...it.prop, turn } } : it));
}

function TurnButton(): VNode {
  useKey("r", "Turn the prop", turnProp);
  return (
    <button type="button" class="small" aria-keyshortcuts="r" onClick={turnProp}>
      Turn <kbd>R</kbd>
    </button>
  );
}

/** Says what the pointer will do, also once the drawer is shut. */
export function InHand(): VNode | null {
  const held = implementInHand.value ?? PENS.find(({ tool }) => tool === heldTool.value);
  const isStranded = held !== undefined && !mapOnScreen();
  useEffect(() => {
    if (isStranded) pickUp(null);
  }, [isStranded]);
  return held ? <Banner held={held} /> : null;
}

function Banner({ held }: { held: Implement }): VNode {
  useKeyboardCursor(held.tool);
  return (
    <div class="panel row lair-banner" role="status">
      <Icon name={held.icon} />
      <span class="grow">{held.help}</span>
      {held.name === "Prop" && <TurnButton />}
      <button type="button" class="small" onClick={() => pickUp(null)}>
        Done
      </button>
    </div>
  );
}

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
  const typed = {
    value: text,
    onInput: (event: Event) => setText((event.currentTarget as HTMLInputElement).value),
  };
  return (
    <Beside title={isNote ? "Note" : "Label"} at={at} onClose={putDownMark}>
      <form class="stack" onSubmit={write}>
        <Field label={isNote ? "Only you can read this" : "Players read it once they get here"}>
          {isNote ? <textarea rows={4} maxLength={1000} {...typed} /> : <input type="text" maxLength={60} {...typed} />}
        </Field>
        <button type="submit" class="primary">
          {isNote ? "Pin the note" : "Letter the map"}
        </button>
      </form>
    </Beside>
  );
}

export const MarkCard = (): VNode | null =>
  markInHand.value && <MarkForm key={markInHand.value.id} mark={markInHand.value} />;
