import type { Entry, EntryOf } from "../../../shared/engine/chronicle.ts";
import type { Traits } from "../../../shared/faces/traits.ts";
import type { Point } from "../../../shared/map/model.ts";
import type { Token } from "../tokens/animator.ts";
import type { Effect } from "./strokes.ts";

/** Someone in an entry who stands on this viewer's board. */
export interface Performer {
  readonly token: Token;
  readonly at: Point;
}

/** What a script can do. Times are in milliseconds from the entry's own moment. */
export interface Cue {
  readonly actor: Performer | null;
  readonly target: Performer | null;
  /** The middle of what the viewer is looking at. */
  readonly middle: Point;
  readonly setting: Traits["setting"];
  show(delay: number, ...effects: Effect[]): void;
  nudge(who: Performer, delay: number, angle: number, reach: number): void;
  /** Keeps a token looking as it did until then. */
  hold(who: Performer, until: number): void;
}

export type Scripts = { readonly [Kind in Entry["kind"]]?: (entry: EntryOf<Kind>, cue: Cue) => void };
