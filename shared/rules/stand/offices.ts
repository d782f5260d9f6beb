import type { View } from "../../engine/game.ts";
import { memo } from "../../engine/memo.ts";
import type { Play } from "../../engine/play.ts";
import type { Cell } from "../../engine/values.ts";
import { cellDistance } from "../../map/cells.ts";
import { FEET_PER_CELL } from "../../map/model.ts";
import { creaturesIn, isInPlay } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { who } from "../creatures/witnesses.ts";
import { type Effect, effectsOf } from "../effects/effect.ts";
import { runEffects } from "../effects/run.ts";
import { JAILER_NAMES } from "../thresholds/beats.ts";
import type { House } from "./house.ts";
import { OFFICES, type Office } from "./records.ts";

/** J3. What one Jailer does that the others do not. */
export interface OfficeRule {
  /** Whom it wants while there are any: the escaped dead, or Necromancers. */
  readonly hunts: "dead" | "living";
  /** Added to its roll to grip. */
  readonly grips: number;
  /** It works its effects when it ends its move beside its quarry: in the first round, and then every so many. */
  readonly every: number;
  /** They fall on every Necromancer within so many feet of it, or with 0 on its quarry alone. */
  readonly feet: number;
  readonly effects: readonly Effect[];
}

const PLAIN: OfficeRule = { hunts: "living", grips: 0, every: 1, feet: 0, effects: [] };

const rulesOf = memo(
  (house: House): Record<Office, OfficeRule> => ({
    turnkey: {
      ...PLAIN,
      effects: effectsOf(
        { kind: "door", deed: "lock", feet: house.darkFeet },
        { kind: "light", feet: house.darkFeet },
        { kind: "modifier", value: -house.darkPenalty },
      ),
    },
    warden: {
      ...PLAIN,
      every: house.barsEvery,
      effects: effectsOf({ kind: "condition", condition: "barred", count: house.barsTurns }),
    },
    tallyman: {
      ...PLAIN,
      feet: house.tallyFeet,
      effects: effectsOf({ kind: "score", score: "knowledge", by: -house.tally }),
    },
    bailiff: { ...PLAIN, hunts: "dead", grips: house.bailiffBonus },
  }),
);

export const ruleOf = (view: View, office: Office): OfficeRule => rulesOf(view.ruleset.the.stand)[office];

/** One that the GM made under another name hunts as the Bailiff does. */
export const officeOf = (view: View, { id, name }: Creature): Office =>
  view.jailers[id]?.office ?? OFFICES[JAILER_NAMES.indexOf(name)] ?? "bailiff";

function reachedBy(view: View, { feet }: OfficeRule, at: Cell, quarry: Creature): Creature[] {
  if (feet === 0) return [quarry];
  const hasMap = quarry.scene !== null && quarry.scene in view.maps;
  return creaturesIn(view, quarry.scene).filter(
    (it) => it.id in view.profiles && isInPlay(it) && (!hasMap || cellDistance(it, at) <= feet / FEET_PER_CELL),
  );
}

export function workOffice(play: Play, jailer: Creature, office: Office, quarry: Creature): void {
  const rule = ruleOf(play.game, office);
  play.tell({ kind: "jailerWorked", actor: who(jailer), target: who(quarry), office, feet: rule.feet });
  runEffects(play, rule.effects, {
    cause: { kind: "ability", name: jailer.name },
    scene: jailer.scene,
    source: jailer.id,
    targets: reachedBy(play.game, rule, jailer, quarry).map(({ id }) => id),
  });
}
