import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { send } from "../../net/state.ts";
import { Dialog } from "../kit/Dialog.tsx";
import { Field } from "../kit/fields.tsx";
import { Icon } from "../kit/Icon.tsx";
import { useKey } from "../kit/keys.ts";
import { heldTool, pickUp, shapes } from "../kit/pointer.ts";
import { markInHand, propTurn } from "./choices.ts";
import { PENS } from "./Freehand.tsx";
import { mapOnScreen } from "./strokes.ts";
import { implementInHand } from "./toolbox.ts";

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
  if (!held) return null;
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

function MarkForm({ mark: { id, ...mark } }: { mark: NonNullable<typeof markInHand.value> }): VNode {
  const [text, setText] = useState(mark.text);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector<HTMLElement>("input, textarea")?.focus(), []);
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
    <Dialog title={isNote ? "Note" : "Label"} width={420} onClose={putDownMark}>
      <form ref={form} class="stack" onSubmit={write}>
        <Field label={isNote ? "Only you can read this" : "Players read this once they have explored the place"}>
          {isNote ? <textarea rows={5} maxLength={1000} {...typed} /> : <input type="text" maxLength={60} {...typed} />}
        </Field>
        <button type="submit" class="primary">
          {isNote ? "Pin the note" : "Letter the map"}
        </button>
      </form>
    </Dialog>
  );
}

export const MarkDialog = (): VNode | null => markInHand.value && <MarkForm mark={markInHand.value} />;
