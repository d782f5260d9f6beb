import type { Change } from "../engine/changes.ts";
import type { Entry } from "../engine/chronicle.ts";
import type { View } from "../engine/game.ts";
import type { Direction, Step } from "../engine/history.ts";
import type { SceneId, SeatId } from "../engine/values.ts";
import { SPECTATOR, type Viewer } from "../engine/viewer.ts";
import type { Intent } from "../game.ts";
import type { Point } from "../map/model.ts";

export const MAX_MESSAGE_BYTES = 64 * 1024;
/** A command that is sent again may name this many later ones in `unless`. It is dropped if one of them is stored. */
export const MAX_FOLLOWERS = 20;
export const DAYS_IN_BIN = 30;
export const CHRONICLE_PAGE = 60;
export const MAX_CHRONICLE_PAGE = 1000;

/** Undo and redo name the step that they expect on top, so that two clicks never take two steps. */
export type Order =
  | Intent
  | { readonly type: Direction; readonly step: number }
  | { readonly type: "restoreSavePoint"; readonly point: string };

export type Result = { readonly ok: true } | { readonly ok: false; readonly reason: string };

/** The secret in a link's fragment. `holder` is a seat's id or one of `OPEN_LINKS`. */
export interface Token {
  readonly table: string;
  readonly holder: string;
  readonly generation: number;
  readonly signature: string;
}

/** Finds the token in a link as it was pasted, with or without the address before it and stray marks after it. */
export function readToken(link: string): Token | null {
  const [, table, holder, generation, signature] = /(?:^|#)(\w{12})\.(\w{1,24})\.(\d{1,9})\.(\w{32})\W*$/.exec(
    link.trim().slice(-200),
  ) ?? [null];
  return table && holder && signature ? { table, holder, generation: Number(generation), signature } : null;
}

export const writeToken = (token: Token): string =>
  `${token.table}.${token.holder}.${token.generation}.${token.signature}`;

export const linkTo = (origin: string, token: string): string => `${origin}/table#${token}`;

/** Who can open a link: only this computer, those on its network, or anyone. */
export type Reach = "computer" | "network" | "internet";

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
  /** The rest is for the GM alone. */
  readonly seq: number | null;
  readonly undo: Step | null;
  readonly redo: Step | null;
  readonly invites: {
    readonly origin: string;
    readonly reach: Reach;
    /** Every link's token, by holder. */
    readonly tokens: Readonly<Record<string, string>>;
  } | null;
  /** Whose eyes the GM is looking through. */
  readonly through: Viewer | null;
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
};

export interface ChroniclePage {
  /** Oldest first. */
  readonly entries: readonly Entry[];
  readonly more: boolean;
}

/** What one past command changed for one viewer. */
export interface ReplayFrame {
  readonly at: number;
  readonly changes: readonly Omit<Change, "before">[];
  readonly news: readonly Entry[];
}

/** A stretch of the past: the view at a time, the chronicle up to it, and what came after. */
export interface Footage {
  /** Earlier than was asked for, if that has not aired yet. */
  readonly at: number;
  readonly view: View;
  readonly history: ChroniclePage;
  readonly frames: readonly ReplayFrame[];
  /** The time to ask for to go on, or null at the end of what this viewer may see. */
  readonly next: number | null;
}

/** Seen for a moment by those in a scene, and never stored. */
export type Signal =
  | { readonly type: "ping" | "pull"; readonly scene: SceneId; readonly at: Point }
  | { readonly type: "ruler"; readonly scene: SceneId; readonly points: readonly Point[] };
export type Signalled = Signal & { readonly seat: SeatId; readonly name: string };

/** The body of every HTTP error. */
export interface Problem {
  readonly code:
    | "link"
    | "name"
    | "knocking"
    | "closed"
    | "host"
    | "input"
    | "limit"
    | "store"
    | "damaged"
    | "missing"
    | "fault";
  readonly error: string;
}

/** Why the server closed a socket. The library rejoins after each, and learns there if its link is dead. */
export const CLOSED = { revoked: 4401, moved: 4409, crowded: 4429, damaged: 4500, unsaved: 4507 } as const;

export const UNSAVED = "Moves cannot be saved just now. Play will go on by itself when they can.";

export const DAMAGED =
  "This table's stored game cannot be read. Ask the host to look at the server's log, or to restore a backup.";

export interface Links {
  readonly gm: string;
  readonly player: string;
  readonly spectator: string;
}

export interface TableListing {
  readonly id: string;
  readonly name: string;
  readonly playedAt: number;
  readonly deletedAt: number | null;
}
