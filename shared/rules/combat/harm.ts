import type { Audience, Who } from "../../engine/chronicle.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import type { CreatureId } from "../../engine/values.ts";
import { isBodiless, isInPlay } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { streamFor } from "../creatures/secrecy.ts";
import { isSeen } from "../creatures/seen.ts";
import { keepersOf, who } from "../creatures/witnesses.ts";
import { MINUTE, WEEK } from "../time/calendar.ts";
import type { Harm, HarmCause, HarmSource } from "./news.ts";
import type { Wound } from "./records.ts";

const ARMOR_BLOCKS = { none: 0, light: 1, heavy: 2 } as const;
/** C10. The maximum Endurance that each face of the Trauma die takes. */
const TRAUMA_LOSS = [0, 2, 2, 4, 0, 0];

export interface Blow {
  readonly damage: number;
  readonly source: HarmSource;
  readonly by?: CreatureId | null;
  readonly cause?: HarmCause;
  /** The name of the effect's cause, as anyone may read it. */
  readonly because?: string;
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

const countdownOf = (view: View, creature: CreatureId): Wound | undefined =>
  woundsOf(view, creature).find(({ kind }) => kind === "dying");

export function endCountdown(play: Play, creature: CreatureId): void {
  const dying = woundsOf(play.game, creature).filter(({ kind }) => kind === "dying");
  play.remove("wounds", ...dying.map(({ id }) => id));
}

export function spendWard(play: Play, creature: CreatureId): void {
  play.patch("creatures", creature, { wards: Math.max(0, play.get("creatures", creature).wards - 1) });
}

const standing = (play: Play, ids: readonly CreatureId[]): Creature[] =>
  ids.map((id) => play.get("creatures", id)).filter(isInPlay);

/** C9. Leaves corpses. Does nothing to one who is already out of play. */
export function kill(play: Play, ids: readonly CreatureId[], killer: CreatureId | null = null, untended = false): void {
  const slain = standing(play, ids);
  play.patchEach("creatures", slain, () => ({ state: "dead", endurance: 0, bound: false }));
  for (const corpse of slain) {
    endCountdown(play, corpse.id);
    play.tell({ kind: "died", actor: who(corpse), untended });
    play.announce({ type: "died", creature: corpse.id, killer });
  }
  for (const { id, state } of slain) if (state === "up") play.announce({ type: "fell", creature: id });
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
    const running = countdownOf(play.game, id);
    const until = Math.min(now + (dice[1]?.face ?? 1) * MINUTE, running?.until ?? Number.POSITIVE_INFINITY);
    play.put("wounds", { id: running?.id ?? play.newId("w"), creature: id, kind: "dying", until, lost: 0 });
  }
  const countdown = countdownOf(play.game, id);
  play.tell({ kind: "trauma", actor: who(victim), dice, lost, secondsLeft: countdown ? countdown.until - now : null });
  if (face === 6) kill(play, [id], by);
}

function byWhom(play: Play, id: CreatureId | null): { actor?: Who } {
  const actor = id && play.game.creatures[id];
  return actor ? { actor: who(actor) } : {};
}

/** A masked name would still give away the Endurance of the unseen. */
export const audienceFor = ({ game }: Play, creature: Creature): Audience | undefined =>
  isSeen(game, creature) ? undefined : keepersOf(game, creature.id);

/** C6, C9, C10 and C12: lands a blow on each at once, tells of it, and carries out all that follows from it. */
export function harm(play: Play, ids: readonly CreatureId[], blow: Blow): void {
  const { source, by = null, cause = null, because = "" } = blow;
  const targets = ids.map((id) => play.get("creatures", id));
  const slain: CreatureId[] = [];
  const downed: CreatureId[] = [];
  play.patchEach("creatures", targets, (target) => ({ endurance: foreseeHarm(target, blow).left }));
  for (const target of targets) {
    const { id } = target;
    const { result, damage, left, fell } = foreseeHarm(target, blow);
    play.tell(
      { kind: "harmed", target: who(target), source, cause, because, result, damage, left, fell, ...byWhom(play, by) },
      audienceFor(play, target),
    );
    if (result === "armor") play.patch("creatures", id, { blocksUsed: target.blocksUsed + 1 });
    if (result === "ward") spendWard(play, id);
    if (fell === "subdued" && target.state === "up") play.patch("creatures", id, { state: "unconscious" });
    if (fell === "trauma") rollTrauma(play, id, by);
    if (fell === "dead") slain.push(id);
    else if (fell && target.state === "up") downed.push(id);
  }
  if (slain.length > 0) kill(play, slain, by);
  for (const creature of downed) play.announce({ type: "fell", creature });
  for (const it of targets) if (foreseeHarm(it, blow).damage > 0) play.announce({ type: "hurt", creature: it.id, by });
}

/** Carries out each wound whose time has come, earliest first. */
export function settleWounds(play: Play): void {
  const due = Object.values(play.game.wounds).filter(({ until }) => until <= play.game.clock.the.seconds);
  for (const { id, creature, kind, lost } of due.sort((a, b) => a.until - b.until || a.id.localeCompare(b.id))) {
    const patient = play.game.wounds[id] && play.game.creatures[creature];
    play.remove("wounds", id);
    if (patient?.state === "dying" && kind === "dying") kill(play, [creature], null, true);
    if (patient && kind === "wounded") {
      play.patch("creatures", creature, { maxEndurance: Math.min(999, patient.maxEndurance + lost) });
      if (isInPlay(patient)) play.tell({ kind: "woundClosed", actor: who(patient), regained: lost });
    }
  }
}

/**
 * Ends any countdown and wakes each patient. Wounds are settled first, so that a long rest cannot save someone whose
 * minutes ran out at its start.
 */
export function heal(
  play: Play,
  ids: readonly CreatureId[],
  points: number,
  { by = null, silent = false, because = "" }: { by?: CreatureId | null; silent?: boolean; because?: string } = {},
): void {
  settleWounds(play);
  const patients = points > 0 ? standing(play, ids) : [];
  const leftTo = ({ endurance, maxEndurance }: Creature): number => Math.min(maxEndurance, endurance + points);
  play.patchEach("creatures", patients, (patient) => ({ endurance: leftTo(patient), state: "up" }));
  for (const patient of patients) {
    endCountdown(play, patient.id);
    if (silent) continue;
    const left = leftTo(patient);
    const amount = Math.max(0, left - patient.endurance);
    play.tell(
      {
        kind: "healed",
        ...byWhom(play, by),
        target: who(patient),
        amount,
        left,
        because,
        woke: patient.state !== "up",
      },
      audienceFor(play, patient),
    );
  }
}
