import type { Client } from "@colyseus/core";
import type { Addressed } from "../../shared/engine/chronicle.ts";
import type { Game } from "../../shared/engine/game.ts";
import { CLOSED } from "../../shared/protocol/messages.ts";
import type { GameVersion } from "../store/snapshots.ts";
import { admission, type Claim, currentClaim } from "../table/links.ts";
import type { Projector } from "../views/project.ts";
import { type Desks, deskChanges } from "./desk.ts";
import type { Patches } from "./encoding.ts";
import { Guest } from "./guest.ts";
import type { Mirror } from "./mirror.ts";
import { Updates } from "./updates.ts";

const MAX_SOCKETS_PER_SEAT = 12;

/** The sockets at one table, which it keeps up to date. */
export class Guests {
  #all: readonly Guest[] = [];
  /** Those who have said hello, by when they are sure to get every patch. The others are shown nothing. */
  #present: readonly Guest[] = [];
  readonly #mirror: Mirror;
  readonly #patches: Patches;
  readonly #desks: Desks;

  constructor(mirror: Mirror, patches: Patches, desks: Desks) {
    this.#mirror = mirror;
    this.#patches = patches;
    this.#desks = desks;
  }

  get all(): readonly Guest[] {
    return this.#all;
  }

  find(client: Client): Guest | undefined {
    return this.#all.find((guest) => guest.client === client);
  }

  /** The sockets of one seat share a projector. */
  seat(client: Client, claim: Claim, newProjector: () => Projector): void {
    const sharing = this.#all.filter((guest) => guest.claim.holder === claim.holder);
    if (sharing.length >= MAX_SOCKETS_PER_SEAT) this.turnOut(sharing[0] as Guest, CLOSED.crowded);
    this.#all = [...this.#all, new Guest(client, claim, sharing[0]?.projector ?? newProjector())];
  }

  greet(guest: Guest): void {
    this.#attend(this.#all.filter((it) => it === guest || this.#present.includes(it)));
  }

  dismiss(guest: Guest): void {
    this.#all = this.#all.filter((it) => it !== guest);
    this.#attend(this.#present.filter((it) => it !== guest));
    this.#mirror.drop(guest.pane);
  }

  /** It is forgotten at once, since a dead link takes long to close. */
  turnOut(guest: Guest, code: number): void {
    this.dismiss(guest);
    guest.client.leave(code);
  }

  checkLinks(game: Game, sender: Guest | null): void {
    // A GM who replaces their own link stays, and is handed the new one.
    if (sender) sender.claim = currentClaim(game, sender.claim.holder);
    for (const guest of this.#all) if ("error" in admission(game, guest.claim)) this.turnOut(guest, CLOSED.revoked);
  }

  #attend(present: readonly Guest[]): void {
    this.#present = present;
    this.#desks.online = [...new Set(present.map(({ viewer }) => viewer.seat))].sort();
  }

  show(version: GameVersion, news: readonly Addressed[] = []): void {
    for (const guest of this.#present) this.#mirror.show(guest.pane, guest.shown(version.game));
    this.#mirror.finish();
    const updates = new Updates(this.#patches, news);
    const company = this.#desks.companyAt(version.game);
    for (const guest of this.#present) updates.send(guest, deskChanges(guest, company, version));
    this.#patches.finish();
  }
}
