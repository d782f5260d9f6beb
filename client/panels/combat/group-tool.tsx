import { computed } from "@preact/signals";
import type { Cell } from "../../../shared/engine/values.ts";
import type { Intent } from "../../../shared/game.ts";
import { cellAt, centreOf, sameCell } from "../../../shared/map/cells.ts";
import type { Point } from "../../../shared/map/model.ts";
import { byName, creaturesIn, isInPlay } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import type { Move } from "../../../shared/rules/pack/moves.ts";
import { hangsOnDice } from "../../../shared/rules/pack/succession.ts";
import type { Drag, Pointer, Tool } from "../../board/contract.ts";
import { isGm, plan, scene, send, view } from "../../net/state.ts";
import { movesInWords } from "../../words/pack.ts";
import { defaultTool, heldTool, hint, pickUp, selection, shapes } from "../kit/pointer.ts";
import { shapesOf } from "../play/advice.ts";

/** The selected creatures of the scene on screen. */
export const group = computed((): Creature[] =>
  isGm.value ? creaturesIn(view.value, scene.value).filter(({ id }) => selection.value.includes(id)) : [],
);

const isBetween = (value: number, a: number, b: number): boolean => value >= Math.min(a, b) && value <= Math.max(a, b);

/** A box round a melee means the GM's own creatures, so the cult counts only where nobody else is inside. */
function boxed(from: Point, to: Point): Creature[] {
  const inside = creaturesIn(view.value, scene.value).filter((creature) => {
    const { x, y } = centreOf(creature);
    return isBetween(x, from.x, to.x) && isBetween(y, from.y, to.y);
  });
  const alive = inside.filter(isInPlay);
  const choices = [alive.filter(({ side }) => side !== "cult"), alive, inside];
  return (choices.find((those) => those.length > 0) ?? []).toSorted(byName);
}

export function boxSelect(start: Pointer): Drag {
  const clear = (): void => {
    shapes.value = [];
  };
  hint.value = null;
  return {
    move({ point }) {
      const rings = boxed(start.point, point).map(({ id }) => ({ kind: "target", creature: id, tone: "you" }) as const);
      shapes.value = [{ kind: "box", from: start.point, to: point, tone: "you" }, ...rings];
    },
    drop({ point }) {
      clear();
      if (heldTool.value === boxTool) pickUp(null);
      selection.value = boxed(start.point, point).map(({ id }) => id);
    },
    cancel: clear,
  };
}

export const boxTool: Tool = { drag: boxSelect, menu: () => pickUp(null) };
export const takeUpBox = (): void => pickUp(boxTool);

type Order = { intent: Intent; moves: readonly Move[]; text: string } | { intent: null; moves: []; text: string };

/** Null over one of the group. */
function orderAt(pointer: Pointer): Order | null {
  const creatures = group.value.map(({ id }) => id);
  const target = pointer.creature && view.value.creatures[pointer.creature];
  if (target && creatures.includes(target.id)) return null;
  if (target && isInPlay(target)) {
    const intent = { type: "attackTogether", creatures, target: target.id } as const;
    const planned = plan(intent);
    if (!planned.ok) return { intent: null, moves: [], text: planned.reason };
    const { moves } = planned.value;
    return {
      intent,
      moves,
      text: `${movesInWords(moves)}${hangsOnDice(moves) ? ` They stop if ${target.name} falls.` : ""}`,
    };
  }
  const intent = { type: "walkTogether", creatures, to: cellAt(pointer.cell) } as const;
  const planned = plan(intent);
  return planned.ok ? { intent, moves: planned.value, text: "" } : { intent: null, moves: [], text: planned.reason };
}

/** A finger has no hover, so its first tap shows the order and its second gives it. */
let shownAt: Cell | null = null;

function show(pointer: Pointer | null): void {
  const order = pointer && !pointer.shift ? orderAt(pointer) : null;
  shownAt = order ? (pointer?.cell ?? null) : null;
  shapes.value = shapesOf(order?.moves ?? []);
  const text = [order?.text, pointer?.touch && order?.intent && "Tap again to do it."].filter(Boolean).join(" ");
  hint.value = pointer && text ? { at: pointer.screen, content: text } : null;
}

const isShown = ({ cell }: Pointer): boolean => shownAt !== null && sameCell(shownAt, cell);

/** In hand while several are selected. Dragging them in formation, and their menus, stay the default tool's. */
export const groupTool: Tool = {
  hover(pointer) {
    if (!pointer || !(pointer.touch || isShown(pointer))) show(pointer);
  },
  click(pointer) {
    const order = pointer.shift ? null : orderAt(pointer);
    if (!order) return defaultTool.value.click?.(pointer);
    if (!order.intent || (pointer.touch && !isShown(pointer))) return show(pointer);
    show(null);
    void send(order.intent);
  },
  drag: (start) => (start.shift && !start.creature ? boxSelect(start) : (defaultTool.value.drag?.(start) ?? null)),
  menu: (pointer) => defaultTool.value.menu?.(pointer),
};
