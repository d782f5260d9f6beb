import { eachDifference } from "../../shared/engine/changes.ts";
import type { Game } from "../../shared/engine/game.ts";
import { isShallowEqual } from "../../shared/engine/memo.ts";
import type { SeatId } from "../../shared/engine/values.ts";
import { type Crowd, type Desk, EMPTY_DESK } from "../../shared/protocol/desk.ts";
import { OPEN_LINKS } from "../../shared/rules/table/records.ts";
import type { Address } from "../address.ts";
import type { GameVersion } from "../store/snapshots.ts";
import { type Keyed, tokenFor } from "../table/links.ts";
import type { CrowdCount } from "./crowd.ts";
import type { Guest } from "./guest.ts";

/** Who is at a table, and who can come. A player's desk is made from nothing else. */
export interface Company extends Pick<Game, "links" | "seats"> {
  readonly online: readonly SeatId[];
  readonly crowd: Crowd;
  readonly invites: NonNullable<Desk["invites"]>;
}

/** Makes each socket's desk. Its parts keep their identity while they stay the same, so they are not sent again. */
export class Desks {
  online: readonly SeatId[] = [];
  readonly #table: Keyed;
  readonly #address: Address;
  readonly #count: CrowdCount;
  #company: Company | null = null;

  constructor(table: Keyed, address: Address, count: CrowdCount) {
    this.#table = table;
    this.#address = address;
    this.#count = count;
  }

  /** The same object for as long as nothing in it changes. */
  companyAt({ links, seats, broadcast }: Game): Company {
    const last = this.#company;
    const invites = last?.links === links && last.seats === seats ? last.invites : this.#invites({ links, seats });
    const crowd = this.#count.asked(broadcast.the.poll?.id ?? null);
    const company = { links, seats, online: this.online, crowd, invites };
    this.#company = last && isShallowEqual(last, company) ? last : company;
    return this.#company;
  }

  #invites(game: Pick<Game, "links" | "seats">): Company["invites"] {
    const holders = [...OPEN_LINKS, ...Object.keys(game.seats)];
    const tokens = Object.fromEntries(holders.map((holder) => [holder, tokenFor(this.#table, game, holder)]));
    return { ...this.#address, tokens };
  }
}

function playersDesk({ viewer }: Guest, { online, crowd, invites }: Company): Desk {
  return { ...EMPTY_DESK, viewer, token: invites.tokens[viewer.seat] ?? null, online, crowd };
}

/** The fields of a socket's desk that are not as it last had them, if there are any. */
export function deskChanges(guest: Guest, company: Company, { seq, history }: GameVersion): Partial<Desk> | null {
  const isGm = guest.viewer.role === "gm";
  if (!isGm && guest.company === company) return null;
  const desk: { -readonly [Field in keyof Desk]: Desk[Field] } = playersDesk(guest, company);
  if (isGm) {
    desk.seq = seq;
    desk.undo = history.undo.at(-1) ?? null;
    desk.redo = history.redo.at(-1) ?? null;
    desk.invites = company.invites;
    desk.through = guest.through?.viewer ?? null;
  }
  let changes: Record<string, unknown> | null = null;
  eachDifference<unknown>(guest.desk ?? {}, desk, (field, _, value) => {
    changes ??= {};
    changes[field] = value;
  });
  guest.desk = desk;
  guest.company = company;
  return changes;
}
