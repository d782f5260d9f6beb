import type { Change } from "../engine/changes.ts";
import type { Entry } from "../engine/chronicle.ts";
import type { View } from "../engine/game.ts";
import type { Direction } from "../engine/history.ts";
import type { SceneId, SeatId } from "../engine/values.ts";
import type { Intent } from "../game.ts";
import type { Point } from "../map/model.ts";
import type { Desk } from "./desk.ts";

/** Named in each request to join. It rises when a client of the one before could not follow a room. */
export const PROTOCOL = 2;

export const MAX_MESSAGE_BYTES = 64 * 1024;
/** A command that is sent again may name this many later ones in `unless`. It is dropped if one of them is stored. */
export const MAX_FOLLOWERS = 20;
export const CHRONICLE_PAGE = 60;
export const MAX_CHRONICLE_PAGE = 1000;

/** Undo and redo name the step that they expect on top, so that two clicks never take two steps. */
export type Order =
  | Intent
  | { readonly type: Direction; readonly step: number }
  | { readonly type: "restoreSavePoint"; readonly point: string };

export type Result = { readonly ok: true } | { readonly ok: false; readonly reason: string };

export interface ChroniclePage {
  /** Oldest first. */
  readonly entries: readonly Entry[];
  readonly more: boolean;
}

/** The message "update". One follows each patch of the state, and one comes by itself when only it has news. */
export interface UpdateMessage {
  readonly news: readonly Entry[];
  /** The fields that changed. The first has them all. */
  readonly desk?: Partial<Desk>;
  /** In the first only: the latest page of the chronicle. */
  readonly history?: ChroniclePage;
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

/** Why the server closed a socket. The library rejoins after each, and learns there if its link is dead. */
export const CLOSED = { revoked: 4401, moved: 4409, crowded: 4429, damaged: 4500, unsaved: 4507 } as const;
