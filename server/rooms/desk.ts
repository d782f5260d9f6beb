import { eachDifference } from "../../shared/engine/changes.ts";
import type { Game } from "../../shared/engine/game.ts";
import { memo } from "../../shared/engine/memo.ts";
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

  /** The fields that are not as this socket last had them, if there are any. */
  changesFor(guest: Guest, moment: Moment): Partial<Desk> | undefined {
    const { game } = moment;
    const last = guest.desk;
    const crowd = this.#count.asked(game.broadcast.the.poll?.id ?? null);
    const invites = this.#invites(game);
    const token = invites.tokens[guest.viewer.seat] ?? null;
    // Nothing else on a player's desk ever changes.
    if (last?.viewer.role === "player" && last.crowd === crowd && last.online === this.online && last.token === token)
      return undefined;

    const { viewer, through } = guest;
    const { seq, history } = moment;
    const isGm = viewer.role === "gm";
    const desk: Desk = {
      viewer,
      token,
      online: this.online,
      crowd,
      curtain: false,
      seq: isGm ? seq : null,
      undo: (isGm && history.undo.at(-1)) || null,
      redo: (isGm && history.redo.at(-1)) || null,
      invites: isGm ? invites : null,
      through: through?.viewer ?? null,
    };
    guest.desk = desk;
    let changes: Record<string, unknown> | undefined;
    eachDifference<unknown>(last ?? {}, desk, (field, _, value) => {
      changes ??= {};
      changes[field] = value;
    });
    return changes;
  }
}
