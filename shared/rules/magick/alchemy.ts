import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { rowCalled } from "../../engine/identity.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import { attempt, refuse } from "../../engine/refusal.ts";
import { type CreatureId, creatureId, line, whole } from "../../engine/values.ts";
import { checkTurn } from "../combat/actions.ts";
import { checkCanTouch } from "../combat/attack.ts";
import { isFighting } from "../combat/order.ts";
import { isInPlay } from "../creatures/condition.ts";
import { findCreature } from "../creatures/find.ts";
import type { Creature } from "../creatures/records.ts";
import { checkRoomForCreatures } from "../creatures/spawn.ts";
import { keepersOf, who } from "../creatures/witnesses.ts";
import { findPapers } from "../necromancer/papers.ts";
import { changeScore, checkKnowledge } from "../necromancer/scores.ts";
import { facetArgument } from "../rolls/influence.ts";
import { checkRoll, type RollSpec, rollPurpose } from "../rolls/roll.ts";
import { today } from "../time/calendar.ts";
import { checkRoomForItem } from "./aim.ts";
import { tellThwarted } from "./complete.ts";
import { sufferDisaster } from "./disasters.ts";
import { artOf, editArt } from "./essence.ts";
import { feature } from "./features.ts";
import { depravityAfter, MISCAST, magickOptions, WHIM } from "./outcomes.ts";
import { makeProduct, type Product, product } from "./products.ts";
import { STORABLE, WORKS } from "./records.ts";

const alchemyRoll = rollPurpose("alchemy", product);

const workingArguments = z.object({
  work: z.enum(WORKS),
  /** What goes into the Stone. */
  knowledge: whole(1, 99).default(1),
  /** A Potion's. */
  effect: z.enum(STORABLE).default("mend"),
  /** A Homunculus's, by their names in the ruleset. */
  /** Their ids, or their names. */
  features: z.array(feature.shape.name).max(20).default([]),
  name: line(40).default(""),
});
export type WorkingOrder = z.input<typeof workingArguments>;

export interface WorkingPlan {
  readonly alchemist: Creature;
  readonly product: Product;
  readonly hurried: boolean;
}

/** What a working would make, and the Knowledge that it would cost. */
export function productOf(view: View, order: WorkingOrder): Product {
  const house = view.ruleset.the.magick;
  const { work, effect = "mend", name = "", features: wanted = [] } = order;
  const found = (work === "homunculus" ? wanted : []).map(
    (it) => rowCalled(house.homunculusFeatures, it) ?? refuse(`There is no feature called ${it}.`),
  );
  const features = [...new Set(found)];
  const knowledge = {
    laboratory: house.laboratoryKnowledge,
    stone: order.knowledge ?? 1,
    potion: house.potionKnowledge,
    homunculus: house.homunculusKnowledge + features.length * house.featureKnowledge,
  }[work];
  return { work, knowledge, effect, features, name };
}

function checkLaboratory(view: View, alchemist: Creature, work: Product["work"]): void {
  const { laboratory, nextWorking } = artOf(view, alchemist.id);
  const days = nextWorking - today(view);
  if (isFighting(view, alchemist.id)) refuse("Alchemy takes a day, and there is a fight on.");
  if (laboratory && work === "laboratory") refuse(`${alchemist.name} has a Laboratory already.`);
  if (!laboratory && work !== "laboratory") refuse(`${alchemist.name} needs a Laboratory first.`);
  if (days > 0) refuse(`${alchemist.name} can work Alchemy again ${days === 1 ? "tomorrow" : `in ${days} days`}.`);
}

/** M10. A `hurried` working needs no Laboratory and no day (T6), and the caller spends the Action. */
export function planWorking(view: View, id: CreatureId, order: WorkingOrder, { hurried = false } = {}): WorkingPlan {
  const alchemist = findCreature(view, id);
  const made = productOf(view, order);
  const most = view.ruleset.the.magick.stonePerWorking;
  checkCanTouch(alchemist);
  if (!hurried) checkLaboratory(view, alchemist, made.work);
  checkTurn(view, alchemist);
  if (made.work === "stone" && made.knowledge > most) refuse(`The Stone takes at most ${most} Knowledge a working.`);
  if (made.work === "potion") checkRoomForItem(view, alchemist);
  if (made.work === "homunculus") checkRoomForCreatures(view, alchemist.scene, 1);
  checkKnowledge(view, alchemist, made.knowledge);
  return { alchemist, product: made, hurried };
}

/** Onlookers see that Alchemy is worked, and not what it is for. */
export function startWorking(
  play: Play,
  { alchemist, product: made, hurried }: WorkingPlan,
  how: Pick<RollSpec, "facet" | "auto" | "secret" | "prefer"> = {},
): void {
  const { id } = alchemist;
  const options = magickOptions({
    canMiscast: attempt(() => checkKnowledge(play.game, alchemist, made.knowledge + MISCAST)).ok,
    mishaps: play.game.ruleset.the.magick.alchemyDisasters,
  });
  if (!hurried) editArt(play, id, (art) => Object.assign(art, { nextWorking: today(play.game) + 1 }));
  const deed = hurried ? "stone" : "alchemy";
  alchemyRoll.start(play, { actor: id, kind: "magick", deed, options, ...how }, made);
}

export function landWorking(play: Play, event: GameEvent): void {
  const resolved = alchemyRoll.resolved(event);
  const alchemist = resolved && play.game.creatures[resolved.roll.actor];
  if (!resolved || !alchemist || !isInPlay(alchemist)) return;
  const { outcome, option, success, payload: made } = resolved;
  const { id } = alchemist;
  const house = play.game.ruleset.the.magick;
  const gift = option === "whim" ? WHIM : 0;
  const rebate = made.work === "stone" ? 0 : gift;
  const cost = Math.max(0, made.knowledge - rebate) + (option === "miscast" ? MISCAST : 0);
  const affordable = attempt(() => checkKnowledge(play.game, alchemist, cost));
  const isMade = success && affordable.ok;
  const result = isMade ? makeProduct(play, alchemist, { ...made, knowledge: made.knowledge + gift }) : null;
  play.tell(
    {
      kind: "workingEnded",
      actor: who(alchemist),
      work: made.work,
      effect: made.work === "potion" ? made.effect : null,
      outcome,
      result,
    },
    keepersOf(play.game, id),
  );
  if (success && !affordable.ok) tellThwarted(play, id, affordable.reason);
  if (outcome === "disaster") sufferDisaster(play, id, house.alchemyDisasters, option);
  if (!isMade) return;
  changeScore(play, id, "knowledge", -cost, "alchemy");
  changeScore(play, id, "depravity", depravityAfter(house.alchemyDepravity, option), "alchemy");
  play.announce({ type: "magickWorked", caster: id });
}

export const workAlchemy = command({
  shape: workingArguments.extend({ creature: creatureId, facet: facetArgument }),
  by: "seated",
  plan(view, { creature, facet, ...order }, sender) {
    findPapers(view, sender, creature);
    checkRoll(view, creature, facet);
    return { ...planWorking(view, creature, order), facet };
  },
  apply: (play, { facet, ...plan }) => startWorking(play, plan, { facet }),
  label: ({ alchemist }) => `${alchemist.name}'s Alchemy`,
});
