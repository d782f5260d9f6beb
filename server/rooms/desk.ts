import type { Game } from "../../shared/engine/game.ts";
import { isShallowEqual, memo } from "../../shared/engine/memo.ts";
import type { SeatId } from "../../shared/engine/values.ts";
import type { Desk } from "../../shared/protocol/contract.ts";
import { OPEN_LINKS } from "../../shared/rules/table/records.ts";
import type { Address } from "../address.ts";
import type { Moment } from "../store/snapshots.ts";
import { type Keyed, tokenFor } from "../table/links.ts";
import type { CrowdCount } from "./crowd.ts";
import type { Guest } from "./guest.ts";

/** Makes each socket's desk. Its parts keep their identity while they stay the same, so they are not sent again. */
export class Desks {
  online: readonly SeatId[] = [];
  readonly #count: CrowdCount;
  readonly #invites: (game: Game) => NonNullable<Desk["invites"]>;

  constructor(table: Keyed, address: Address, count: CrowdCount) {
    this.#count = count;
    const byLinks = memo((links: Game["links"]) =>
      memo((seats: Game["seats"]) => {
        const holders = [...OPEN_LINKS, ...Object.keys(seats)];
        return { ...address, tokens: Object.fromEntries(holders.map((it) => [it, tokenFor(table, { links }, it)])) };
      }),
    );
    this.#invites = (game) => byLinks(game.links)(game.seats);
  }

  /** Null when it is just as this socket last had it. */
  of(guest: Guest, moment: Moment): Desk | null {
    const desk = this.#make(guest, moment);
    if (guest.desk && isShallowEqual(guest.desk, desk)) return null;
    guest.desk = desk;
    return desk;
  }

  #make({ viewer, through }: Guest, { game, seq, history }: Moment): Desk {
    const invites = this.#invites(game);
    const isGm = viewer.role === "gm";
    return {
      viewer,
      token: invites.tokens[viewer.seat] ?? null,
      online: this.online,
      crowd: this.#count.asked(game.broadcast.the.poll?.id ?? null),
      curtain: false,
      seq: isGm ? seq : null,
      undo: (isGm && history.undo.at(-1)) || null,
      redo: (isGm && history.redo.at(-1)) || null,
      invites: isGm ? invites : null,
      through: through?.viewer ?? null,
    };
  }
}
