import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import proxyaddr from "proxy-addr";
import { turnedAway } from "./metrics.ts";
import { PlainError } from "./problem.ts";
import { Tally } from "./tally.ts";

const WRONG_SECRETS_A_MINUTE = 30;
/** Each socket that an address may hold can be opened this often in a minute. */
const JOINS_PER_SOCKET = 10;
/** All that the client library ever asks for, and so all that Colyseus's transport is given to read. */
const SOCKET_PATH = /^(\/[\w-]+){2,4}\?sessionId=[\w-]+(&skipHandshake=1)?$/;

export interface GateSettings {
  /** The proxies whose `X-Forwarded-For` is believed. */
  readonly trustProxy?: readonly string[];
  /** Sockets; 0 lifts the limit, and the one on joining. */
  readonly perAddress: number;
}

function overLimit(limit: string, message: string): PlainError {
  turnedAway.inc({ limit });
  return new PlainError("limit", message);
}

function trustIn(proxies: readonly string[]): ReturnType<typeof proxyaddr.compile> {
  try {
    return proxyaddr.compile([...proxies]);
  } catch (error) {
    const wanted = "give addresses, ranges like 10.0.0.0/8, or loopback";
    throw new PlainError("input", `--trust-proxy has an ${(error as Error).message}: ${wanted}.`);
  }
}

/** Holds each address to its limits. The counts are this process's own. */
export class Gate {
  readonly trusts: ReturnType<typeof proxyaddr.compile>;
  readonly #maxSockets: number;
  readonly #sockets = new Map<string, number>();
  readonly #joins = new Tally();
  readonly #wrong = new Tally();

  constructor({ trustProxy = [], perAddress }: GateSettings) {
    this.trusts = trustIn(trustProxy);
    this.#maxSockets = perAddress || Number.POSITIVE_INFINITY;
  }

  /** One household holds a whole IPv6 /64, so that counts as one address. */
  #addressOf(request: IncomingMessage): string {
    const text = proxyaddr(request, this.trusts) ?? "";
    if (!ipaddr.isValid(text)) return "unknown";
    const address = ipaddr.process(text);
    return "parts" in address ? address.parts.slice(0, 4).join(":") : address.toString();
  }

  /** Only a seat that is granted counts, so a crowd may wait at a closed table for as long as it likes. */
  async joining<Seat>(request: IncomingMessage, reserve: () => Promise<Seat>): Promise<Seat> {
    const address = this.#addressOf(request);
    this.#checkSockets(address);
    if (this.#joins.of(address) >= this.#maxSockets * JOINS_PER_SOCKET) {
      throw overLimit("joins", "Your address has joined too often. This page will try again in a minute.");
    }
    const seat = await reserve();
    this.#joins.add(address);
    return seat;
  }

  /** A right link is never held up, so a stranger behind the same proxy cannot lock a table out. */
  noteWrongLink(request: IncomingMessage): void {
    if (this.#wrong.add(`link ${this.#addressOf(request)}`) <= WRONG_SECRETS_A_MINUTE) return;
    throw overLimit("links", "Too many wrong links have come from your address. Try again in a minute.");
  }

  /** For a wrong key, and for a right one that is short enough to guess: past the limit not even that is answered. */
  noteHostKey(request: IncomingMessage, isRight: boolean): void {
    const key = `key ${this.#addressOf(request)}`;
    if ((isRight ? this.#wrong.of(key) : this.#wrong.add(key)) <= WRONG_SECRETS_A_MINUTE) return;
    throw overLimit("keys", "Too many wrong host keys have come from your address. Try again in a minute.");
  }

  /** Counts a socket for as long as it is open, or throws. A script sends no `Origin`, and a browser always does. */
  openSocket(request: IncomingMessage, publicOrigin: string): void {
    const { origin, host } = request.headers;
    if (!SOCKET_PATH.test(request.url ?? "")) throw new PlainError("missing", "There is nothing at this address.");
    if (origin !== undefined && origin !== publicOrigin && URL.parse(origin)?.host !== host) {
      turnedAway.inc({ limit: "origin" });
      throw new PlainError("closed", "Only this server's own page may open a socket.");
    }
    const address = this.#addressOf(request);
    this.#checkSockets(address);
    this.#count(address, 1);
    request.socket.once("close", () => this.#count(address, -1));
  }

  #checkSockets(address: string): void {
    if ((this.#sockets.get(address) ?? 0) < this.#maxSockets) return;
    throw overLimit("sockets", `Your address has reached its limit of ${this.#maxSockets} open pages.`);
  }

  #count(address: string, change: number): void {
    const count = (this.#sockets.get(address) ?? 0) + change;
    if (count > 0) this.#sockets.set(address, count);
    else this.#sockets.delete(address);
  }
}
