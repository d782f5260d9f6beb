import { GM } from "../../shared/engine/viewer.ts";
import type { Random } from "../../shared/map/generator/random.ts";
import { errandsIn } from "../../shared/rules/errands/pursuits.ts";
import { offeredIn } from "../../shared/rules/law/aftermath.ts";
import { stepDue } from "../../shared/rules/law/inquiry.ts";
import { offersIn } from "../../shared/rules/twists/offers.ts";
import type { PlayerBot } from "./player.ts";
import type { RefereedTable } from "./referee.ts";

/** The chances that the GM counts a crime, plays a visit, and uses a suggestion. */
const [NOTICED, VISITED, TWISTED] = [0.4, 0.7, 0.3];

/** The GM rolls each line of yesterday's plans, a hunt in secret. */
export function settlePlans(table: RefereedTable, bots: readonly PlayerBot[], random: Random): void {
  for (const { id: errand, state, kind } of errandsIn(table.view(GM))) {
    if (state !== "waiting") continue;
    const how = kind === "hunt" || random.chance(0.2) ? "secret" : "roll";
    if (!table.tries(GM, { type: "settleErrand", errand, how }))
      table.gm({ type: "settleErrand", errand, how: "dropped" });
    for (const bot of bots) bot.answerRolls();
  }
}

export function followTheLaw(table: RefereedTable, bots: readonly PlayerBot[], random: Random): void {
  for (const { id: question, traces } of offeredIn(table.view(GM)))
    table.gm({ type: "countCrimes", question, traces: [...traces.keys()].filter(() => random.chance(NOTICED)) });
  for (const { id: offer } of offersIn(table.view(GM)))
    if (random.chance(TWISTED)) table.gm({ type: "useTwist", offer, suggestion: 0 });
    else table.gm({ type: "dropTwists", offer });
  const step = stepDue(table.view(GM));
  if (!step || step === "raid") return;
  if (!random.chance(VISITED) || !table.tries(GM, { type: "openVisit", step }))
    return void table.gm({ type: "skipVisit", step });
  table.gm({ type: "callVisitRoll" });
  for (const bot of bots) bot.answerRolls();
  table.gm({ type: "endVisit" });
}
