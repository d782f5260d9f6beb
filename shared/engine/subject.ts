import type * as z from "zod";
import type { Addressed, Audience, EntryBody } from "./chronicle.ts";
import type { CollectionSpec } from "./collection.ts";
import type { Command, Cue } from "./command.ts";
import type { Game, View } from "./game.ts";
import type { GameEvent } from "./news.ts";
import type { Play } from "./play.ts";
import type { Answer } from "./question.ts";
import type { Upgrade } from "./upgrade.ts";

/** Endings come before all that they would cut short, and sight once everything has moved. */
export const PHASES = ["endings", "consequences", "turns", "sight"] as const;

/** How a subject of the rules takes part in the commands of the others. */
export interface Hooks {
  /** "consequences" unless it is given. Within a phase, lower subjects go first. */
  readonly phase?: (typeof PHASES)[number];
  readonly answers?: readonly Answer[];
  react?(play: Play, event: GameEvent): void;
  /** Runs after every command, to bring what follows from the state up to date. It must be cheap when idle. */
  settle?(play: Play, before: Game): void;
  /** Runs once every subject has settled, for what follows from who has seen what. */
  witness?(play: Play, before: Game): void;
  /** Runs after an undo or a redo, in place of `settle`. It may change only what is outside undo. */
  rewound?(play: Play, before: Game): void;
  /** Each keeps its own time, so that one scene never waits for another. */
  cues?(game: Game): Cue[];
  /** While it holds, only this subject's cues run. */
  hasFloor?(game: Game): boolean;
}

/** What a subject's index exports. One that announces events also declares their type, as `event`. */
export interface Subject {
  readonly collections?: Readonly<Record<string, CollectionSpec>>;
  /** Its kinds of chronicle entry, each with the shapes of its fields. */
  readonly kinds?: Readonly<Record<string, z.ZodRawShape>>;
  readonly commands?: Readonly<Record<string, Command>>;
  readonly hooks?: Hooks;
  readonly upgrades?: readonly Upgrade[];
}

/** One form of an entry, and those who get it. */
export interface Telling {
  readonly to: Addressed["to"];
  readonly told: EntryBody;
}

/** What the engine asks of the game as a whole. */
export interface Conduct {
  isPaused(view: View): boolean;
  /** Who learns of a deed, and in what form. */
  tellings(game: Game, body: EntryBody, audience?: Audience): Telling[];
}
