import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import * as z from "zod";
import { one } from "./collection.ts";

export interface Die {
  readonly sides: number;
  readonly face: number;
}

/** Open and secret rolls have separate seeds, so that revealing one gives away nothing of the other. */
export type Stream = "open" | "secret";

export const collections = {
  seeds: one(z.object({ open: z.string().default(""), secret: z.string().default("") }), {
    outsideUndo: true,
    secret: true,
  }),
  /** How many dice each stream has given. Never rewound, so an undone roll is not rolled again alike. */
  draws: one(z.object({ open: z.int().default(0), secret: z.int().default(0) }), { outsideUndo: true, secret: true }),
};

/** The face of a seed's nth die. Taken from 64 bits, so the bias of the remainder is below one in 10^17. */
export function faceOf(seed: string, n: number, sides: number): number {
  const digest = sha256(utf8ToBytes(`${seed}:${n}`));
  return Number(new DataView(digest.buffer, digest.byteOffset).getBigUint64(0) % BigInt(sides)) + 1;
}

export const sumOf = (dice: readonly Die[]): number => dice.reduce((sum, die) => sum + die.face, 0);
