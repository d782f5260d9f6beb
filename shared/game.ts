import type { Catalogue } from "./engine/catalogue.ts";
import { collections as dice } from "./engine/dice.ts";
import { type Engine, engineOf } from "./engine/run.ts";
import * as abilities from "./rules/abilities/index.ts";
import * as adventures from "./rules/adventures/index.ts";
import * as broadcast from "./rules/broadcast/index.ts";
import * as choices from "./rules/choices/index.ts";
import * as combat from "./rules/combat/index.ts";
import * as conditions from "./rules/conditions/index.ts";
import * as creatures from "./rules/creatures/index.ts";
import { tellings } from "./rules/creatures/witnesses.ts";
import * as cult from "./rules/cult/index.ts";
import * as effects from "./rules/effects/index.ts";
import * as encounters from "./rules/encounters/index.ts";
import * as errands from "./rules/errands/index.ts";
import * as ground from "./rules/ground/index.ts";
import * as hauntings from "./rules/hauntings/index.ts";
import * as hunts from "./rules/hunts/index.ts";
import * as lair from "./rules/lair/index.ts";
import * as law from "./rules/law/index.ts";
import * as magick from "./rules/magick/index.ts";
import * as memory from "./rules/memory/index.ts";
import * as necromancer from "./rules/necromancer/index.ts";
import * as objectives from "./rules/objectives/index.ts";
import * as pack from "./rules/pack/index.ts";
import * as pages from "./rules/pages/index.ts";
import * as people from "./rules/people/index.ts";
import * as rolls from "./rules/rolls/index.ts";
import * as ruleset from "./rules/ruleset/index.ts";
import * as scenes from "./rules/scenes/index.ts";
import * as stand from "./rules/stand/index.ts";
import * as story from "./rules/story/index.ts";
import * as table from "./rules/table/index.ts";
import * as talk from "./rules/talk/index.ts";
import * as thresholds from "./rules/thresholds/index.ts";
import * as time from "./rules/time/index.ts";
import * as twists from "./rules/twists/index.ts";
import * as week from "./rules/week/index.ts";
import * as will from "./rules/will/index.ts";

/** From the lowest layer up. A subject imports only those before it, and hears of the others through its hooks. */
export const SUBJECTS = {
  dice: { collections: dice },
  table,
  broadcast,
  creatures,
  talk,
  scenes,
  time,
  people,
  rolls,
  effects,
  choices,
  pages,
  combat,
  conditions,
  lair,
  abilities,
  ground,
  necromancer,
  magick,
  will,
  cult,
  week,
  thresholds,
  stand,
  hauntings,
  objectives,
  pack,
  encounters,
  hunts,
  law,
  errands,
  story,
  twists,
  memory,
  ruleset,
  adventures,
};

declare module "./engine/game.ts" {
  interface Register {
    subjects: typeof SUBJECTS;
  }
}

const engine: Engine = engineOf(Object.values(SUBJECTS), { isPaused: (view) => view.care.the.paused, tellings });

export const CATALOGUE: Catalogue = engine;
export const { COLLECTION_NAMES, COMMANDS, KINDS, NO_RECORDS, RULES, emptyGame, isUndoable, specOf } = engine;
export const { cuesOf, nextCue, perform, preview, rehearse, rewind, run } = engine;

export type { CommandType, Intent, IntentOf, PlanOf } from "./engine/run.ts";
