import * as z from "zod";
import { type DiceEvent, diceEvent, digestOf, openFace, sealAfter } from "../engine/dice.ts";
import { describeFault } from "../engine/faults.ts";
import { type Attempt, attempt, refuse } from "../engine/refusal.ts";
import { chain, type Reel } from "../rules/broadcast/records.ts";
import { sealAfterChains } from "../rules/broadcast/reels.ts";

const events = z.array(z.intersection(diceEvent, z.object({ at: z.int() })));

export const LEDGER_FORMAT = "ossuary-dice-1";

/** Every open roll of one game session, with the seed that they came from. It says nothing of what each was for. */
const ledger = z.object({
  format: z.literal(LEDGER_FORMAT),
  table: z.string(),
  session: z.int(),
  commitment: z.string(),
  seed: z.string(),
  count: z.int(),
  seal: z.string(),
  events,
  /** What was rolled under other seeds, before an undo or an export broke the session off. */
  earlier: z.array(chain.extend({ events })).default([]),
});
export type Ledger = z.infer<typeof ledger>;

export interface Verdict {
  readonly rolls: number;
  readonly dice: number;
  /** Rolls that are listed besides, with no seed to check them by. */
  readonly unchecked: number;
  readonly salts: readonly string[];
  readonly commitment: string;
  /** That one and those of any earlier seeds. */
  readonly commitments: readonly string[];
  readonly seal: string;
}

/** What the table showed at the time. A file can only be held to what was noted from outside it. */
export type Anchors = Partial<Pick<Ledger, "commitment" | "seal">>;

function checkPlace(events: readonly DiceEvent[], index: number): void {
  const n = index + 1;
  if (events[index]?.n === n) return;
  if ((events[index]?.n ?? n) < n) refuse(`Roll ${events[index]?.n} was repeated.`);
  if (events.slice(index).some((event) => event.n === n)) refuse(`Roll ${n} was reordered.`);
  refuse(`Roll ${n} was dropped.`);
}

type Part = Pick<Ledger["earlier"][number], "commitment" | "seed" | "start" | "seal" | "count" | "events">;

function checkPart({ commitment, seed, start, events, count, seal: last }: Part): void {
  if (seed !== null && digestOf(seed) !== commitment) refuse("The seed is not the one that the server committed to.");
  let seal = start;
  for (const [index, event] of events.entries()) {
    checkPlace(events, index);
    if ("faces" in event && seed !== null) {
      const given = event.faces.map((_, die) => openFace(seed, seal, die, event.sides));
      if (given.join() !== event.faces.join()) {
        refuse(
          `Roll ${event.n} was changed: it says ${event.faces.join(", ")}, and the seed gives ${given.join(", ")}.`,
        );
      }
    }
    seal = sealAfter(seal, event);
  }
  if (events.length < count) checkPlace(events, events.length);
  if (events.length > count) refuse(`Roll ${count + 1} was added after the session's end.`);
  if (seal !== last) refuse(`The seal does not match: the record was changed at or before roll ${events.length}.`);
}

const rollsIn = (parts: readonly Part[]): number[][] =>
  parts.flatMap((part) => part.events).flatMap((event) => ("faces" in event ? [event.faces] : []));

export function verifyLedger(file: unknown, anchors: Anchors = {}): Attempt<Verdict> {
  return attempt(() => {
    const parsed = ledger.safeParse(file);
    if (!parsed.success) refuse(`This is not a whole dice record (${describeFault(parsed.error)}).`);
    const { commitment, seal, earlier } = parsed.data;
    const parts: Part[] = [...earlier, { ...parsed.data, start: sealAfterChains(earlier) }];
    const commitments = parts.flatMap((part) => part.commitment ?? []);
    const shown = { commitment: commitments, seal: [seal] };
    for (const name of ["commitment", "seal"] as const) {
      const noted = anchors[name]?.trim().toLowerCase();
      if (noted !== undefined && !shown[name].includes(noted))
        refuse(`The ${name} is not the one that the table showed.`);
    }
    for (const [index, part] of parts.entries()) {
      const checked = attempt(() => checkPart(part));
      if (!checked.ok) refuse(`${earlier.length > 0 ? `Part ${index + 1} of ${parts.length}: ` : ""}${checked.reason}`);
    }
    const faces = rollsIn(parts.filter(({ seed }) => seed !== null));
    const dice = faces.flat().length;
    const unchecked = rollsIn(parts).length - faces.length;
    if (dice === 0)
      refuse(`This record holds no rolls${unchecked > 0 ? " that can be checked" : ""}, so it proves nothing.`);
    const salts = parts.flatMap((part) => part.events).flatMap((event) => ("salt" in event ? event.salt : []));
    return { rolls: faces.length, dice, unchecked, salts, commitment, commitments, seal };
  });
}

/** Deals out the dice that were rolled in a session's time among its seeds. */
export function ledgerOf(table: string, reel: Reel, end: NonNullable<Reel["end"]>, all: Ledger["events"]): Ledger {
  const { session, commitment } = reel;
  const { seed, count, seal } = end;
  const between = (from: number, to: number): Ledger["events"] => all.filter(({ at }) => from <= at && at < to);
  const earlier = reel.earlier.map((it) => ({ ...it, events: between(it.from, it.to) }));
  const last = between(reel.resumedAt ?? reel.from, end.at);
  return { format: LEDGER_FORMAT, table, session, commitment, seed, count, seal, events: last, earlier };
}
