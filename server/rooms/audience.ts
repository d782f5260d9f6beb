import type { Client } from "@colyseus/core";
import { REACTIONS, type Reaction } from "../../shared/protocol/desk.ts";
import type { Poll } from "../../shared/rules/broadcast/records.ts";
import { Allowance } from "../allowance.ts";
import type { Requester } from "../colyseus/requests.ts";
import type { Claim } from "../table/links.ts";
import type { Report } from "./crowd.ts";

export interface Watcher extends Requester {
  readonly claim: Claim;
  readonly cheers: Allowance;
  vote: { poll: string; option: number } | null;
}

/** The spectators of one gallery, with their votes and reactions. */
export class Audience {
  readonly watchers = new Map<Client, Watcher>();
  #cheers: number[] = [];
  /** All the spectators' reads of the store together. */
  readonly #reads = new Allowance(200, 2000);

  seat(client: Client, claim: Claim): Watcher {
    const requests = new Allowance(20, 100);
    const mayAsk = (cost: number): boolean => requests.take(cost) && (cost === 1 || this.#reads.take(cost));
    const watcher = { claim, mayAsk, cheers: new Allowance(1, 3), vote: null };
    this.watchers.set(client, watcher);
    return watcher;
  }

  /** Returns false if this spectator has reacted too often. */
  cheer(watcher: Watcher, reaction: Reaction): boolean {
    if (!watcher.cheers.take()) return false;
    this.#cheers = REACTIONS.map((it, index) => (this.#cheers[index] ?? 0) + Number(it === reaction));
    return true;
  }

  /** Each reaction is in one report only. */
  report(room: string, poll: Poll | null): Report {
    const votes = poll?.options.map(() => 0) ?? [];
    let watching = 0;
    for (const { claim, vote } of this.watchers.values()) {
      if (claim.holder === "overlay") continue;
      watching++;
      if (vote && vote.poll === poll?.id) votes[vote.option] = (votes[vote.option] ?? 0) + 1;
    }
    return { room, watching, poll: poll?.id ?? null, votes, cheers: this.#cheers.splice(0) };
  }
}
