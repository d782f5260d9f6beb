import * as z from "zod";
import type { Die } from "./dice.ts";
import type { Face } from "./face.ts";
import type { Told } from "./news.ts";
import { actor, dice, target } from "./told.ts";
import type { CreatureId, Icon, SeatId } from "./values.ts";
import type { Viewer } from "./viewer.ts";

/** A creature as it was when an entry was written. `id` is null where the reader could not see who it was. */
export interface Who {
  readonly id: CreatureId | null;
  readonly name: string;
  readonly icon: Icon;
  readonly face: Face;
  readonly side: string;
}

/** Fields that mean the same in an entry of any kind. Name a creature only in `actor` or `target`: they get masked. */
interface Common {
  readonly actor?: Who;
  readonly target?: Who;
  /** Thrown on the board. The entry, and the state that came with it, show once they have landed. */
  readonly dice?: readonly Die[];
  /** Played on the board but kept out of the chronicle, such as the steps of a walk. */
  readonly quiet?: true;
}

export const common = z.object({ actor, target, dice, quiet: z.literal(true) }).partial();

export type EntryBody = Told & Common;
/** `at` is in milliseconds since 1970. */
export type Entry = EntryBody & { readonly id: string; readonly at: number };
export type EntryOf<Kind extends Entry["kind"]> = Extract<Entry, { kind: Kind }>;

/** "offAir" is nobody. It marks what was told while the table was dark, so that no later rule hands it to spectators. */
export type Reader = "gm" | "players" | "watchers" | "offAir" | SeatId;
export type Audience = readonly Reader[];

export const EVERYONE: Audience = ["gm", "players", "watchers"];
export const GM_ONLY: Audience = ["gm"];

/** An entry with those who may read it, fixed when it is committed. */
export interface Addressed {
  readonly to: Audience;
  readonly entry: Entry;
}

const AMONG = { gm: "gm", player: "players", spectator: "watchers" } as const;

export const readersOf = ({ role, seat }: Viewer): Reader[] => (seat ? [AMONG[role], seat] : [AMONG[role]]);

export const reaches = (audience: Audience, { role, seat }: Viewer): boolean =>
  audience.includes(AMONG[role]) || (seat !== null && audience.includes(seat));

export function entriesFor<T>(news: readonly { to: Audience; entry: T }[], viewer: Viewer): T[] {
  const entries: T[] = [];
  for (const { to, entry } of news) if (reaches(to, viewer)) entries.push(entry);
  return entries;
}

/** The ids of those entries whose commands stand undone. */
export function struckIn(entries: readonly Entry[]): Set<string> {
  const struck = new Set<string>();
  for (const entry of entries) {
    if (entry.kind === "struck") struck[entry.struck ? "add" : "delete"](entry.entry);
  }
  return struck;
}
