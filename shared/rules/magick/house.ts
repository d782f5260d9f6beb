import * as z from "zod";
import { setting } from "../../engine/setting.ts";
import { whole } from "../../engine/values.ts";
import { FEATURES, feature } from "./features.ts";
import { ALCHEMY_MISHAPS, mishap, SPELL_MISHAPS } from "./mishaps.ts";

const amount = (value: number, rule: string, title: string, least = 1): z.ZodDefault<z.ZodInt> =>
  setting(whole(least, 99).default(value), rule, title);

export const house = z.object({
  spellDepravity: amount(1, "M2", "Depravity for a spell", 0),
  essencePerDepravity: amount(5, "M2", "Essence invested for each further point of Depravity"),
  alchemyDepravity: amount(1, "M2", "Depravity for a working of Alchemy", 0),
  spellDisasters: setting(z.array(mishap).max(12).default(SPELL_MISHAPS), "M5", "Spell Disasters"),
  alchemyDisasters: setting(z.array(mishap).max(12).default(ALCHEMY_MISHAPS), "M5", "Alchemy Disasters"),
  witherDamage: amount(1, "M6", "Wither: damage for each Essence"),
  witherMost: amount(4, "M6", "Wither: most Essence"),
  mendHealing: amount(1, "M6", "Mend: healing for each Essence"),
  dreadPenalty: amount(2, "M6", "Dread: penalty on each roll"),
  dreadRolls: amount(1, "M6", "Dread: rolls for each Essence"),
  wardEssence: amount(2, "M6", "Ward: Essence for each attack blocked"),
  servantEndurance: amount(2, "M6", "Raise Servant: Endurance for each Essence"),
  divinationEssence: amount(2, "M6", "Divination: Essence"),
  astralEssence: amount(3, "M7", "Astral Travel: Essence"),
  summonLeast: amount(2, "M8", "Summoning: least Essence"),
  spiritUpkeep: amount(1, "M8", "Essence to maintain a Spirit for a day", 0),
  resurrectEssence: amount(8, "M9", "Resurrection: Essence"),
  resurrectPercent: setting(whole(1, 100).default(50), "M9", "Resurrection: percent of Endurance on returning"),
  resurrectLoss: amount(2, "N6", "Maximum Endurance that a Resurrected Necromancer loses", 0),
  laboratoryKnowledge: amount(5, "M10", "Laboratory: Knowledge", 0),
  stonePerWorking: amount(10, "M10", "Malefic Stone: most Knowledge in one working"),
  potionKnowledge: amount(1, "M10", "Potion: Knowledge", 0),
  potionStrength: amount(3, "M10", "Potion: strength, in Essence"),
  homunculusKnowledge: amount(5, "M10", "Homunculus: Knowledge", 0),
  featureKnowledge: amount(2, "M10", "Homunculus: Knowledge for each feature", 0),
  homunculusFeatures: setting(z.array(feature).max(20).default(FEATURES), "M10", "Homunculus features"),
  remainsEssence: amount(2, "M11", "Free Essence from remains or a rare material", 0),
  remainsPerCorpse: amount(1, "M11", "Remains gathered from one corpse"),
  remainsRequired: setting(z.boolean().default(false), "M11", "Every spell uses up remains or a rare material"),
});
export type House = z.infer<typeof house>;
