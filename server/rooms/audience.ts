import type { Client } from "@colyseus/core";
import { REACTIONS, type Reaction } from "../../shared/protocol/desk.ts";
import type { Poll } from "../../shared/rules/broadcast/records.ts";
import { Allowance } from "../allowance.ts";
import type { Claim } from "../table/links.ts";
import type { Report } from "./crowd.ts";

interface Watcher {
  readonly claim: Claim;
  readonly requests: Allowance;
  readonly cheers: Allowance;
  vote: { poll: string; option: number } | null;
}

/** The spectators of one gallery, with their votes and reactions. */
export class Audience {
  readonly watchers = new Map<Client, Watcher>();
  #cheers: number[] = [];

  seat(client: Client, claim: Claim): void {
    this.watchers.set(client, { claim, requests: new Allowance(20, 100), cheers: new Allowance(1, 3), vote: null });
  }

  /** Returns false if this spectator has reacted too often. */
  cheer(client: Client, reaction: Reaction): boolean {
    if (!this.watchers.get(client)?.cheers.take()) return false;
    this.#cheers = REACTIONS.map((it, index) => (this.#cheers[index] ?? 0) + Number(it === reaction));
    return true;
  }

  vote(client: Client, vote: NonNullable<Watcher["vote"]>): void {
    (this.watchers.get(client) as Watcher).vote = vote;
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
