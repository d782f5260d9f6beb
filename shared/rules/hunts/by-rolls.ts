import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { Game, View } from "../../engine/game.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, creatureId, idShape, whole } from "../../engine/values.ts";
import { isFighting } from "../combat/order.ts";
import { isAble, isInPlay, whyUnable } from "../creatures/condition.ts";
import { findCreatures } from "../creatures/list.ts";
import type { Creature } from "../creatures/records.ts";
import { who } from "../creatures/witnesses.ts";
import { killPerson, takeCaptive } from "../people/custody.ts";
import { makeStranger } from "../people/stranger.ts";
import { byTheGm } from "../rolls/call.ts";
import { choosesForItself, rollPurpose } from "../rolls/roll.ts";
import { everyoneOf } from "../scenes/travel.ts";
import { addWitness, concludeHunt, findHuntable, huntFor, learnOfQuarry, putHunt, sceneOfHunt } from "./hunt.ts";
import { dealLead, openLeads } from "./leads.ts";
import { type Hunt, type HuntOutcome, type Lead, MAX_HUNTERS, STEPS } from "./records.ts";

/** Its payload is the roller's to read. */
const huntRoll = rollPurpose("hunt", z.object({ hunt: idShape, step: whole(0, STEPS.length - 1), taken: z.boolean() }));

const STAKES: Record<(typeof STEPS)[number], string> = {
  stalk: "Someone notices, on a failure. The hunt goes on.",
  snare: "They get away and tell, on a failure. A Disaster kills them.",
  slip: "Someone sees you leave, on a failure.",
};

const ableAmong = (view: View, ids: readonly CreatureId[]): Creature[] =>
  ids.flatMap((id) => view.creatures[id] ?? []).filter(isAble);

/** Whoever has the quarry by now has them: the hunters only if nobody else got there first. */
function finish(play: Play, hunt: Hunt, wanted: HuntOutcome): void {
  const outcome = play.game.people[hunt.quarry]?.fate === "alive" ? wanted : "abandoned";
  const [captor] = ableAmong(play.game, hunt.hunters);
  if (outcome === "taken") takeCaptive(play, hunt.quarry, hunt.secret ? null : sceneOfHunt(play.game, hunt), captor);
  if (outcome === "killed") killPerson(play, hunt.quarry);
  if (outcome === "escaped") addWitness(play, hunt.id, hunt.quarry);
  concludeHunt(play, hunt.id, outcome);
  play.remove("hunts", hunt.id);
}

/** The hunters take the rolls in turn. */
function callStep(play: Play, hunt: Hunt, step: number, taken = false): void {
  const { id, secret, auto, place, bonus } = hunt;
  const hunters = ableAmong(play.game, hunt.hunters);
  const [actor, deed] = [hunters[step % hunters.length], STEPS[step]];
  if (!actor || !deed) {
    finish(play, hunt, "abandoned");
    return;
  }
  const about = deed === "slip" ? place : (play.game.people[hunt.quarry]?.name ?? "");
  const call = { deed, about, onSelf: false, stakes: STAKES[deed], bonuses: bonus > 0 ? [byTheGm(bonus)] : [] };
  if (!secret && !auto && choosesForItself(play.game, actor.id))
    play.tell({ kind: "rollCalled", actor: who(actor), ...call });
  const spec = { ...call, actor: actor.id, kind: "mundane", called: true, secret, auto: auto || secret } as const;
  huntRoll.start(play, spec, { hunt: id, step, taken });
}

/** H2. To fail before or after the deed leaves a witness. To fail at it loses the quarry, and a Disaster kills them. */
export function followRoll(play: Play, event: GameEvent): void {
  const resolved = huntRoll.resolved(event);
  const hunt = resolved && play.game.hunts[resolved.payload.hunt];
  if (!resolved || !hunt) return;
  const { success, outcome, payload } = resolved;
  const deed = STEPS[payload.step];
  if (deed !== "snare" && !success) addWitness(play, hunt.id, makeStranger(play).id);
  if (deed === "slip") finish(play, hunt, payload.taken ? "taken" : "killed");
  else if (deed === "snare" && !success && outcome !== "disaster") finish(play, hunt, "escaped");
  else callStep(play, hunt, payload.step + 1, deed === "snare" && success);
}

export interface HuntSpec {
  readonly hunters: readonly CreatureId[];
  /** Without one that is open: a lead that was shown, or else any, or else a new one. */
  readonly lead?: string | null;
  /** Only the GM sees the rolls, which wait for nobody, and the captive is kept in no scene. */
  readonly secret?: boolean;
  /** The rolls are open, and wait for nobody. */
  readonly auto?: boolean;
  /** It is added to each roll. */
  readonly bonus?: number;
}

export function leadFor(play: Play, wanted?: HuntSpec["lead"]): Lead | null {
  const open = openLeads(play.game).filter(({ person }) => !huntFor(play.game, person));
  return open.find(({ id }) => id === wanted) ?? open.find(({ shown }) => shown) ?? open[0] ?? dealLead(play);
}

/** H2. It ends with the event `huntEnded`, perhaps before this returns. False where there is nobody to hunt. */
export function startHunt(play: Play, spec: HuntSpec): boolean {
  const { hunters, lead: wanted, secret = false, auto = false, bonus = 0 } = spec;
  const lead = leadFor(play, wanted);
  if (!lead) return false;
  const hunt = putHunt(play, lead, { hunters: [...hunters], secret, auto, bonus });
  learnOfQuarry(play, hunt);
  callStep(play, hunt, 0);
  return true;
}

const rollsOf = (view: View, hunt: string): string[] =>
  Object.values(view.rolls).flatMap(({ id, payload }) => (payload.hunt === hunt ? id : []));

export function abandonRolls(play: Play, hunt: Hunt): void {
  play.remove("rolls", ...rollsOf(play.game, hunt.id));
  finish(play, hunt, "abandoned");
}

/** A roll can be withdrawn, or go with its roller. */
export function dropStrayHunts(play: Play, before: Game): void {
  if (play.game.rolls === before.rolls && play.game.creatures === before.creatures) return;
  const hasRoller = (roll: string): boolean => {
    const roller = play.game.creatures[play.get("rolls", roll).actor];
    return roller !== undefined && isInPlay(roller);
  };
  for (const hunt of Object.values(play.game.hunts))
    if (!hunt.scene && !rollsOf(play.game, hunt.id).some(hasRoller)) abandonRolls(play, hunt);
}

/** With no `hunters`, all of the party who can go. */
export const rollHunt = command({
  shape: z.object({
    lead: idShape,
    hunters: z.array(creatureId).min(1, "is empty").max(MAX_HUNTERS).optional(),
    secret: z.boolean().default(false),
  }),
  by: "gm",
  plan(view, args) {
    const { id: lead, name } = findHuntable(view, args.lead);
    const isFree = (it: Creature): boolean => isAble(it) && !isFighting(view, it.id);
    const hunters = args.hunters ? findCreatures(view, args.hunters) : everyoneOf(view).filter(isFree);
    for (const it of hunters) if (!isFree(it)) refuse(whyUnable(it) ?? `${it.name} is in a fight.`);
    if (hunters.length === 0) refuse("Nobody is free to hunt.");
    return { lead, name, secret: args.secret, hunters: hunters.slice(0, MAX_HUNTERS).map(({ id }) => id) };
  },
  apply: (play, spec) => void startHunt(play, spec),
  label: ({ name }) => `the hunt for ${name}`,
});
