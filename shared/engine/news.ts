import type * as broadcast from "../rules/broadcast/news.ts";
import type * as combat from "../rules/combat/news.ts";
import type * as creatures from "../rules/creatures/news.ts";
import type * as cult from "../rules/cult/news.ts";
import type * as lair from "../rules/lair/news.ts";
import type * as magick from "../rules/magick/news.ts";
import type * as memory from "../rules/memory/news.ts";
import type * as necromancer from "../rules/necromancer/news.ts";
import type * as pack from "../rules/pack/news.ts";
import type * as rolls from "../rules/rolls/news.ts";
import type * as scenes from "../rules/scenes/news.ts";
import type * as table from "../rules/table/news.ts";
import type * as thresholds from "../rules/thresholds/news.ts";
import type * as time from "../rules/time/news.ts";
import type * as will from "../rules/will/news.ts";

/** What an entry of the chronicle says, by kind. */
export type Told =
  | table.Told
  | creatures.Told
  | rolls.Told
  | combat.Told
  | lair.Told
  | scenes.Told
  | pack.Told
  | necromancer.Told
  | cult.Told
  | time.Told
  | magick.Told
  | will.Told
  | thresholds.Told
  | memory.Told
  | broadcast.Told;

/** What one subject of the rules announces to the others, inside a command. */
export type GameEvent =
  | table.GameEvent
  | creatures.GameEvent
  | rolls.GameEvent
  | combat.GameEvent
  | lair.GameEvent
  | scenes.GameEvent
  | pack.GameEvent
  | necromancer.GameEvent
  | cult.GameEvent
  | time.GameEvent
  | magick.GameEvent
  | will.GameEvent
  | thresholds.GameEvent
  | memory.GameEvent
  | broadcast.GameEvent;
