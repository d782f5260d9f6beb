import type { Game, View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import type { Hooks } from "../../engine/subject.ts";
import type { CreatureId } from "../../engine/values.ts";
import { feetPercent, lacksMajor } from "../combat/allowance.ts";
import { harm } from "../combat/harm.ts";
import { isFighting } from "../combat/order.ts";
import { isAble, isInPlay } from "../creatures/condition.ts";
import { effectRule } from "../effects/run.ts";
import { byTheGm } from "../rolls/call.ts";
import { standingBonuses } from "../rolls/questions.ts";
import type { Bonus } from "../rolls/records.ts";
import { now } from "../time/calendar.ts";
import { canKeepHold, conditionsOn, endConditions, giveCondition } from "./bearing.ts";
import { conditionKindOf } from "./kinds.ts";
import type { Condition } from "./records.ts";

/** A sum has to add up for all who see it, so a secret condition's part passes for the GM's word. */
const asBonus = ({ name, secret }: Condition, value: number, source: Bonus["source"]): Bonus[] =>
  value === 0 ? [] : [secret ? byTheGm(value) : { source, name, value }];

const answers = [
  standingBonuses.answer((view, { actor, kind, target }) => [
    ...conditionsOn(view, actor).flatMap((it) => asBonus(it, it.rolls, "effect")),
    ...(kind === "combat" && target ? conditionsOn(view, target) : []).flatMap((it) =>
      asBonus(it, it.attacked, "opening"),
    ),
  ]),
  feetPercent.answer((view, id) => conditionsOn(view, id).reduce((all, it) => (all * it.feetPercent) / 100, 100)),
  lacksMajor.answer((view, id) => conditionsOn(view, id).some(({ takesMajor }) => takesMajor) || null),
  effectRule("condition", (play, { condition, lasts, count }, { on, source, because }) => {
    const kind = conditionKindOf(play.game, condition);
    if (kind) for (const { id } of on) giveCondition(play, id, kind, { lasts, count, by: source?.id, because });
  }),
  effectRule("endCondition", (play, { condition }, { on, because }) => {
    const isMeant = ({ kind, secret }: Condition): boolean => (condition ? kind === condition : !secret);
    for (const { id } of on) endConditions(play, conditionsOn(play.game, id).filter(isMeant), because);
  }),
];

const endEach = (play: Play, isOver: (condition: Condition) => boolean): void =>
  endConditions(play, Object.values(play.game.conditions).filter(isOver));

function suffer(play: Play, id: CreatureId): void {
  for (const { harm: damage, name, secret } of conditionsOn(play.game, id)) {
    const bearer = play.game.creatures[id];
    if (damage > 0 && bearer && isAble(bearer))
      harm(play, [id], { damage, source: "spell", because: secret ? "" : name });
  }
}

function countTurn(play: Play, id: CreatureId): void {
  const counted = conditionsOn(play.game, id).filter(({ lasts }) => lasts === "turns");
  play.patchEach("conditions", counted, ({ fresh, until }) => ({ fresh: false, until: fresh ? until : until - 1 }));
  endConditions(
    play,
    counted.filter(({ fresh, until }) => !fresh && until <= 1),
  );
}

function hasLapsed(view: View, { creature, by }: Condition): boolean {
  const bearer = view.creatures[creature];
  return !bearer || !isInPlay(bearer) || (by !== null && !canKeepHold(view, by, bearer));
}

export const hooks: Hooks = {
  phase: "turns",
  answers,
  react(play, event) {
    const { game } = play;
    switch (event.type) {
      case "turnStarted":
        for (const id of event.creatures) suffer(play, id);
        return;
      case "turnEnded":
        for (const id of event.creatures) countTurn(play, id);
        return;
      case "pushed":
        return endEach(play, ({ holds, creature, by }) => holds && [creature, by].includes(event.creature));
      case "encounterEnded":
        return endEach(play, (it) => ["turns", "scene"].includes(it.lasts) && event.creatures.includes(it.creature));
      case "sceneEnded":
        return endEach(
          play,
          (it) => ["turns", "scene"].includes(it.lasts) && game.creatures[it.creature]?.scene === event.scene,
        );
      case "nightRested":
        return endEach(play, ({ lasts }) => lasts === "scene");
      // Outside a fight nobody has turns, so any time that passes uses them up.
      case "timePassed":
        return endEach(play, ({ lasts, until, creature }) =>
          lasts === "minutes" ? until <= now(game) : lasts === "turns" && !isFighting(game, creature),
        );
    }
  },
  settle(play: Play, before: Game) {
    const { game } = play;
    if (game.creatures !== before.creatures || game.conditions !== before.conditions)
      endEach(play, (it) => hasLapsed(game, it));
  },
};
