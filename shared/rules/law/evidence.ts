import * as z from "zod";
import type { Audience } from "../../engine/chronicle.ts";
import { command } from "../../engine/command.ts";
import type { Game, View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, creatureId, idShape, type SceneId } from "../../engine/values.ts";
import { witnessesOf } from "../creatures/witnesses.ts";
import { isByTheBook } from "../effects/house.ts";
import { findProfile } from "../necromancer/papers.ts";
import { livingNecromancers } from "../necromancer/roster.ts";
import type { Person } from "../people/records.ts";
import { confidantsOf } from "../table/control.ts";
import { asCount } from "../thresholds/limits.ts";
import { today } from "../time/calendar.ts";
import { type Evidence, type LastingTrace, MAX_EVIDENCE, type Trace } from "./records.ts";

/** Who knows of a crime: everyone, or else only the `party`. */
export interface Circle {
  readonly concealed: boolean;
  readonly party: readonly CreatureId[];
  readonly place: string;
}

/** The Necromancers who are in a scene. What they do is concealed unless every player is watching. */
export function circleIn(game: Game, scene: SceneId | null): Circle {
  return {
    concealed: !witnessesOf(game, scene).includes("players"),
    party: livingNecromancers(game).flatMap((it) => (it.scene === scene ? it.id : [])),
    place: (scene && game.scenes[scene]?.name) || "",
  };
}

export const filedIn = (view: View): Evidence[] =>
  Object.values(view.evidence).sort((a, b) => a.day - b.day || (a.id < b.id ? -1 : 1));

export const countedIn = (view: View): Evidence[] => filedIn(view).filter(({ hushed }) => !hushed);

export const findEvidence = (view: View, id: string): Evidence =>
  view.evidence[id] ?? refuse("That is not in the Law's file.");

export const traceOf = ({ sort, names, what }: Trace): Trace => ({ sort, names, what });

export const isKnownTo = ({ open, insiders, hushed }: Evidence, id: CreatureId): boolean =>
  !hushed && (open || insiders.some((it) => it.id === id));

/** Where a Necromancer who knows of it takes it to point. */
export function pointsFor({ insiders, rumoured }: Evidence, id: CreatureId): CreatureId | null {
  const own = insiders.find((it) => it.id === id);
  return own ? own.points : rumoured;
}

/** A Necromancer learns of it, and of where it points now. */
export function confide(play: Play, id: string, learner: CreatureId, framed = false): void {
  const { insiders, points } = play.get("evidence", id);
  const others = insiders.filter((it) => it.id !== learner);
  play.patch("evidence", id, { insiders: [...others, { id: learner, points, framed }] });
}

const knowers = (view: View, ids: readonly CreatureId[]): Audience => [
  ...new Set(["gm" as const, ...ids.flatMap((id) => confidantsOf(view, id))]),
];

interface Counted {
  readonly what?: string;
  readonly victim?: string;
  readonly trace?: Trace;
  readonly party?: readonly CreatureId[];
  readonly again?: boolean;
}

/** The audience is not told what the Law has, since it may come of something that was not aired. */
export function moveCount(play: Play, by: number, secret: boolean, told: Counted = {}): void {
  const { what = "", victim = "", trace = null, party = [], again = false } = told;
  const field = secret ? "secretCrimes" : "crimes";
  play.patch("law", "the", { [field]: asCount(play.game.law.the[field] + by) });
  const entry = { kind: "crimeRecorded", by, what, victim, secret, trace, again } as const;
  play.tell(entry, secret ? knowers(play.game, party) : ["gm", "players"]);
  if (!secret) play.tell({ ...entry, trace: null, what: by > 0 && !again ? what : "" }, ["watchers"]);
}

/** Counts or uncounts what is filed, and tells those who know of it. */
export function weigh(play: Play, it: Evidence, by: 1 | -1, again = false): void {
  const party = it.insiders.map(({ id }) => id);
  moveCount(play, by, !it.open, { what: it.what, trace: traceOf(it), party, again });
}

/** T3 and H3. By the book it is only counted. */
export function fileCrime(play: Play, given: Partial<LastingTrace>, points: CreatureId | null, circle: Circle): void {
  const { sort = "other", names = [], people = [], what = "" } = given;
  const { concealed, party, place } = circle;
  const { game } = play;
  if (isByTheBook(game) || Object.keys(game.evidence).length >= MAX_EVIDENCE) {
    moveCount(play, 1, concealed, { what });
    return;
  }
  const filed: Evidence = {
    ...{ id: play.newId("proof"), sort, names, people, what, place, day: today(game), points },
    ...{ open: !concealed, rumoured: concealed ? null : points, framedBy: null, hushed: false },
    insiders: concealed ? party.map((id) => ({ id, points, framed: false })) : [],
  };
  play.put("evidence", filed);
  weigh(play, filed, 1);
}

/** H1. The file calls a person by the name that they have now. */
export function renameInFile(play: Play, { id, name }: Person): void {
  const isIn = ({ people }: LastingTrace): boolean => people.includes(id);
  const renamed = ({ names, people }: LastingTrace) => ({
    names: names.map((old, index) => (people[index] === id ? name : old)),
  });
  play.patchEach("evidence", filedIn(play.game).filter(isIn), renamed);
  const { questions } = play.game.law.the;
  if (!questions.some(({ traces }) => traces.some(isIn))) return;
  play.patch("law", "the", {
    questions: questions.map((it) => ({ ...it, traces: it.traces.map((one) => ({ ...one, ...renamed(one) })) })),
  });
}

export function destroyEvidence(play: Play, it: Evidence): void {
  play.remove("evidence", it.id);
  if (!it.hushed) weigh(play, it, -1);
}

export function hushEvidence(play: Play, it: Evidence): void {
  play.patch("evidence", it.id, { hushed: true });
  weigh(play, it, -1);
}

/** Nobody but the one who turns it learns of the change. */
export function turnEvidence(play: Play, { id }: Evidence, by: CreatureId, points: CreatureId): void {
  play.patch("evidence", id, { points, framedBy: by });
  confide(play, id, by, true);
}

/** The living Necromancer whom most of the evidence points at, or else the Pontiff, or else anyone. */
export function suspectIn(view: View): CreatureId | null {
  const counted = countedIn(view);
  const weight = (id: CreatureId): number =>
    counted.reduce((sum, it) => sum + (it.points === id ? 2 + Number(it.framedBy !== null) / 2 : 0), 0) +
    Number(view.cult.the.pontiff === id) / 4;
  const members = livingNecromancers(view).flatMap(({ id, hidden }) => (hidden ? [] : id));
  return members.sort((a, b) => weight(b) - weight(a))[0] ?? null;
}

/** The GM's own word on where it points. Those who know of it learn of the change, unless it has been turned. */
export const pointEvidence = command({
  shape: z.object({ evidence: idShape, at: creatureId.nullable() }),
  by: "gm",
  plan: (view, { evidence, at }) => ({
    old: findEvidence(view, evidence),
    points: at && findProfile(view, at).id,
  }),
  apply(play, { old, points }) {
    play.patch("evidence", old.id, { points });
    if (old.framedBy) return;
    const insiders = old.insiders.map(({ id }) => ({ id, points, framed: false }));
    play.patch("evidence", old.id, { rumoured: old.open ? points : null, insiders });
  },
  label: () => "the change to the evidence",
});

export const buyOffEvidence = command({
  shape: z.object({ evidence: idShape }),
  by: "gm",
  plan(view, { evidence }) {
    const found = findEvidence(view, evidence);
    return found.hushed ? refuse("That has been bought off already.") : found;
  },
  apply: hushEvidence,
  label: () => "buying off the evidence",
});

/** A Necromancer learns what the Law has against them. */
export function showAgainst(play: Play, suspect: CreatureId, against: readonly Evidence[]): void {
  for (const { id } of against) confide(play, id, suspect);
  const told = { suspect: play.get("profiles", suspect).name, traces: against.map(traceOf) };
  if (against.length > 0) play.tell({ kind: "evidenceShown", ...told }, confidantsOf(play.game, suspect));
}

export const warnOfEvidence = command({
  shape: z.object({ evidence: idShape }),
  by: "gm",
  plan(view, { evidence }) {
    const found = findEvidence(view, evidence);
    if (found.hushed) refuse("That has been bought off.");
    const { id, name } = findProfile(view, found.points ?? refuse("It points at nobody."));
    return isKnownTo(found, id) && pointsFor(found, id) === id ? refuse(`${name} knows of it.`) : { found, id, name };
  },
  apply: (play, { found, id }) => showAgainst(play, id, [found]),
  label: ({ name }) => `the warning to ${name}`,
});
