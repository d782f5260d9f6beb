import type { Audience, Who } from "../../engine/chronicle.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import type { CreatureId } from "../../engine/values.ts";
import { keepersOf, who } from "../../engine/witnesses.ts";
import { isBodiless, isInPlay } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { streamFor } from "../creatures/secrecy.ts";
import { isSeen } from "../lair/seen.ts";
import { MINUTE, WEEK } from "../time/calendar.ts";
import type { Harm, HarmSource } from "./news.ts";
import type { Wound } from "./records.ts";

const ARMOR_BLOCKS = { none: 0, light: 1, heavy: 2 } as const;
/** C10. The maximum Endurance that each face of the Trauma die takes. */
const TRAUMA_LOSS = [0, 2, 2, 4, 0, 0];

export interface Blow {
  readonly damage: number;
  readonly source: HarmSource;
  readonly by?: CreatureId | null;
  readonly subdue?: boolean;
}

export const blocksLeft = (creature: Creature): number =>
  Math.max(0, ARMOR_BLOCKS[creature.armor] - creature.blocksUsed);

/** What a blow would do. Armor and Wards stop attacks, and a spell's damage passes both. */
export function foreseeHarm(target: Creature, { damage, source, subdue }: Blow): Harm {
  const unhurt = (result: Harm["result"]): Harm => ({ result, damage: 0, left: target.endurance, fell: null });
  const isAttack = source !== "spell";
  if (!isInPlay(target) || target.nature === "jailer" || (isAttack && isBodiless(target))) return unhurt("immune");
  if (isAttack && blocksLeft(target) > 0) return unhurt("armor");
  if (isAttack && target.wards > 0) return unhurt("ward");
  const left = Math.max(0, target.endurance - damage);
  const fall = subdue ? "subdued" : target.nature === "necromancer" ? "trauma" : "dead";
  return { result: "hit", damage, left, fell: left === 0 && damage > 0 ? fall : null };
}

export const woundsOf = (view: View, creature: CreatureId): Wound[] =>
  Object.values(view.wounds).filter((wound) => wound.creature === creature);

export function endCountdown(play: Play, creature: CreatureId): void {
  const dying = woundsOf(play.game, creature).filter(({ kind }) => kind === "dying");
  play.remove("wounds", ...dying.map(({ id }) => id));
}

export function spendWard(play: Play, creature: CreatureId): void {
  play.patch("creatures", creature, { wards: Math.max(0, play.get("creatures", creature).wards - 1) });
}

/** C9. Leaves a corpse. Does nothing to one who is already out of play. */
export function kill(play: Play, id: CreatureId, killer: CreatureId | null = null): void {
  if (!isInPlay(play.get("creatures", id))) return;
  const corpse = play.patch("creatures", id, { state: "dead", endurance: 0, bound: false });
  endCountdown(play, id);
  play.tell({ kind: "died", actor: who(corpse) });
  play.announce({ type: "died", creature: id, killer });
}

/** C10. A countdown that already runs is only ever shortened. */
function rollTrauma(play: Play, id: CreatureId, by: CreatureId | null): void {
  const victim = play.get("creatures", id);
  const now = play.game.clock.the.seconds;
  const stream = streamFor(play.game, victim);
  const dice = play.roll(1, 6, stream);
  const face = dice[0]?.face ?? 1;
  const lost = Math.min(TRAUMA_LOSS[face - 1] ?? 0, victim.maxEndurance - 1);
  const isDying = face === 5 || victim.state === "dying";
  play.patch("creatures", id, { state: isDying ? "dying" : "unconscious", maxEndurance: victim.maxEndurance - lost });
  if (face === 2 && lost > 0)
    play.put("wounds", { id: play.newId("w"), creature: id, kind: "wounded", until: now + WEEK, lost });
  if (face === 5) {
    dice.push(...play.roll(1, 6, stream));
    const running = woundsOf(play.game, id).find(({ kind }) => kind === "dying");
    const until = Math.min(now + (dice[1]?.face ?? 1) * MINUTE, running?.until ?? Number.POSITIVE_INFINITY);
    play.put("wounds", { id: running?.id ?? play.newId("w"), creature: id, kind: "dying", until, lost: 0 });
  }
  play.tell({ kind: "trauma", actor: who(victim), dice, lost });
  if (face === 6) kill(play, id, by);
}

function byWhom(play: Play, id: CreatureId | null): { actor?: Who } {
  const actor = id && play.game.creatures[id];
  return actor ? { actor: who(actor) } : {};
}

/** A masked name would still give away the Endurance of the unseen. */
const audienceFor = ({ game }: Play, creature: Creature): Audience | undefined =>
  isSeen(game, creature) ? undefined : keepersOf(game, creature.id);

/** C6, C9, C10 and C12: lands a blow, tells of it, and carries out all that follows from it. */
export function harm(play: Play, id: CreatureId, blow: Blow): Harm {
  const { source, by = null } = blow;
  const target = play.get("creatures", id);
  const done = foreseeHarm(target, blow);
  play.patch("creatures", id, { endurance: done.left });
  const { result, damage, left, fell } = done;
  play.tell(
    { kind: "harmed", target: who(target), source, result, damage, left, fell, ...byWhom(play, by) },
    audienceFor(play, target),
  );
  if (done.result === "armor") play.patch("creatures", id, { blocksUsed: target.blocksUsed + 1 });
  if (done.result === "ward") spendWard(play, id);
  if (done.fell === "subdued" && target.state === "up") play.patch("creatures", id, { state: "unconscious" });
  if (done.fell === "trauma") rollTrauma(play, id, by);
  if (done.fell === "dead") kill(play, id, by);
  return done;
}

/** Carries out each wound whose time has come, earliest first. */
export function settleWounds(play: Play): void {
  const due = Object.values(play.game.wounds).filter(({ until }) => until <= play.game.clock.the.seconds);
  for (const { id, creature, kind, lost } of due.sort((a, b) => a.until - b.until || a.id.localeCompare(b.id))) {
    const patient = play.game.wounds[id] && play.game.creatures[creature];
    play.remove("wounds", id);
    if (patient?.state === "dying" && kind === "dying") kill(play, creature);
    if (patient && kind === "wounded") {
      play.patch("creatures", creature, { maxEndurance: Math.min(999, patient.maxEndurance + lost) });
      if (isInPlay(patient)) play.tell({ kind: "woundClosed", actor: who(patient), regained: lost });
    }
  }
}

/**
 * Ends any countdown and wakes the patient. Returns the Endurance gained. Wounds are settled first, so that a long
 * rest cannot save someone whose minutes ran out at its start.
 */
export function heal(
  play: Play,
  id: CreatureId,
  points: number,
  { by = null, silent = false }: { by?: CreatureId | null; silent?: boolean } = {},
): number {
  settleWounds(play);
  const patient = play.get("creatures", id);
  if (!isInPlay(patient) || points <= 0) return 0;
  const left = Math.min(patient.maxEndurance, patient.endurance + points);
  const amount = Math.max(0, left - patient.endurance);
  endCountdown(play, id);
  play.patch("creatures", id, { endurance: left, state: "up" });
  if (!silent)
    play.tell(
      {
        kind: "healed",
        ...byWhom(play, by),
        target: who(patient),
        amount,
        left,
        woke: patient.state !== "up",
      },
      audienceFor(play, patient),
    );
  return amount;
}
