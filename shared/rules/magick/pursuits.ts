import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { attempt } from "../../engine/refusal.ts";
import type { CreatureId } from "../../engine/values.ts";
import { thresholdsOf } from "../necromancer/goals.ts";
import type { Pursuit } from "../time/pursuit.ts";
import { planWorking, productOf, startWorking, type WorkingOrder } from "./alchemy.ts";
import { tellThwarted } from "./complete.ts";
import { EFFECT_RULES } from "./effects.ts";
import { artOf } from "./essence.ts";
import { WORK_NAMES } from "./names.ts";
import { STORABLE } from "./records.ts";
import { maintain, planMaintenance, spiritsKnown } from "./spirits.ts";

const MAINTAIN = "maintain:";

/** As much as the Necromancer has, one working takes and the Stone still lacks. */
export function stoneful(view: View, id: CreatureId): number {
  const lacking = thresholdsOf(view).liche - artOf(view, id).stone;
  return Math.max(1, Math.min(view.sheets[id]?.knowledge ?? 0, view.ruleset.the.magick.stonePerWorking, lacking));
}

const ordersOf = (view: View, id: CreatureId): Map<string, WorkingOrder> =>
  new Map<string, WorkingOrder>([
    ["work:laboratory", { work: "laboratory" }],
    ["work:stone", { work: "stone", knowledge: stoneful(view, id) }],
    ["work:homunculus", { work: "homunculus" }],
    ...STORABLE.map((effect): [string, WorkingOrder] => [`work:potion:${effect}`, { work: "potion", effect }]),
  ]);

function pursuitOf(view: View, id: CreatureId, key: string, order: WorkingOrder): Pursuit {
  const { stonePerWorking, alchemyDepravity } = view.ruleset.the.magick;
  const { deed, icon } = WORK_NAMES[order.work];
  const cost = order.work === "stone" ? `up to ${stonePerWorking}` : productOf(view, order).knowledge;
  const name = order.effect ? `${deed} of ${EFFECT_RULES[order.effect].name}` : deed;
  const effect = `A roll: ${cost} Knowledge, +${alchemyDepravity} Depravity`;
  const unlikely = order.work !== (artOf(view, id).laboratory ? "stone" : "laboratory");
  return { key, name, icon, effect, fillsDay: true, unlikely };
}

/** A week can build the Laboratory on one day and use it on the next, so its lack rules nothing out. */
export function magickPursuits(view: View, id: CreatureId): Pursuit[] {
  const spirits = spiritsKnown(view).filter((spirit) => spirit.id !== id);
  const orders = [...ordersOf(view, id)].filter(([, { work }]) => work !== "laboratory" || !artOf(view, id).laboratory);
  return [
    ...spirits.map(
      (spirit): Pursuit => ({
        key: `${MAINTAIN}${spirit.id}`,
        name: `Maintain ${spirit.name}`,
        icon: EFFECT_RULES.summon.icon,
        effect: "+1 Knowledge, +1 Depravity",
        fillsDay: false,
      }),
    ),
    ...orders.map(([key, order]) => pursuitOf(view, id, key, order)),
  ];
}

/** Nobody is asked during a planned day, so its roll takes what succeeds, unless that would make a Ghoul. */
function workAsPlanned(play: Play, id: CreatureId, order: WorkingOrder): void {
  const { game } = play;
  const depraved = (game.sheets[id]?.depravity ?? 0) + game.ruleset.the.magick.alchemyDepravity + 1;
  const prefer = ["miscast", depraved < thresholdsOf(game).ghoul ? "depraved" : "failure", "pure"];
  startWorking(play, planWorking(game, id, order), { auto: true, secret: true, prefer });
}

export function pursue(play: Play, id: CreatureId, key: string): void {
  const order = ordersOf(play.game, id).get(key);
  const spirit = key.startsWith(MAINTAIN) && (key.slice(MAINTAIN.length) as CreatureId);
  const done = attempt(() => {
    if (order) workAsPlanned(play, id, order);
    if (spirit && play.game.returned[spirit]?.maintainedToday === false)
      maintain(play, planMaintenance(play.game, play.get("creatures", id), spirit));
  });
  if (!done.ok) tellThwarted(play, id, done.reason);
}
