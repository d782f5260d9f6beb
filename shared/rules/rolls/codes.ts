/** Where a term of a roll's sum comes from. "bonus" and "penalty" are the GM's word, and an "opening" is the target's condition. */
export const BONUS_SOURCES = [
  ...["bonus", "penalty", "influence", "insight", "setback", "aid", "sabotage"],
  ...["misstep", "exposed", "dread", "flurry"],
  ...["effect", "opening", "cover", "whisper"],
] as const;
export type BonusSource = (typeof BONUS_SOURCES)[number];

/** What a roll is made to do. A "task", an "ability" and an "invented" spell are named by the roll's `about`. */
export const ROLL_DEEDS = [
  ...["task", "firstAid", "tend", "search"],
  ...["strike", "claw", "shoot", "subdue", "shove", "seize", "breakGrip", "resist", "ability"],
  ...["wither", "mend", "dread", "ward", "servant", "divination", "enchant", "astral", "summon", "resurrect"],
  ...["invented", "alchemy", "stone"],
  ...["stalk", "snare", "slip"],
] as const;
export type RollDeed = (typeof ROLL_DEEDS)[number];
