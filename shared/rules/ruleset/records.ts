import * as z from "zod";
import { one } from "../../engine/collection.ts";
import { house as combat } from "../combat/house.ts";
import { house as cult } from "../cult/house.ts";
import { house as effects } from "../effects/house.ts";
import { house as ground } from "../ground/house.ts";
import { house as law } from "../law/house.ts";
import { house as magick } from "../magick/house.ts";
import { house as necromancer } from "../necromancer/house.ts";
import { house as rolls } from "../rolls/house.ts";
import { house as stand } from "../stand/house.ts";
import { house as thresholds } from "../thresholds/house.ts";
import { house as will } from "../will/house.ts";

/** Every house number and table option, by subject. */
export const ruleset = z.object({
  rolls: rolls.prefault({}),
  combat: combat.prefault({}),
  effects: effects.prefault({}),
  ground: ground.prefault({}),
  necromancer: necromancer.prefault({}),
  cult: cult.prefault({}),
  magick: magick.prefault({}),
  will: will.prefault({}),
  thresholds: thresholds.prefault({}),
  stand: stand.prefault({}),
  law: law.prefault({}),
});
export type Ruleset = z.infer<typeof ruleset>;

export const collections = { ruleset: one(ruleset) };
