import { networkInterfaces } from "node:os";
import type { Reach } from "../shared/protocol/contract.ts";

/** Where links point, and who can follow them. */
export interface Address {
  readonly origin: string;
  readonly reach: Reach;
  /** The host named it, so it holds whatever address a request came to. */
  readonly isGiven: boolean;
}

const isLoopback = (host: string): boolean => host === "localhost" || host === "::1" || host.startsWith("127.");

const isEveryAddress = (host: string): boolean => host === "0.0.0.0" || host === "::";
const originOf = (name: string, port: number): string => `http://${name.includes(":") ? `[${name}]` : name}:${port}`;

/** Where a program on this computer finds the server. */
export const localOrigin = (host: string, port: number): string =>
  originOf(isEveryAddress(host) ? "127.0.0.1" : host, port);

export function addressOf(host: string, port: number, publicUrl: string | undefined): Address {
  if (publicUrl)
    return {
      origin: publicUrl,
      reach: isLoopback(new URL(publicUrl).hostname) ? "computer" : "internet",
      isGiven: true,
    };
  const outward = Object.values(networkInterfaces())
    .flat()
    .find((it) => it?.family === "IPv4" && !it.internal);
  const name = isEveryAddress(host) ? (outward?.address ?? "127.0.0.1") : host;
  return { origin: originOf(name, port), reach: isLoopback(name) ? "computer" : "network", isGiven: false };
}
