import { computed, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Cell } from "../../../shared/engine/values.ts";
import type { Intent } from "../../../shared/game.ts";
import { centreOf, sameCell } from "../../../shared/map/cells.ts";
import { isFighting } from "../../../shared/rules/combat/order.ts";
import { isInPlay } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import type { Drag, Pointer, Shape, Tool } from "../../board/contract.ts";
import { isGm, playback, view, whyNot } from "../../net/state.ts";
import { inspect, inspected } from "../creatures/inspect.ts";
import { Summary } from "../creatures/Summary.tsx";
import { board, heldTool, hint, selection, shapes } from "../kit/pointer.ts";
import { armed, type Deed, isMine, mayActNow, steered, usualAttack } from "../play/actor.ts";
import { type Aim, aimAt, aimAtCell, carryOut, suits } from "../play/aim.ts";
import { AimCard } from "./AimCard.tsx";
import { boxSelect } from "./group-tool.tsx";

/** Where a mouse rests, and the cell that a first tap has previewed. */
let resting: Pointer | null = null;
let tapped: Cell | null = null;
/** The creature under the mouse, once a click on it has been refused. */
let asked: Pointer["creature"] = null;
/** The preview of a command stays up, and clicks are ignored, until its outcome is on screen. */
let isSending = false;

function show(pointer: Pointer | null, drawn: readonly Shape[] = [], content: ComponentChildren = null): void {
  if (drawn.length > 0 || shapes.peek().length > 0) shapes.value = drawn;
  hint.value = pointer && content ? { at: pointer.screen, content } : null;
}

function showAim(pointer: Pointer, aim: Aim, isAsked: boolean): void {
  // The card stands above the pointer, where it would hide a foe who is shoved that way.
  const end = aim.attack?.shoved.at(-1);
  const top = end && board.peek()?.toScreen(centreOf(end));
  const anchor = top && top.y < pointer.screen.y ? { ...pointer, screen: top } : pointer;
  const speaks =
    aim.title ||
    aim.ground?.length ||
    (pointer.touch && aim.intent) ||
    (aim.reason && (isAsked || aim.shapes.length > 0));
  show(anchor, aim.shapes, speaks ? <AimCard aim={aim} touch={pointer.touch} /> : null);
}

const creatureAt = ({ creature }: Pointer): Creature | undefined =>
  creature ? view.value.creatures[creature] : undefined;

/** With no deed taken up, a click in a fight attacks another side and tends the dying of one's own. */
function deedOn(doer: Creature, target: Creature): Deed | null {
  if (armed.value) return target.id === doer.id ? null : armed.value;
  if (!isFighting(view.value, doer.id) || !mayActNow(doer.id)) return null;
  const deed = target.side === doer.side ? ({ kind: "handle", how: "firstAid" } as const) : usualAttack(doer);
  return suits(doer, deed, target) ? deed : null;
}

/** Null where the pointer is on a creature that a click would only pick or look at. */
function aimOf(pointer: Pointer): Aim | null {
  const doer = steered.value;
  const target = creatureAt(pointer);
  const deed = doer && target && deedOn(doer, target);
  if (doer && target && deed) return aimAt(doer, deed, target);
  // A corpse is no obstacle, so a click on one walks there.
  return doer && !(target && (isInPlay(target) || !mayActNow(doer.id))) ? aimAtCell(doer, pointer.cell) : null;
}

/** Paths are searched again only when the pointer enters another cell or token, or when what they rest on changes. */
const pointedAt = signal<Pointer | null>(null);
const pointedAim = computed(() => pointedAt.value && aimOf(pointedAt.value));

function hover(pointer: Pointer | null): void {
  if (pointer?.touch) return;
  resting = pointer;
  tapped = null;
  if (pointer?.creature !== asked) asked = null;
  if (isSending) return;
  const last = pointedAt.peek();
  if (!pointer || !last || !sameCell(last.cell, pointer.cell) || last.creature !== pointer.creature)
    pointedAt.value = pointer;
  const aim = pointedAim.value;
  const target = pointer && creatureAt(pointer);
  const doer = steered.value;
  // The pointer still rests on a foe who has just been attacked, and asks for nothing more until it clicks.
  const isSpent = doer && target && !aim?.intent && !armed.value && view.value.combatants[doer.id]?.major === 0;
  if (pointer && aim && doer && (!isSpent || asked) && (aim.title || mayActNow(doer.id))) showAim(pointer, aim, false);
  else show(pointer, [], target && <Summary creature={target} />);
}

/** What lies under a resting pointer changes with the table, and a first tap goes stale. */
export function refreshPreview(): void {
  if (heldTool.peek() || isSending || !(resting || tapped)) return;
  hover(resting);
}

async function commit(aim: Aim): Promise<void> {
  isSending = true;
  tapped = null;
  // The token sets off at once, and would walk under its own path's label.
  show(
    null,
    aim.shapes.filter(({ kind }) => kind !== "path"),
  );
  await carryOut(aim);
  isSending = false;
  if (!heldTool.peek()) hover(resting);
}

function pick(pointer: Pointer, target: Creature): void {
  const isPicked = selection.value.includes(target.id);
  const others = selection.value.filter((id) => id !== target.id);
  if (pointer.shift && isGm.value) selection.value = isPicked ? others : [...others, target.id];
  else if (isMine(target.id) && mayActNow(target.id) && isInPlay(target) && steered.value?.id !== target.id)
    selection.value = [target.id];
  else inspect(target.id, pointer.screen);
}

function click(pointer: Pointer): void {
  if (isSending || playback.isRolling.value) return;
  const target = creatureAt(pointer);
  const wasInspecting = inspected.value !== null;
  inspected.value = null;
  if (wasInspecting && !target) return;
  const aim = pointer.shift && isGm.value ? null : aimOf(pointer);
  const isConfirmed = !pointer.touch || (tapped !== null && sameCell(tapped, pointer.cell));
  tapped = pointer.touch && aim?.intent ? pointer.cell : null;
  asked = aim?.intent ? null : pointer.creature;
  if (aim?.intent && isConfirmed) void commit(aim);
  else if (aim) showAim(pointer, aim, true);
  else if (target) pick(pointer, target);
  else selection.value = [];
  if (!aim) show(null);
}

/** The GM sets tokens down anywhere, with all that are selected keeping their places around the one dragged. */
function aimLift(held: Creature, to: Cell): Aim {
  const group = selection.value.includes(held.id)
    ? selection.value.flatMap((id) => view.value.creatures[id] ?? [])
    : [held];
  const moves = group.map(({ id, x, y, icon }) => ({
    creature: id,
    icon,
    to: { x: x + to.x - held.x, y: y + to.y - held.y },
  }));
  const intent: Intent = {
    type: "moveCreatures",
    moves: moves.map(({ creature, to: place }) => ({ creature, to: place })),
  };
  const reason = moves.some((move) => move.to.x < 0 || move.to.y < 0) ? "That is off the map." : whyNot(intent);
  const ghosts = moves.map(({ to: at, icon }): Shape => ({ kind: "ghost", at, icon }));
  return { title: "", intent: reason ? null : intent, reason, attack: null, feet: 0, shapes: ghosts };
}

function aimDrop(held: Creature, pointer: Pointer): Aim {
  const target = creatureAt(pointer);
  const deed = target && target.id !== held.id && steered.value?.id === held.id && deedOn(held, target);
  if (target && deed) return aimAt(held, deed, target);
  const walk = aimAtCell(held, pointer.cell);
  const isGroup = selection.value.length > 1 && selection.value.includes(held.id);
  const walks = walk.intent && !isGroup && !pointer.shift && isFighting(view.value, held.id);
  return isGm.value && !walks ? aimLift(held, pointer.cell) : walk;
}

function drag(start: Pointer): Drag | null {
  const held = creatureAt(start);
  if (isGm.value && start.shift && !held) return boxSelect(start);
  if (!held || !isMine(held.id) || isSending || playback.isRolling.value) return null;
  tapped = null;
  resting = null;
  return {
    move(pointer) {
      if (sameCell(pointer.cell, held)) show(null);
      else showAim({ ...pointer, touch: false }, aimDrop(held, pointer), true);
    },
    drop(pointer) {
      const aim = sameCell(pointer.cell, held) ? null : aimDrop(held, pointer);
      if (aim?.intent) void commit(aim);
      else show(pointer, [], aim?.reason && <AimCard aim={aim} touch={false} />);
    },
    cancel: () => show(null),
  };
}

export const moveAndAttack: Tool = {
  hover,
  click,
  drag,
  menu(pointer) {
    show(null);
    if (pointer.creature) inspect(pointer.creature, pointer.screen);
    else selection.value = [];
  },
};
