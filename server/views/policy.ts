import type { Collection, Game, RecordOf } from "../../shared/engine/game.ts";
import type { CreatureId, SceneId } from "../../shared/engine/values.ts";
import type { Viewer } from "../../shared/engine/viewer.ts";
import { controls } from "../../shared/rules/table/control.ts";

/** Who is looking, and at which scene. */
export type ViewContext = Viewer & {
  readonly scene: SceneId | null;
  /** A signature over some text that only this table's server can make. */
  sign(text: string): string;
};

/** The record itself, a copy built from the fields that this viewer may know, or null for nothing at all. */
export type Show<T> = (record: T, context: ViewContext, game: Game) => T | null;

/** Who gets the records of one collection. */
export interface Policy<T> {
  /** Those who get every record as it is. */
  readonly open: "everyone" | "gm" | "nobody";
  /** What anyone else gets. */
  readonly show: Show<T> | null;
  /** In place of `show`, for a collection that is cheaper to work out at once and share between viewers. */
  readonly showAll?: (context: ViewContext, game: Game) => Readonly<Record<string, T>>;
}

export type Policies<Names extends Collection> = { readonly [C in Names]: Policy<RecordOf<C>> };

export const everyone = { open: "everyone", show: null } as const;
export const gmOnly = { open: "gm", show: null } as const;
export const nobody = { open: "nobody", show: null } as const;

export const gmAnd = <T>(show: Show<T>): Policy<T> => ({ open: "gm", show });

export const whole = <T>(showAll: Policy<T>["showAll"]): Policy<T> => ({ open: "gm", show: null, showAll });

/** For records that the GM has no more right to than anyone else. */
export const only = <T>(show: Show<T>): Policy<T> => ({ open: "nobody", show });

/** For records that are stored under a creature's id: the GM and whoever plays it. */
export const keepers = <T extends { id: CreatureId }>(): Policy<T> =>
  gmAnd((record, context, game) => (controls(game, context, record.id) ? record : null));
