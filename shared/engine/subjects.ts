import * as broadcast from "../rules/broadcast/index.ts";
import * as combat from "../rules/combat/index.ts";
import * as creatures from "../rules/creatures/index.ts";
import * as cult from "../rules/cult/index.ts";
import * as lair from "../rules/lair/index.ts";
import * as magick from "../rules/magick/index.ts";
import * as memory from "../rules/memory/index.ts";
import * as necromancer from "../rules/necromancer/index.ts";
import * as pack from "../rules/pack/index.ts";
import * as rolls from "../rules/rolls/index.ts";
import * as ruleset from "../rules/ruleset/index.ts";
import * as scenes from "../rules/scenes/index.ts";
import * as table from "../rules/table/index.ts";
import * as thresholds from "../rules/thresholds/index.ts";
import * as time from "../rules/time/index.ts";
import * as will from "../rules/will/index.ts";
import type { Hooks } from "./command.ts";

export const COMMANDS = {
  ...table.commands,
  ...creatures.commands,
  ...rolls.commands,
  ...combat.commands,
  ...lair.commands,
  ...scenes.commands,
  ...pack.commands,
  ...necromancer.commands,
  ...cult.commands,
  ...time.commands,
  ...magick.commands,
  ...will.commands,
  ...thresholds.commands,
  ...memory.commands,
  ...broadcast.commands,
  ...ruleset.commands,
};

/** In the order in which they run: endings first, then turns, and sight once everything has moved. */
export const HOOKS: readonly Hooks[] = [
  table.hooks,
  creatures.hooks,
  thresholds.hooks,
  time.hooks,
  necromancer.hooks,
  cult.hooks,
  magick.hooks,
  will.hooks,
  rolls.hooks,
  combat.hooks,
  pack.hooks,
  scenes.hooks,
  lair.hooks,
  memory.hooks,
  broadcast.hooks,
  ruleset.hooks,
];
