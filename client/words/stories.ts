import type { View } from "../../shared/engine/game.ts";
import { deedsOf, isTold } from "../../shared/rules/thresholds/deeds.ts";
import type { Fate } from "../../shared/rules/thresholds/records.ts";
import { DEEDS, type Deed, type DeedKind } from "../../shared/rules/thresholds/traces.ts";
import { FATE_WORDS } from "./doom.ts";
import { listed } from "./line.ts";

/** Two ways to tell each, so that neighbours do not read alike. They follow the doer's name or "They". */
const DONE: Record<DeedKind, (whom: string) => readonly [string, string]> = {
  forsook: (whom) => [
    `led ${whom} down to the Ghouls by the hand, and came up alone`,
    `had ${whom} to go home to, and traded that for a lesson`,
  ],
  bereaved: (whom) => [
    `gave the Ghouls ${whom}, for whom a friend was waiting up`,
    `took ${whom} below, knowing whose door would go unknocked`,
  ],
  sacrificed: (whom) => [
    `fed ${whom} to the Ghouls, and took careful notes`,
    `paid the Ghouls with ${whom}, and slept soundly enough`,
  ],
  gaveUp: (whom) => [
    `called ${whom} out of the dark, then handed that voice back to buy a little time`,
    `promised ${whom} the world of the living, and gave way at the first knock`,
  ],
  saved: (whom) => [`would not let go of ${whom}`, `went back for ${whom}, when it was plainly too late`],
  shielded: (whom) => [
    `stepped into the grip that was meant for ${whom}`,
    `prised a Jailer's hand off ${whom}, and let it close on their own arm`,
  ],
  raised: (whom) => [`made ${whom} get up and breathe again`, `fetched ${whom} back from the grave, unasked`],
  gave: (whom) => [
    `put what they had spent a life learning into the hands of ${whom}`,
    `told ${whom} their best secrets, quickly, with the cold at their back`,
  ],
  took: (whom) => [
    `found ${whom} past resisting, and helped themselves`,
    `knelt by ${whom} as if to help, and rose knowing more`,
  ],
  threw: (whom) => [
    `threw ${whom} to the Jailers, and gained six seconds by it`,
    `pushed ${whom} into the white, and did not watch`,
  ],
  framed: (whom) => [`wiped their own Scent off on ${whom}, smiling`, `saw to it that the trail led to ${whom}`],
  blessed: (whom) => [
    `reached back through the Veil, once, to steady ${whom}`,
    `spent their one whisper from beyond on helping ${whom}`,
  ],
  cursed: (whom) => [
    `reached back through the Veil, once, to trip ${whom}`,
    `spent their one whisper from beyond on spiting ${whom}`,
  ],
};

/** What was done to them, the weightiest first. */
const SUFFERED: Partial<Record<DeedKind, (by: string) => string>> = {
  threw: (by) => `The last thing that they felt in this world was a push from ${by}.`,
  sacrificed: (by) => `It was ${by} who held the lamp on the way down.`,
  shielded: (by) => `When a hand came for them, it found ${by} in the way.`,
  saved: (by) => `They had ${by} to thank for the time that was left.`,
  raised: (by) => `They had died once already, until ${by} objected.`,
  took: (by) => `Part of what they knew left with ${by}.`,
  gave: (by) => `Part of what they knew was a gift from ${by}.`,
  framed: (by) => `Not all of the Scent on them was their own: some had come from ${by}.`,
};

const NUMBERS = ["", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const spelt = (count: number): string => NUMBERS[count] ?? `${count}`;

function namesIn(deeds: readonly Deed[]): string {
  const named = deeds
    .filter(({ whom }) => whom)
    .map(({ whom, times }) => (whom === "a stranger" && times > 1 ? `${spelt(times)} strangers` : whom));
  const others = deeds.reduce((sum, { whom, times }) => sum + (whom ? 0 : times), 0);
  return listed([...new Set(named), ...(others > 0 ? [`${spelt(others)} more`] : [])]);
}

const UNMARKED = [
  "kept to the edge of the lamplight, where little was written down.",
  "betrayed no one, or no one that the record knows of.",
  "was there for all of it, and was never seen with dirty hands.",
  "owed the dead a great deal, and the living very little.",
];

/** What a Necromancer did and had done to them. The GM reads what the table reads, since that may be saved or streamed. */
export function storyOf(view: View, { id, name, order }: Fate): string {
  const told = (deeds: readonly Deed[]): Deed[] => deeds.filter((it) => isTold(view, it));
  const own = told(deedsOf(view, id));
  const done = DEEDS.flatMap((kind) => {
    const deeds = own.filter((it) => it.kind === kind);
    return deeds.length > 0 ? DONE[kind](namesIn(deeds))[order % 2 ? 0 : 1] : [];
  }).map((clause, index) => `${index % 3 === 0 ? name : index % 3 === 1 ? "They" : "And they"} ${clause}.`);
  const others = told(Object.values(view.deeds).filter(({ other }) => other === id));
  const suffered = Object.entries(SUFFERED).flatMap(([kind, words]) => {
    const doers = others.flatMap((it) => (it.kind === kind && view.fates[it.by]?.name) || []);
    return doers.length > 0 ? words(listed([...new Set(doers)].sort())) : [];
  });
  const opening = done.length > 0 ? done : [`${name} ${UNMARKED[order % UNMARKED.length]}`];
  return [...opening, ...suffered.slice(0, 2).reverse()].join(" ");
}

/** "Taken · Defeat". */
export const standingOf = ({ fate }: Fate): string =>
  [FATE_WORDS[fate].title, FATE_WORDS[fate].verdict].filter(Boolean).join(" · ");

export const reclaimedIn = (fates: readonly Fate[]): string => {
  const names = fates.filter(({ fate }) => fate === "reclaimed").map(({ name }) => name);
  return names.length > 0 ? `Taken back among the dead: ${listed(names)}.` : "";
};
