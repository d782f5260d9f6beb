import type { Game, View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import type { SceneId } from "../../engine/values.ts";
import { unlessWithheld } from "../broadcast/exhibits.ts";
import { openChoice } from "../choices/open.ts";
import type { OpenChoice } from "../choices/records.ts";
import { combatantsIn } from "../combat/order.ts";
import { creaturesIn, isAble } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { removeCreature } from "../creatures/spawn.ts";
import { witnessesOf } from "../creatures/witnesses.ts";
import type { Effect } from "../effects/effect.ts";
import { type Occasion, runEffects } from "../effects/run.ts";
import { livingNecromancers } from "../necromancer/roster.ts";
import { notePlayed } from "./offers.ts";
import type { Haunt, Haunting, HauntingTerms } from "./records.ts";

export const PURPOSE = "haunting";

export const hauntIn = (view: View, scene: SceneId | null): Haunt | undefined =>
  Object.values(view.haunts).find((it) => it.scene === scene);

/** The helpless are passed over. */
export const hauntedIn = (view: View, scene: SceneId): Creature[] =>
  livingNecromancers(view).filter((it) => it.scene === scene && isAble(it) && !it.hidden);

const choicesOf = (view: View, { scene }: Haunt): OpenChoice[] =>
  Object.values(view.openChoices).filter((it) => it.purpose === PURPOSE && it.scene === scene);

/** What is on the screens at a step. The last beat stays there through the choice. */
export function atStep({ beats, closing }: HauntingTerms, step: number): Pick<Haunt, "phase" | "step" | "text"> {
  if (step > beats.length) return { step, phase: "closing", text: closing };
  const text = (beats[step] ?? beats.at(-1))?.text ?? "";
  return { step, phase: step < beats.length ? "telling" : "choosing", text };
}

const occasionOf = (game: Game, { name, scene }: Haunt): Occasion => ({
  cause: { kind: "haunting", name },
  scene,
  targets: hauntedIn(game, scene).map(({ id }) => id),
});

function bringAbout(play: Play, haunt: Haunt, effects: readonly Effect[], given: Partial<Occasion> = {}): void {
  const before = new Set(creaturesIn(play.game, haunt.scene).map(({ id }) => id));
  runEffects(play, effects, { ...occasionOf(play.game, haunt), ...given });
  const fresh = creaturesIn(play.game, haunt.scene).filter(({ id, side }) => !before.has(id) && side === "veil");
  const now = play.game.haunts[haunt.id];
  if (now && fresh.length > 0)
    play.patch("haunts", now.id, { brought: [...now.brought, ...fresh.map(({ id }) => id)] });
}

function tellOf(play: Play, { id, scene, name, text, step }: Haunt): void {
  const audience = unlessWithheld(play.game, id, witnessesOf(play.game, scene));
  if (text) play.tell({ kind: "haunted", name, text, begins: step === 0 }, audience);
}

function playStep(play: Play, haunt: Haunt): void {
  const { script, step, phase } = haunt;
  if (!script) return;
  if (phase === "choosing") {
    const options = script.choice.options.map((it, index) => ({ ...it, value: `${index}` }));
    openChoice(play, { ...script.choice, options, purpose: PURPOSE }, occasionOf(play.game, haunt));
  } else {
    tellOf(play, haunt);
    bringAbout(play, haunt, script.beats[step]?.effects ?? []);
  }
}

export function beginHaunt(play: Play, { id, ...script }: Haunting, scene: SceneId): void {
  const { name, look, sound, beats } = script;
  const haunt: Haunt = {
    ...{ id: play.newId("haunt"), scene, name, look, sound, script, beats: beats.length },
    ...{ ...atStep(script, 0), hasFought: false, brought: [] },
  };
  notePlayed(play, id);
  play.put("haunts", haunt);
  playStep(play, haunt);
  joinFight(play, scene);
}

export function joinFight(play: Play, scene: SceneId): void {
  const haunt = hauntIn(play.game, scene);
  if (!haunt?.script || haunt.hasFought || haunt.phase === "closing" || !play.game.turns[scene]) return;
  play.patch("haunts", haunt.id, { hasFought: true });
  const [origin] = hauntedIn(play.game, scene);
  bringAbout(play, haunt, haunt.script.inFight, { origin, targets: combatantsIn(play.game, scene) });
}

export function endHaunt(play: Play, haunt: Haunt): void {
  play.remove("openChoices", ...choicesOf(play.game, haunt).map(({ id }) => id));
  play.remove("haunts", haunt.id);
  removeCreature(play, ...haunt.brought.filter((id) => play.game.creatures[id]));
}

export function stepHaunt(play: Play, haunt: Haunt): void {
  const next = haunt.script && haunt.phase !== "closing" && atStep(haunt.script, haunt.step + 1);
  if (next) playStep(play, play.patch("haunts", haunt.id, next));
  else endHaunt(play, haunt);
}

/** What the party's answer tells the scene is the haunting's last word. */
export function closeWithAnswer(play: Play, haunt: Haunt, option: number): void {
  const { script } = haunt;
  const told = script?.choice.options[option]?.effects.find((it) => it.kind === "tell" && !it.privately);
  if (script && told?.kind === "tell")
    play.patch("haunts", haunt.id, { ...atStep(script, haunt.step + 1), text: told.text });
}

export function settleHaunts(play: Play): void {
  for (const id in play.game.haunts) {
    const haunt = play.game.haunts[id];
    if (!haunt) continue;
    if (!play.game.scenes[haunt.scene] || play.game.veil.the.phase !== "whole") endHaunt(play, haunt);
    else if (haunt.phase === "choosing" && choicesOf(play.game, haunt).length === 0) stepHaunt(play, haunt);
  }
}
