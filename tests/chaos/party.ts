import { setTimeout as sleep } from "node:timers/promises";
import { join, type Order, preview, type Table } from "../../client/net/library.ts";
import type { CommandType } from "../../shared/game.ts";
import { Monkey } from "../support/monkey.ts";
import { createTable } from "../support/process.ts";
import { Relay } from "../support/relay.ts";

const PLAYERS: CommandType[] = ["rollFree", "walk", "attack", "endTurn", "throwCalledRoll", "settleRoll", "useDoor"];
const GMS: CommandType[] = [
  ...PLAYERS,
  "hurtCreatures",
  "hideCreatures",
  "moveCreatures",
  "editCreatures",
  "startFight",
  "endFight",
  "rollInitiative",
  "callRoll",
  "withdrawRoll",
];
/** The most commands that a seat sends without waiting for their answers. */
const BURST = 3;

export interface Viewer {
  readonly table: Table;
  readonly relay: Relay;
  /** The id of each entry that came as news. */
  readonly heard: string[];
}

/** One table with a GM, two players and a spectator, each on a link of their own, and its own record of play. */
export class Party {
  readonly viewers: Viewer[] = [];
  /** By seat, in the order sent. */
  readonly sent: string[][] = [];
  readonly acknowledged = new Set<string>();
  readonly refused = new Set<string>();
  readonly id: string;
  readonly #seed: number;
  #count = 0;

  private constructor(id: string, seed: number) {
    this.id = id;
    this.#seed = seed;
  }

  static async gather(port: number, seed: number) {
    const { id, links } = await createTable(`http://127.0.0.1:${port}`);
    const party = new Party(id, seed);
    for (const [link, name] of [[links.gm], [links.player, "Mira"], [links.player, "Odo"], [links.spectator]]) {
      const relay = await Relay.to(port);
      const table = await join(relay.via(link!), { name });
      const heard: string[] = [];
      table.on("update", ({ news }) => heard.push(...news.map((entry) => entry.id)));
      party.viewers.push({ table, relay, heard });
    }
    const [gm, ...players] = party.#seats;
    const necromancers = Object.values(gm!.view.creatures).flatMap(({ id, kind }) =>
      kind === "necromancer" ? id : [],
    );
    for (const [index, { desk }] of players.entries()) {
      await party.#send(
        gm!,
        { type: "giveNecromancer", creature: necromancers[index]!, seat: desk.viewer.seat! },
        party.#newId(),
      );
    }
    return party;
  }

  get #seats() {
    return this.viewers.slice(0, 3).map(({ table }) => table);
  }

  #newId() {
    return `chaos-${String(++this.#count).padStart(8, "0")}`;
  }

  /** Resolves once `goOn` has turned false and every command has its answer. */
  async play(goOn: () => boolean) {
    await Promise.all(
      this.#seats.map(async (table, index) => {
        const monkey = new Monkey(this.#seed * 1_000_003 + this.#count * 3 + index);
        this.sent[index] ??= [];
        while (goOn()) {
          const burst = Array.from({ length: 1 + Math.floor(monkey.random() * BURST) }, async () => {
            const id = this.#newId();
            const order = this.#order(table, monkey, id);
            this.sent[index]!.push(id);
            const isDone = await this.#send(table, order, id);
            if (isDone && monkey.random() < 0.1) await table.send(order, id);
          });
          // The pause keeps a seat under its allowance of requests.
          await Promise.all([...burst, sleep(25)]);
        }
      }),
    );
  }

  async #send(table: Table, order: Order, id: string) {
    const { ok } = await table.send(order, id);
    (ok ? this.acknowledged : this.refused).add(id);
    return ok;
  }

  #order({ view, desk }: Table, monkey: Monkey, id: string): Order {
    const chance = monkey.random();
    if (chance < 0.15 && desk.undo) return { type: "undo", step: desk.undo.seq };
    if (chance < 0.2 && desk.redo) return { type: "redo", step: desk.redo.seq };
    for (let tries = chance < 0.75 ? 4 : 0; tries > 0; tries--) {
      const intent = monkey.intent(view as never, monkey.pick(desk.viewer.role === "gm" ? GMS : PLAYERS));
      if (preview(view, desk.viewer, intent).ok) return intent;
    }
    return { type: "say", text: id };
  }

  leave() {
    for (const { table, relay } of this.viewers) {
      table.leave();
      relay.close();
    }
  }
}
