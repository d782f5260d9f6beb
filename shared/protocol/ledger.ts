import * as z from "zod";
import { type DiceEvent, diceEvent, digestOf, openFace, sealAfter } from "../engine/dice.ts";
import { type Attempt, attempt, refuse } from "../engine/refusal.ts";
import { describeFault } from "../engine/values.ts";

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
  events: z.array(z.intersection(diceEvent, z.object({ at: z.int() }))),
});
export type Ledger = z.infer<typeof ledger>;

export interface Verdict {
  readonly rolls: number;
  readonly dice: number;
  readonly salts: readonly string[];
  readonly commitment: string;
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

function replay({ seed, events, count }: Ledger): string {
  let seal = "";
  for (const [index, event] of events.entries()) {
    checkPlace(events, index);
    if ("faces" in event) {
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
  return seal;
}

export function verifyLedger(file: unknown, anchors: Anchors = {}): Attempt<Verdict> {
  return attempt(() => {
    const parsed = ledger.safeParse(file);
    if (!parsed.success) refuse(`This is not a whole dice record (${describeFault(parsed.error)}).`);
    const { commitment, seed, seal, events } = parsed.data;
    for (const name of ["commitment", "seal"] as const) {
      const noted = anchors[name]?.trim().toLowerCase();
      if (noted !== undefined && noted !== parsed.data[name])
        refuse(`The ${name} is not the one that the table showed.`);
    }
    if (digestOf(seed) !== commitment) refuse("The seed is not the one that the server committed to.");
    if (replay(parsed.data) !== seal)
      refuse(`The seal does not match: the record was changed at or before roll ${events.length}.`);
    const faces = events.flatMap((event) => ("faces" in event ? [event.faces] : []));
    const dice = faces.flat().length;
    if (dice === 0) refuse("This record holds no rolls, so it proves nothing.");
    const salts = events.flatMap((event) => ("salt" in event ? event.salt : []));
    return { rolls: faces.length, dice, salts, commitment, seal };
  });
}
