import type { View } from "../../engine/game.ts";
import { memo } from "../../engine/memo.ts";
import type { Play } from "../../engine/play.ts";
import type { CreatureId } from "../../engine/values.ts";
import { cellDistance } from "../../map/cells.ts";
import { FEET_PER_CELL } from "../../map/model.ts";
import { creaturesIn } from "../creatures/condition.ts";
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
  /** They fall on its quarry. */
  readonly effects: readonly Effect[];
  /** They fall on every other Necromancer within `feet` of it. */
  readonly nearby: readonly Effect[];
  readonly feet: number;
}

const PLAIN: OfficeRule = { hunts: "living", grips: 0, every: 1, feet: 0, effects: [], nearby: [] };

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
      effects: effectsOf({ kind: "score", score: "knowledge", by: -house.tallyQuarry }),
      nearby: effectsOf({ kind: "score", score: "knowledge", by: -house.tally }),
    },
    bailiff: { ...PLAIN, hunts: "dead", grips: house.bailiffBonus },
  }),
);

export const ruleOf = (view: View, office: Office): OfficeRule => rulesOf(view.ruleset.the.stand)[office];

/** One that the GM made under another name hunts as the Bailiff does. */
export const officeOf = (view: View, { id, name }: Creature): Office =>
  view.jailers[id]?.office ?? OFFICES[JAILER_NAMES.indexOf(name)] ?? "bailiff";

function othersNear(view: View, jailer: Creature, quarry: Creature, feet: number): CreatureId[] {
  const hasMap = jailer.scene !== null && jailer.scene in view.maps;
  return creaturesIn(view, jailer.scene)
    .filter((it) => it.id in view.profiles && it.id !== quarry.id)
    .filter((it) => !hasMap || cellDistance(it, jailer) <= feet / FEET_PER_CELL)
    .map(({ id }) => id);
}

export function workOffice(play: Play, jailer: Creature, office: Office, quarry: Creature): void {
  const { effects, nearby, feet } = ruleOf(play.game, office);
  const occasion = { cause: { kind: "ability", name: jailer.name }, scene: jailer.scene, source: jailer.id } as const;
  play.tell({ kind: "jailerWorked", actor: who(jailer), target: who(quarry), office, feet });
  runEffects(play, effects, { ...occasion, targets: [quarry.id] });
  runEffects(play, nearby, { ...occasion, targets: othersNear(play.game, jailer, quarry, feet) });
}
