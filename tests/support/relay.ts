import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** A link between one viewer and a server on loopback, which a test can read, slow down and cut. */
export class Relay {
  /** Each way, in milliseconds. */
  latency = 0;
  /** While this is set, each new connection is cut at once. */
  isShut = false;
  readonly #received: Buffer[] = [];
  readonly #pairs = new Set<{ ends: Socket[]; isSilent: boolean; isDeaf: boolean }>();
  readonly #server;

  private constructor(port: number) {
    this.#server = createServer((near) => {
      if (this.isShut) return void near.destroy();
      const far = connect(port, "127.0.0.1");
      const pair = { ends: [near, far], isSilent: false, isDeaf: false };
      this.#pairs.add(pair);
      for (const [from, to] of [
        [near, far],
        [far, near],
      ] as const) {
        let queue = Promise.resolve();
        const later = (work: () => void) => {
          const due = Date.now() + this.latency;
          queue = queue.then(async () => {
            if (due > Date.now()) await new Promise((resolve) => setTimeout(resolve, due - Date.now()));
            if (!pair.isSilent) work();
          });
        };
        from.setNoDelay().on("error", () => {});
        from.on("data", (bytes) => {
          if (from === far) this.#received.push(bytes);
          if (from === near || !pair.isDeaf) later(() => to.write(bytes));
        });
        from.on("close", () =>
          later(() => {
            to.end();
            this.#pairs.delete(pair);
          }),
        );
      }
    });
  }

  static async to(port: number) {
    const relay = new Relay(port);
    await once(relay.#server.listen(0, "127.0.0.1"), "listening");
    return relay;
  }

  /** The same link, by way of this relay. */
  via(link: string) {
    const url = new URL(link);
    url.port = String((this.#server.address() as AddressInfo).port);
    return url.href;
  }

  /** Every byte that the server has sent this way. */
  get received() {
    return Buffer.concat(this.#received);
  }

  /** Open connections carry nothing more, and neither end is told. */
  silence() {
    for (const pair of this.#pairs) pair.isSilent = true;
  }

  /** Open connections still reach the server, but its answers are lost. */
  deafen() {
    for (const pair of this.#pairs) pair.isDeaf = true;
  }

  /** Open connections are no longer read, so what the server sends piles up at its end. */
  stall() {
    for (const { ends } of this.#pairs) ends[1]!.pause();
  }

  resume() {
    for (const { ends } of this.#pairs) ends[1]!.resume();
  }

  cut() {
    for (const { ends } of this.#pairs) for (const end of ends) end.destroy();
    this.#pairs.clear();
  }

  close() {
    this.#server.close();
    this.cut();
  }
}
