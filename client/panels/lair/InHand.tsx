import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { isOpeningScene } from "../../net/state.ts";
import { Icon } from "../kit/Icon.tsx";
import { useKey } from "../kit/keys.ts";
import { heldTool, pickUp, shapes } from "../kit/pointer.ts";
import { propTurn } from "./choices.ts";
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
  const isStranded = held !== undefined && !mapOnScreen() && !isOpeningScene.value;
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
