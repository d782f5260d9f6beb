import type { PropKind } from "../model.ts";
import type { Plan } from "./plan.ts";
import type { Spot } from "./sheet.ts";
import type { Room, Site } from "./site.ts";

/** What a room is for: its name, the props that line its walls and those that lie about its floor. */
export interface Theme {
  readonly name: string;
  readonly lining: readonly PropKind[];
  readonly litter: readonly PropKind[];
}

export interface Passage {
  readonly cells: readonly Spot[];
  readonly ends: readonly [Room, Room];
  /** Every room can be reached without it. */
  readonly spare: boolean;
}

/** What gives one kind of lair its character. */
export interface Style extends Pick<Plan, "wallStyle" | "ambient" | "floors"> {
  /** Spots from one room's centre to the next. */
  readonly pitch: number;
  /** The chance that neighbouring rooms get a passage that they do not need. */
  readonly loops: number;
  readonly nouns: readonly string[];
  readonly sanctum: Theme;
  readonly themes: readonly Theme[];
  /** Digs a room about a place. A `grand` one holds the altar, and is bare and dry for two cells around its centre. */
  room(site: Site, place: Spot, grand: boolean): Room;
  passage(site: Site, from: Spot, to: Spot): Spot[];
  /** Once all is dug, and before it is furnished. */
  finish(site: Site, rooms: readonly Room[], passages: readonly Passage[]): void;
}
