import type { Game } from "../../shared/engine/game.ts";
import { isShallowEqual, memo } from "../../shared/engine/memo.ts";
import type { SeatId } from "../../shared/engine/values.ts";
import type { Sender } from "../../shared/engine/viewer.ts";
import { type Desk, EMPTY_DESK } from "../../shared/protocol/desk.ts";
import { runsItself } from "../../shared/rules/table/no-gm.ts";
import { OPEN_LINKS } from "../../shared/rules/table/records.ts";
import type { Address } from "../address.ts";
import type { GameVersion } from "../store/snapshots.ts";
import { type Keyed, tokenFor } from "../table/links.ts";
import type { CrowdCount } from "./crowd.ts";

type Invites = NonNullable<Desk["invites"]>;

/** With no GM, any player may invite. */
const openOnly = memo(
  ({ tokens: { invite = "", spectator = "" }, ...address }: Invites): Invites => ({
    ...address,
    tokens: { invite, spectator },
  }),
);

/** Makes the desks of one table. Their parts keep their identity while they stay the same, so they are not sent again. */
export class Desks {
  readonly #table: Keyed;
  readonly #address: Address;
  readonly #count: CrowdCount;
  #online: readonly SeatId[] = [];
  #last: (Pick<Game, "links" | "seats"> & { invites: Invites }) | null = null;

  constructor(table: Keyed, address: Address, count: CrowdCount) {
    this.#table = table;
    this.#address = address;
    this.#count = count;
  }

  setOnline(seats: readonly SeatId[]): void {
    const online = [...new Set(seats)].sort();
    if (!isShallowEqual(online, this.#online)) this.#online = online;
  }

  deskOf(viewer: Sender, looking: Pick<Desk, "through" | "scene">, { game, seq, history }: GameVersion): Desk {
    const invites = this.#invites(game);
    const crowd = this.#count.asked(game.broadcast.the.poll?.id ?? null);
    const desk = { ...EMPTY_DESK, viewer, token: invites.tokens[viewer.seat] ?? null, online: this.#online, crowd };
    if (viewer.role !== "gm") return runsItself(game) ? { ...desk, invites: openOnly(invites) } : desk;
    return { ...desk, seq, undo: history.undo.at(-1) ?? null, redo: history.redo.at(-1) ?? null, invites, ...looking };
  }

  #invites({ links, seats }: Game): Invites {
    if (this.#last?.links === links && this.#last.seats === seats) return this.#last.invites;
    const holders = [...OPEN_LINKS, ...Object.keys(seats)];
    const tokens = Object.fromEntries(holders.map((holder) => [holder, tokenFor(this.#table, { links }, holder)]));
    const earlier = this.#last?.invites;
    const invites = earlier && isShallowEqual(earlier.tokens, tokens) ? earlier : { ...this.#address, tokens };
    this.#last = { links, seats, invites };
    return invites;
  }
}
