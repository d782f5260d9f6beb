import * as z from "zod";
import { EVERYONE, GM_ONLY } from "../../engine/chronicle.ts";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { idShape, line, sceneId } from "../../engine/values.ts";
import { addCombatants } from "../combat/encounter.ts";
import { checkRoomForCreatures, spawnAll } from "../creatures/spawn.ts";
import { effectRule } from "../effects/run.ts";
import { thresholdsOf } from "../necromancer/goals.ts";
import { livingNecromancers } from "../necromancer/roster.ts";
import { findScene } from "../scenes/scenes.ts";
import { arrivalCells } from "../scenes/travel.ts";
import { asCount } from "../thresholds/limits.ts";
import { haltAdvance } from "../time/halt.ts";
import { MAX_QUESTIONS } from "./records.ts";

export const lawCount = (view: View): number => view.law.the.crimes + view.law.the.secretCrimes;

/** T3. At the Threshold the GM is offered a raid, and the count starts again. */
export function rouseLaw(play: Play): void {
  if (lawCount(play.game) < thresholdsOf(play.game).law) return;
  play.patch("law", "the", { crimes: 0, secretCrimes: 0, raidOffered: true });
  play.tell({ kind: "lawRoused" });
  haltAdvance(play, "law");
}

function countCrimes(play: Play, by: number, what: string, secret: boolean, victim = ""): void {
  const field = secret ? "secretCrimes" : "crimes";
  play.patch("law", "the", { [field]: asCount(play.game.law.the[field] + by) });
  play.tell({ kind: "crimeRecorded", by, what, victim, secret }, secret ? GM_ONLY : EVERYONE);
  rouseLaw(play);
}

export function heedCrimes(play: Play, event: GameEvent): void {
  if (event.type === "magickBetrayed" && event.to === "law") countCrimes(play, event.amount, "", false);
  if (event.type === "veilTorn") play.patch("law", "the", { questions: [], raidOffered: false });
  if (event.type !== "sacrificed" || play.game.veil.the.unleashed) return;
  const question = { id: play.newId("ask"), victim: event.victim, concealed: event.concealed };
  play.patch("law", "the", { questions: [...play.game.law.the.questions, question].slice(-MAX_QUESTIONS) });
}

export const crimeEffect = effectRule("crime", (play, { what, secret }) => countCrimes(play, 1, what, secret));

export const recordCrime = command({
  shape: z.object({ what: line(120).default(""), secret: z.boolean().default(false) }),
  by: "gm",
  plan: (_view, args) => args,
  apply: (play, { what, secret }) => countCrimes(play, 1, what, secret),
  label: () => "recording a crime",
});

export const strikeCrime = command({
  shape: z.object({}),
  by: "gm",
  plan: (view) => (lawCount(view) > 0 ? view.law.the.crimes === 0 : refuse("The Law has nothing to go on.")),
  apply: (play, secret) => countCrimes(play, -1, "", secret),
  label: () => "striking out a crime",
});

/** A sacrifice that was kept from some of the cult counts in secret, or the count would give it away. */
export const answerForSacrifice = command({
  shape: z.object({ question: idShape, noticed: z.boolean() }),
  by: "gm",
  plan: (view, { question, noticed }) => ({
    ...(view.law.the.questions.find(({ id }) => id === question) ?? refuse("That has been answered already.")),
    noticed,
  }),
  apply(play, { id, victim, concealed, noticed }) {
    play.patch("law", "the", { questions: play.game.law.the.questions.filter((it) => it.id !== id) });
    if (noticed) countCrimes(play, 1, "", concealed, victim);
  },
  label: ({ victim }) => `whether ${victim} is missed`,
});

/** The bestiary kinds of those who come. */
export function raidOf(view: View): string[] {
  const { raiders, constablesEach } = view.ruleset.the.thresholds;
  const constables = constablesEach * livingNecromancers(view).length;
  return [...Array<string>(raiders).fill("raider"), ...Array<string>(constables).fill("constable")];
}

export const placeRaid = command({
  shape: z.object({ scene: sceneId }),
  by: "gm",
  plan(view, { scene }) {
    if (!view.law.the.raidOffered) refuse("The Law has not been roused.");
    const kinds = raidOf(view);
    checkRoomForCreatures(view, findScene(view, scene).id, kinds.length);
    return { scene, kinds };
  },
  apply(play, { scene, kinds }) {
    play.patch("law", "the", { raidOffered: false });
    play.tell({ kind: "raidBegun" });
    const raiders = arrivalCells(play.game, scene, kinds.length).map((at, index) => ({
      kind: kinds[index] as string,
      at,
    }));
    addCombatants(play, scene, spawnAll(play, scene, raiders));
  },
  label: () => "the raid",
});

export const waiveRaid = command({
  shape: z.object({}),
  by: "gm",
  plan: (view) => view.law.the.raidOffered || refuse("The Law has not been roused."),
  apply: (play) => void play.patch("law", "the", { raidOffered: false }),
  label: () => "doing without the raid",
});
