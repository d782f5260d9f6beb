import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { idShape, line } from "../../engine/values.ts";
import { isByTheBook } from "../effects/house.ts";
import { effectRule } from "../effects/run.ts";
import { thresholdsOf } from "../necromancer/goals.ts";
import { haltAdvance } from "../time/halt.ts";
import { circleIn, countedIn, destroyEvidence, fileCrime, findEvidence, moveCount, suspectIn } from "./evidence.ts";

export const lawCount = (view: View): number => view.law.the.crimes + view.law.the.secretCrimes;

function startAgain(play: Play, raidOffered: boolean): void {
  const { game } = play;
  play.patch("law", "the", {
    crimes: 0,
    secretCrimes: 0,
    raidOffered,
    held: false,
    visited: 0,
    wanted: suspectIn(game),
  });
  play.remove("evidence", ...Object.keys(game.evidence));
  if (!play.news.some(({ entry }) => entry.kind === "raidBegun")) play.tell({ kind: "lawRoused" });
}

/** T3. At the Threshold the GM is offered a raid, and the count starts again, with an empty file. */
export function rouseLaw(play: Play): void {
  const { game } = play;
  const { held, raidOffered, secretCrimes } = game.law.the;
  if (held && !raidOffered) startAgain(play, false);
  if (held || lawCount(game) < thresholdsOf(game).law) return;
  if (secretCrimes === 0 || isByTheBook(game)) startAgain(play, true);
  else play.patch("law", "the", { raidOffered: true, held: true, wanted: null });
  haltAdvance(play, "law");
}

const byNobody = (concealed: boolean) => ({ concealed, party: [], place: "" });

export function heedMagick(play: Play, event: GameEvent): void {
  if (event.type !== "magickBetrayed" || event.to !== "law") return;
  if (isByTheBook(play.game)) moveCount(play, event.amount, false);
  else for (let left = event.amount; left > 0; left--) fileCrime(play, { sort: "magick" }, null, byNobody(false));
  rouseLaw(play);
}

export const crimeEffect = effectRule("crime", (play, { what, secret }, { on, scene }) => {
  const points = on.find(({ id, hidden }) => id in play.game.profiles && !hidden)?.id ?? null;
  const isSeen = !secret && scene && !isByTheBook(play.game);
  fileCrime(play, { what }, points, isSeen ? circleIn(play.game, scene) : byNobody(secret));
  rouseLaw(play);
});

export const recordCrime = command({
  shape: z.object({ what: line(120).default(""), secret: z.boolean().default(false) }),
  by: "gm",
  plan: (_view, args) => args,
  apply: (play, { what, secret }) => fileCrime(play, { what }, null, byNobody(secret)),
  label: () => "recording a crime",
});

/** With no `evidence`, the latest crime that everyone knows of, or else the latest secret one. */
export const strikeCrime = command({
  shape: z.object({ evidence: idShape.optional() }),
  by: "gm",
  plan(view, { evidence }) {
    const { crimes, secretCrimes } = view.law.the;
    const secret = crimes === 0;
    if (evidence) return { secret, filed: findEvidence(view, evidence) };
    if (lawCount(view) === 0) refuse("The Law has nothing to go on.");
    const alike = countedIn(view).filter(({ open }) => open !== secret);
    return { secret, filed: alike.length < (secret ? secretCrimes : crimes) ? undefined : alike.at(-1) };
  },
  apply: (play, { secret, filed }) => (filed ? destroyEvidence(play, filed) : moveCount(play, -1, secret)),
  label: () => "striking out a crime",
});
