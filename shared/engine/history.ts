import { applyChanges, type Change, inverse } from "./changes.ts";
import type { Addressed } from "./chronicle.ts";
import type { Game } from "./game.ts";
import type { World } from "./play.ts";

/** A command that can be undone, by its place in the journal. */
export interface Step {
  readonly seq: number;
  readonly label: string;
}

/** The GM's two stacks, each with its top last. */
export interface History {
  readonly undo: readonly Step[];
  readonly redo: readonly Step[];
}

export type Direction = keyof History;
/** An "aside" is nothing that can be undone, such as talk. */
export type Move = "step" | "aside" | Direction;

export const NO_HISTORY: History = { undo: [], redo: [] };
const UNDO_DEPTH = 200;

export function historyAfter(history: History, move: Move, step: Step): History {
  const { undo, redo } = history;
  switch (move) {
    case "aside":
      return history;
    case "step":
      return { undo: undo.slice(1 - UNDO_DEPTH).concat([step]), redo: [] };
    case "undo":
      return { undo: undo.slice(0, -1), redo: [...redo, ...undo.slice(-1)] };
    case "redo":
      return { undo: [...undo, ...redo.slice(-1)], redo: redo.slice(0, -1) };
  }
}

export interface Done {
  readonly changes: readonly Change[];
  readonly news: readonly Addressed[];
}

/** Takes back or restores the given changes. Each reader is told of just those entries that they had. */
export function rewound(game: Game, direction: Direction, done: Done, world: World): { game: Game; news: Addressed[] } {
  const { changes } = done;
  const news = done.news
    .filter(({ entry }) => !entry.quiet)
    .map(({ to, entry }): Addressed => {
      const id = `e_${world.random(10)}`;
      return { to, entry: { id, at: world.now, kind: "struck", entry: entry.id, struck: direction === "undo" } };
    });
  return { game: applyChanges(game, direction === "undo" ? changes.map(inverse) : changes), news };
}
