import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { View } from "../../../shared/engine/game.ts";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { actingIn, isFighting, yetToRoll } from "../../../shared/rules/combat/order.ts";
import { areFoes, creaturesIn, isBodiless, isInPlay } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { escapeOf } from "../../../shared/rules/stand/escape.ts";
import { gripOn } from "../../../shared/rules/stand/holds.ts";
import { playerOf } from "../../../shared/rules/table/control.ts";
import { runsItself } from "../../../shared/rules/table/no-gm.ts";
import { isRunning } from "../../../shared/rules/thresholds/jailers.ts";
import { isSeated, me, scene, view } from "../../net/state.ts";
import { listed } from "../../words/line.ts";
import { announce } from "../kit/announce.ts";
import { isTouching } from "../kit/keys.ts";
import { board } from "../kit/pointer.ts";
import { actor, turn } from "../play/actor.ts";
import { fallsToMe, isFlown, isUpNext } from "../play/awaited.ts";

function people(now: View, creatures: readonly CreatureId[]): string {
  const unplayed = (id: CreatureId): string => (runsItself(now) && now.creatures[id]?.name) || "the GM";
  const names = creatures.map((id) => (fallsToMe(id) ? "you" : (playerOf(now, id)?.name ?? unplayed(id))));
  return listed([...new Set(names)]);
}

/** No weapon touches a Jailer or a Spirit, and neither swings one. Those who keep out of the fight do not count. */
const hasTarget = (now: View, striker: Creature): boolean =>
  !isBodiless(striker) &&
  creaturesIn(now, striker.scene).some(
    (it) => areFoes(striker, it) && isFighting(now, it.id) && isInPlay(it) && !isBodiless(it),
  );

/** What is left to do, in words for the eye, or else by way of the keys. */
function nextStep(now: View, isSpoken: boolean): string {
  const { id, scene: here, nature } = actor.value ?? {};
  if (nature === "jailer") return "Seize, or End turn";
  if (id && escapeOf(now, id)?.lacks === 0 && now.veil.the.phase === "stand") return "you know enough to escape";
  if (id && gripOn(now, id) && now.combatants[id]?.major)
    return `${isSpoken ? "press G to " : ""}break free, or be taken`;
  const { major = 0, feet = 0 } = (id && now.combatants[id]) || {};
  const mayStrike = major > 0 && actor.value !== undefined && hasTarget(now, actor.value);
  const hasMap = here && now.maps[here];
  const mayWalk = hasMap && feet > 0;
  if (isSpoken || (hasMap && !board.value && !isTouching()))
    return `press ${[mayStrike && "1 to attack", mayWalk && "W to walk", "E to end it"].filter(Boolean).join(", ")}`;
  if (!mayStrike && major > 0) return `pick an Action below${mayWalk ? ", walk" : ""} or End turn`;
  if (!mayStrike) return mayWalk ? `walk up to ${feet} ft more, or End turn` : "End turn when ready";
  if (hasMap && !board.value) return `pick a weapon to attack${mayWalk ? ", or Walk" : ""}`;
  return `${isTouching() ? "tap" : "click"} a foe to attack${mayWalk ? ", or the floor to move" : ""}`;
}

function waitingLine(now: View, isSpoken: boolean): { text: string; creatures: readonly CreatureId[] } | null {
  // A fight on screen does not wait for a roll in another scene.
  const rolls = Object.values(now.rolls).filter((it) => !turn.value || now.creatures[it.actor]?.scene === scene.value);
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
  const acting = actingIn(now, scene.value);
  const first = acting.find(({ id }) => !isFlown(id)) ?? acting[0];
  if (!first && runsItself(now)) return { text: "Something is moving", creatures: [] };
  if (!first) return { text: me.value.role === "gm" ? "Nobody can act" : "Waiting for the GM", creatures: [] };
  if (first.nature === "jailer" && isRunning(now)) return { text: `${first.name}'s turn`, creatures: [] };
  if (isFlown(first.id)) return { text: `${first.name}'s turn, on autopilot`, creatures: [] };
  const isOnlyOne = !playerOf(now, first.id)?.borrows.length;
  const whose =
    fallsToMe(first.id) && me.value.role !== "gm" && !first.master && isOnlyOne ? "Your" : `${first.name}'s`;
  const next = isUpNext.value ? ". You are next" : "";
  const text = fallsToMe(first.id)
    ? `${whose} turn: ${nextStep(now, isSpoken)}`
    : isSeated.value && (playerOf(now, first.id) || !runsItself(now))
      ? `Waiting for ${people(now, [first.id])} (${first.name})${next}`
      : `${whose} turn${next}`;
  return { text, creatures: [first.id] };
}

/** Whom the table is waiting for, on every screen. */
export function Waiting(): VNode {
  const now = view.value;
  const line = waitingLine(now, false);
  const round = turn.value?.round;
  const spoken = waitingLine(now, true)?.text;
  useEffect(() => announce(spoken ? `${spoken}.` : ""), [spoken, turn.value?.key]);
  return (
    <p class="combat-waiting" data-yours={line?.creatures.some(fallsToMe) || undefined}>
      {line && `${round ? `Round ${round} · ` : ""}${line.text}`}
    </p>
  );
}
