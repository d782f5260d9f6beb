import * as z from "zod";
import { EVERYONE } from "../../engine/chronicle.ts";
import { type Cue, command } from "../../engine/command.ts";
import type { Game, View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Creature } from "../creatures/records.ts";
import { isUnheardOf } from "../creatures/secrecy.ts";
import { who } from "../creatures/witnesses.ts";
import { livingNecromancers } from "../necromancer/roster.ts";
import { runsItself } from "../table/no-gm.ts";
import { enterJailers, glide, jailersIn, nearest, quarryOf, turnVeil } from "./beats.ts";
import { openEpilogue } from "./epilogue.ts";
import { leavePlay, likenessOf } from "./fates.ts";
import { type Phase, USUAL_STAND_ROUNDS } from "./records.ts";
import { nameSenders } from "./scent.ts";

/** How long each beat stays on the screens while the event runs by itself, in milliseconds. */
const BEAT: Partial<Record<Phase, number>> = { torn: 8000, come: 7000, hunt: 4500, seized: 6000 };

export function seize(play: Play, quarry: Creature): void {
  leavePlay(play, quarry, play.game.profiles[quarry.id] ? "taken" : "reclaimed");
}

/** Takes those whom the table never knew of offstage, then brings the spotlight and the Jailers to the next quarry. */
export function findQuarry(play: Play): Creature | undefined {
  for (const it of quarryOf(play.game)) if (isUnheardOf(play.game, it)) seize(play, it);
  const [quarry] = quarryOf(play.game);
  if (!quarry?.scene || quarry.hidden) return quarry;
  play.patch("spotlight", "the", { scene: quarry.scene });
  enterJailers(play, quarry);
  return quarry;
}

function arrive(play: Play): void {
  findQuarry(play);
  turnVeil(play, "come");
  play.tell({ kind: "jailersCome" });
}

function hunt(play: Play): void {
  const quarry = findQuarry(play);
  if (!quarry) return void openEpilogue(play);
  const jailer = quarry.scene && !quarry.hidden && nearest(quarry, jailersIn(play.game, quarry.scene));
  if (jailer) glide(play, jailer, quarry);
  turnVeil(play, "hunt", { quarry: likenessOf(quarry) });
  play.tell({ kind: "quarryHunted", target: who(quarry) }, EVERYONE);
  nameSenders(play, quarry, livingNecromancers(play.game));
}

/** The quarry may have won, died or been removed while the Jailer stood over it. */
function take(play: Play): void {
  const { quarry: likeness } = play.game.veil.the;
  const quarry = quarryOf(play.game).find(({ id }) => id === likeness?.id);
  if (!quarry) return void hunt(play);
  seize(play, quarry);
  turnVeil(play, "seized", { quarry: likeness, mayStand: false });
}

/** T6. The phase changes first, so that the fights which end here do not end the stand a second time. */
export function endStand(play: Play): void {
  turnVeil(play, "come");
  play.announce({ type: "veilTorn" });
  hunt(play);
}

const NEXT: Partial<Record<Phase, (play: Play) => void>> = {
  torn: arrive,
  come: hunt,
  stand: endStand,
  hunt: take,
  seized: hunt,
};

/** The GM's word is enough: the Threshold need not be met. */
export const unleashJailers = command({
  shape: z.object({}),
  by: "gm",
  plan(view) {
    if (view.veil.the.phase === "epilogue") refuse("Close the epilogue first.");
    if (view.veil.the.phase !== "whole") refuse("The Jailers are here already.");
  },
  apply(play) {
    play.patch("veilPace", "the", { running: false });
    turnVeil(play, "torn", { unleashed: true, mayStand: true });
    play.announce({ type: "veilTorn" });
    play.tell({ kind: "veilTorn" });
  },
  label: () => "the tearing of the Veil",
});

export const advanceJailers = command({
  shape: z.object({ step: z.int() }),
  by: "gm",
  plan(view, { step }) {
    const veil = view.veil.the;
    if (!NEXT[veil.phase]) refuse("The Jailers are not here.");
    return veil.step === step ? veil.phase : refuse("The Jailers have moved on already.");
  },
  apply: (play, phase) => NEXT[phase]?.(play),
  label: () => "the Jailers' step",
});

export const paceJailers = command({
  shape: z.object({ running: z.boolean() }),
  by: "gm",
  plan: (view, args) => (NEXT[view.veil.the.phase] ? args : refuse("The Jailers are not here.")),
  apply: (play, { running }) => void play.patch("veilPace", "the", { running }),
});

/** Whether the Jailers take their steps and their turns by themselves. */
export const isRunning = (view: View): boolean => runsItself(view) || view.veilPace.the.running;

export function nextBeat(game: Game): Cue | null {
  const { phase, step, mayStand, promised } = game.veil.the;
  const afterMs = BEAT[phase];
  if (!afterMs || !isRunning(game)) return null;
  const rounds = promised || (runsItself(game) ? USUAL_STAND_ROUNDS : 0);
  const stands = phase === "come" && mayStand && rounds > 0 && quarryOf(game).some((it) => it.scene && !it.hidden);
  return { afterMs, intent: stands ? { type: "grantLastStand", rounds } : { type: "advanceJailers", step } };
}
