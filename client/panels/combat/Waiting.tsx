import type { VNode } from "preact";
import type { View } from "../../../shared/engine/game.ts";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { actingIn, yetToRoll } from "../../../shared/rules/combat/order.ts";
import { playerOf } from "../../../shared/rules/table/control.ts";
import { me, scene, view } from "../../net/state.ts";
import { listed } from "../../words/line.ts";
import { board } from "../kit/pointer.ts";
import { actor, turn } from "./actor.ts";
import { fallsToMe, isUpNext } from "./awaited.ts";

function people(now: View, creatures: readonly CreatureId[]): string {
  const names = creatures.map((id) => (fallsToMe(id) ? "you" : (playerOf(now, id)?.name ?? "the GM")));
  return listed([...new Set(names)]);
}

function nextStep(now: View): string {
  const { id, scene: here } = actor.value ?? {};
  if (!id || !now.combatants[id]?.major) return here && now.maps[here] ? "move on, or end it" : "end it when ready";
  if (!board.value && here && now.maps[here]) return "pick a weapon to attack, or Walk";
  const click = matchMedia("(pointer: coarse)").matches ? "tap" : "click";
  return `${click} a foe or a weapon${here && now.maps[here] ? ", or the floor to move" : ""}`;
}

function waitingLine(now: View): { text: string; creatures: readonly CreatureId[] } | null {
  const rolls = Object.values(now.rolls);
  const thrown = rolls.filter(({ faces }) => faces.length > 0);
  const rolling = (thrown.length > 0 ? thrown : rolls).map((roll) => roll.actor).sort();
  if (rolling.length > 0)
    return {
      text: `Waiting for ${people(now, rolling)} to ${thrown.length > 0 ? "choose" : "roll"}`,
      creatures: rolling,
    };
  if (!scene.value || !turn.value) return null;
  const unrolled = yetToRoll(now, scene.value);
  if (unrolled.length > 0)
    return { text: `Waiting for ${people(now, unrolled)} to roll initiative`, creatures: unrolled };
  const [first] = actingIn(now, scene.value);
  if (!first) return { text: me.value.role === "gm" ? "Nobody can act" : "Waiting for the GM", creatures: [] };
  const whose = me.value.role === "gm" || first.master ? `${first.name}'s` : "Your";
  const text = fallsToMe(first.id)
    ? `${whose} turn: ${nextStep(now)}`
    : `Waiting for ${people(now, [first.id])} (${first.name})${isUpNext.value ? ". You are next" : ""}`;
  return { text, creatures: [first.id] };
}

/** Whom the table is waiting for, on every screen. */
export function Waiting(): VNode {
  const now = view.value;
  const line = waitingLine(now);
  const round = turn.value?.round;
  return (
    <p class="combat-waiting" role="status" data-yours={line?.creatures.some(fallsToMe) || undefined}>
      {line && `${round ? `Round ${round} · ` : ""}${line.text}`}
    </p>
  );
}
