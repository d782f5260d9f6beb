import { hooks as broadcast } from "../rules/broadcast/hooks.ts";
import { hooks as combat } from "../rules/combat/hooks.ts";
import { hooks as cult } from "../rules/cult/hooks.ts";
import { hooks as lair } from "../rules/lair/hooks.ts";
import { hooks as magick } from "../rules/magick/hooks.ts";
import { hooks as necromancer } from "../rules/necromancer/hooks.ts";
import { hooks as pack } from "../rules/pack/hooks.ts";
import { hooks as rolls } from "../rules/rolls/hooks.ts";
import { hooks as scenes } from "../rules/scenes/hooks.ts";
import { hooks as thresholds } from "../rules/thresholds/hooks.ts";
import { hooks as time } from "../rules/time/hooks.ts";
import { hooks as will } from "../rules/will/hooks.ts";
import type { Hooks } from "./command.ts";

export { COMMANDS } from "../rules/commands.ts";

/** In the order in which they run: endings first, then turns, and sight once everything has moved. */
export const HOOKS: readonly Hooks[] = [
  thresholds,
  time,
  necromancer,
  cult,
  magick,
  will,
  rolls,
  combat,
  pack,
  scenes,
  lair,
  broadcast,
];
