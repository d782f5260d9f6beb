import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import * as z from "zod";
import { one } from "./collection.ts";
import { whole } from "./values.ts";

export interface Die {
  readonly sides: number;
  readonly face: number;
}

/** Open and secret rolls have separate seeds, so that revealing one gives away nothing of the other. */
export type Stream = "open" | "secret";

/** One link in the chain of open dice: a roll, or randomness that a seated browser stirred in. */
export const diceEvent = z.union([
  z.object({ n: z.int(), sides: whole(1, 1000), faces: z.array(z.int()).max(1000) }),
  z.object({ n: z.int(), salt: z.string().max(64) }),
]);
export type DiceEvent = z.infer<typeof diceEvent>;

const UNSHOWN = { outsideUndo: true, secret: true } as const;

export const collections = {
  seeds: one(z.object({ open: z.string().default(""), secret: z.string().default("") }), UNSHOWN),
  /** Never rewound, so an undone roll is not rolled again alike. */
  draws: one(
    z.object({
      /** How many dice the secret seed has given. */
      secret: z.int().default(0),
      /** How many events the open seed has seen, and the hash of them all. */
      open: z.int().default(0),
      seal: z.string().default(""),
      /** The open events of the last command that drew, which is how the journal comes to hold them all. */
      latest: z.array(diceEvent).default([]),
    }),
    UNSHOWN,
  ),
};

const UTF8 = new TextEncoder();
/** `encode` would allocate outside the heap each time, which costs more than the hash. */
let scratch = new Uint8Array(0);

function hashOf(text: string): Uint8Array {
  if (scratch.length < 3 * text.length) scratch = new Uint8Array(3 * text.length);
  return sha256(scratch.subarray(0, UTF8.encodeInto(text, scratch).written));
}

export const digestOf = (text: string): string => bytesToHex(hashOf(text));

/** The face of a seed's nth die. Taken from 64 bits, so the bias of the remainder is below one in 10^16. */
export function faceOf(seed: string, n: number, sides: number): number {
  const digest = hashOf(`${seed}:${n}`);
  let remainder = 0;
  for (let index = 0; index < 8; index++) remainder = (remainder * 256 + (digest[index] as number)) % sides;
  return remainder + 1;
}

/** An open die depends on the seed and on every roll and stir before it. */
export const openFace = (seed: string, seal: string, index: number, sides: number): number =>
  faceOf(`${seed}:${seal}`, index, sides);

export const sealAfter = (seal: string, event: DiceEvent): string =>
  digestOf(`${seal}:${"salt" in event ? `stir ${event.salt}` : `d${event.sides} ${event.faces.join(" ")}`}`);

export const sumOf = (dice: readonly Die[]): number => dice.reduce((sum, die) => sum + die.face, 0);
