import { networkInterfaces } from "node:os";
import type { Reach } from "../shared/protocol/contract.ts";

/** Where links point, and who can follow them. */
export interface Address {
  readonly origin: string;
  readonly reach: Reach;
}

const isLoopback = (host: string): boolean => host === "localhost" || host === "::1" || host.startsWith("127.");

export function addressOf(host: string, port: number, publicUrl: string | undefined): Address {
  if (publicUrl) return { origin: publicUrl, reach: "internet" };
  const outward = Object.values(networkInterfaces())
    .flat()
    .find((it) => it?.family === "IPv4" && !it.internal);
  const name = host === "0.0.0.0" || host === "::" ? (outward?.address ?? "127.0.0.1") : host;
  return {
    origin: `http://${name.includes(":") ? `[${name}]` : name}:${port}`,
    reach: isLoopback(name) ? "computer" : "network",
  };
}
