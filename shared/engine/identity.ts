import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as z from "zod";

/** Of a row in a list that people write, such as a ritual. It may be left out, and `identified` then gives one. */
export const rowId = z
  .string()
  .regex(/^[\w.-]{0,40}$/, "is not an id")
  .default("");

interface Row {
  readonly id?: string;
  readonly name: string;
}

/** Needs nothing but the name, so the upgrades of different records agree on it. The row keeps it when renamed. */
export const idOfName = (name: string): string => `n_${bytesToHex(sha256(utf8ToBytes(name))).slice(0, 10)}`;

/** Gives an id to each row that has none, or repeats another's: that of the `old` row of its name, or a fresh one. */
export function identified<Given extends Row>(
  rows: readonly Given[],
  old: readonly Row[] = [],
  fresh: (name: string) => string = idOfName,
): (Given & { id: string })[] {
  const taken = new Set(rows.map(({ id }) => id));
  const isFree = (id: string): boolean => !taken.has(id) && !old.some((it) => it.id === id);
  return rows.map((row, index) => {
    if (row.id && rows.findIndex(({ id }) => id === row.id) === index) return row as Given & { id: string };
    let id = old.find((it) => it.id && it.name === row.name && !taken.has(it.id))?.id;
    for (let tries = 0; !id; tries++) id = [fresh(row.name + "\n".repeat(tries))].find(isFree);
    taken.add(id);
    return { ...row, id };
  });
}

/** A command may give a row's id, or its name. */
export const rowCalled = <Found extends Row>(rows: readonly Found[], idOrName: string): Found | undefined =>
  rows.find(({ id }) => id === idOrName) ?? rows.find(({ name }) => name === idOrName);
