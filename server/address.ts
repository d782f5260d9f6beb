import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import ipaddr from "ipaddr.js";
import type { Reach } from "../shared/protocol/links.ts";

/** Where links point, and who can follow them. */
export interface Address {
  readonly origin: string;
  readonly reach: Reach;
  /** The host named it, so it holds whatever address a request came to. */
  readonly isGiven: boolean;
  /** This computer's other addresses, in case friends cannot reach the first. */
  readonly others: readonly { readonly adapter: string; readonly origin: string }[];
}

type Adapters = ReturnType<typeof networkInterfaces>;

/** What virtual machines, containers and VPNs call their adapters. */
const VIRTUAL_NAME =
  /^(docker|br-|bridge|veth|virbr|lx[cd]|podman|cni|u?tun|tap|wg|zt|ppp|ham)|wsl|virtual|vbox|vmnet|vpn|tailscale|zerotier|wireguard|nordlynx/i;
/** Windows may call these only "Ethernet 2": VirtualBox's, Hyper-V's and VMware's, and a tunnel's, which has none. */
const VIRTUAL_MAC = /^(0a:00:27|00:15:5d|00:50:56:c0|00:00:00:00:00:00)/i;
/** The ranges that a home's router hands out, the rarest first. */
const HOME_RANGES = ["172.", "10.", "192.168."];
const LOCAL_NAME = /^[^.]+$|\.(local|lan|home|internal|home\.arpa)$/;

const isEveryAddress = (host: string): boolean => host === "0.0.0.0" || host === "::";
const originOf = (name: string, port: number): string => `http://${name.includes(":") ? `[${name}]` : name}:${port}`;

function reachOf(name: string): Reach {
  const bare = name.replace(/^\[|\]$/g, "");
  if (ipaddr.isValid(bare)) {
    const range = ipaddr.process(bare).range();
    if (range === "loopback") return "computer";
    return range === "unicast" ? "internet" : "network";
  }
  if (/(^|\.)localhost$/.test(name)) return "computer";
  return LOCAL_NAME.test(name) ? "network" : "internet";
}

const likelihood = (adapter: string, { address, mac }: NetworkInterfaceInfo): number =>
  (VIRTUAL_NAME.test(adapter) || VIRTUAL_MAC.test(mac) ? 0 : HOME_RANGES.length + 1) +
  HOME_RANGES.findIndex((start) => address.startsWith(start));

/** The addresses that others might reach, the likeliest first. An adapter with no network makes up a 169.254. */
const outwardOf = (adapters: Adapters): { adapter: string; name: string }[] =>
  Object.entries(adapters)
    .flatMap(([adapter, all = []]) => all.map((it) => ({ adapter, it })))
    .filter(({ it }) => it.family === "IPv4" && !it.internal && !it.address.startsWith("169.254."))
    .sort((a, b) => likelihood(b.adapter, b.it) - likelihood(a.adapter, a.it))
    .map(({ adapter, it }) => ({ adapter, name: it.address }));

/** Where a program on this computer finds the server. */
export const localOrigin = (host: string, port: number): string =>
  originOf(isEveryAddress(host) ? "127.0.0.1" : host, port);

export function addressOf(host: string, port: number, publicUrl: string | undefined, adapters?: Adapters): Address {
  if (publicUrl) return { origin: publicUrl, reach: reachOf(new URL(publicUrl).hostname), isGiven: true, others: [] };
  const [first, ...rest] = isEveryAddress(host)
    ? outwardOf(adapters ?? networkInterfaces())
    : [{ adapter: "", name: host }];
  const name = first?.name ?? "127.0.0.1";
  const others = rest.map((it) => ({ adapter: it.adapter, origin: originOf(it.name, port) }));
  return { origin: originOf(name, port), reach: reachOf(name), isGiven: false, others };
}
