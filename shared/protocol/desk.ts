import type { Step } from "../engine/history.ts";
import type { SceneId, SeatId } from "../engine/values.ts";
import { SPECTATOR, type Viewer } from "../engine/viewer.ts";
import type { Reach } from "./links.ts";

export const REACTIONS = ["skull", "candle", "gasp", "laugh", "applause"] as const;
export type Reaction = (typeof REACTIONS)[number];

/** The spectators of all of a table's galleries. */
export interface Crowd {
  readonly watching: number;
  /** For each answer of the open poll. */
  readonly votes: readonly number[];
  /** The latest second in which anyone reacted, with a count for each of `REACTIONS`. */
  readonly cheers: { readonly at: number; readonly counts: readonly number[] } | null;
}
export const NO_CROWD: Crowd = { watching: 0, votes: [], cheers: null };

/** What one socket is told besides the game. */
export type Desk = {
  readonly viewer: Viewer;
  /** This seat's own secret, which changes when its link is replaced. */
  readonly token: string | null;
  readonly online: readonly SeatId[];
  readonly crowd: Crowd;
  /** For a spectator: the table is curtained or paused, and the view is blank. */
  readonly curtain: boolean;
  /** The rest is for the GM alone, but at a table with none each player gets the two open `invites`. */
  readonly seq: number | null;
  readonly undo: Step | null;
  readonly redo: Step | null;
  readonly invites: {
    readonly origin: string;
    readonly reach: Reach;
    /** The server's other addresses, in case friends cannot reach the first. */
    readonly others: readonly { readonly adapter: string; readonly origin: string }[];
    /** Every link's token, by holder. */
    readonly tokens: Readonly<Record<string, string>>;
  } | null;
  /** Whose eyes the GM is looking through. */
  readonly through: Viewer | null;
  /** The scene that the GM has opened, whose map the view holds. With none it holds the spotlight's. */
  readonly scene: SceneId | null;
};

export const EMPTY_DESK: Desk = {
  viewer: SPECTATOR,
  token: null,
  online: [],
  crowd: NO_CROWD,
  curtain: false,
  seq: null,
  undo: null,
  redo: null,
  invites: null,
  through: null,
  scene: null,
};
