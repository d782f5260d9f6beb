import { useSignalEffect } from "@preact/signals";
import { nanoid } from "nanoid";
import type { Entry } from "../../../shared/engine/chronicle.ts";
import { type Ledger, verifyLedger } from "../../../shared/protocol/ledger.ts";
import type { Reel } from "../../../shared/rules/broadcast/records.ts";
import { runningReel } from "../../../shared/rules/broadcast/reels.ts";
import { me, table, view } from "../../net/state.ts";
import { counted } from "../../words/line.ts";

/** What this browser saw and sent when a seed was taken. A session has several if it was broken off. */
interface Noted {
  readonly commitment: string;
  readonly salt: string;
}

const keyOf = (reel: Reel): string => `ossuary.dice.${reel.id}.${table.value.desk.viewer.seat}`;
const notedFor = (reel: Reel): Noted[] => [JSON.parse(localStorage.getItem(keyOf(reel)) ?? "[]")].flat();
const stirring = new Set<string>();

/** Sends this browser's randomness once for each seed, after the server has committed to it. */
export function StirDice(): null {
  useSignalEffect(() => {
    const reel = runningReel(view.value);
    const { seat } = me.value;
    if (!reel || !seat || reel.stirredBy.includes(seat) || stirring.has(reel.commitment)) return;
    stirring.add(reel.commitment);
    const noted: Noted = { commitment: reel.commitment, salt: nanoid() };
    void table.value.send({ type: "stirDice", reel: reel.id, salt: noted.salt }).then(({ ok }) => {
      if (ok) localStorage.setItem(keyOf(reel), JSON.stringify([...notedFor(reel), noted]));
    });
  });
  return null;
}

function seenIn({ events, earlier = [] }: Ledger, entries: readonly Entry[]): string {
  const facesAt = new Map<number, string>();
  for (const event of [...earlier.flatMap((it) => it.events), ...events])
    if ("faces" in event) facesAt.set(event.at, `${facesAt.get(event.at) ?? " "}${event.faces.join(" ")} `);
  const rolls = entries.filter((entry) => entry.dice?.length);
  const found = rolls.filter(({ at, dice = [] }) =>
    facesAt.get(at)?.includes(` ${dice.map(({ face }) => face).join(" ")} `),
  );
  const rest = found.length < rolls.length ? " Only rolls made in secret should be missing." : "";
  return ` It has ${found.length} of the ${counted(rolls.length, "throw")} in your chronicle.${rest}`;
}

/** The same check as `ossuary verify`, held to what the table shows and what this browser noted. */
export function reportOn(file: unknown, reel: Reel, entries: readonly Entry[]): { ok: boolean; text: string } {
  const noted = notedFor(reel);
  const verdict = verifyLedger(file, { commitment: reel.commitment, seal: reel.end?.seal });
  if (!verdict.ok) return { ok: false, text: verdict.reason };
  const { rolls, unchecked, salts, commitments } = verdict.value;
  if (noted.some((it) => !commitments.includes(it.commitment)))
    return { ok: false, text: "The commitment is not the one that the table showed." };
  if (noted.some((it) => !salts.includes(it.salt)))
    return { ok: false, text: "This browser's randomness was left out." };
  const stirs = noted.length > 0 ? ", with this browser's randomness mixed in" : "";
  const rest = unchecked > 0 ? ` ${unchecked} more cannot be checked, since the record has no seed for them.` : "";
  return {
    ok: true,
    text: `The record's ${counted(rolls, "roll")} came from the committed seed${stirs}.${rest}${seenIn(file as Ledger, entries)}`,
  };
}
