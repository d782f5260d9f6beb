import { recordsOf } from "../../engine/collection.ts";
import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import type { Answer } from "../../engine/question.ts";
import { attempt } from "../../engine/refusal.ts";
import type { SceneId } from "../../engine/values.ts";
import { GM } from "../../engine/viewer.ts";
import { endEncounter } from "../combat/encounter.ts";
import { creaturesIn, isInPlay } from "../creatures/condition.ts";
import { isHuman } from "../creatures/records.ts";
import { settleHunger } from "../cult/hunger.ts";
import { type Sacrifice, sacrifice } from "../cult/sacrifice.ts";
import { effectRule } from "../effects/run.ts";
import { livingRelationships } from "../necromancer/company.ts";
import { necromancersInPlay } from "../necromancer/roster.ts";
import { nameIn } from "../people/kin.ts";
import { sendToScene } from "../scenes/direct.ts";
import { partyOf } from "../scenes/travel.ts";
import { openEpilogue } from "../thresholds/epilogue.ts";
import { unleashJailers } from "../thresholds/jailers.ts";
import { DAY, now, secondsUntil } from "../time/calendar.ts";
import { passTime } from "../time/pass.ts";

/** The party brings its fallen and its dead, and leaves behind the fight and the choices of where it was. */
const cuts = effectRule("cut", (play, { scene }, { scene: from }) => {
  const { game } = play;
  const others = necromancersInPlay(game).filter((it) => it.scene === from && it.side === "cult" && !it.hidden);
  const creatures = [...new Set([...partyOf(game), ...others].map(({ id }) => id))];
  const planned = scene ? attempt(() => sendToScene.plan(game, { scene, creatures, cut: true }, GM)) : null;
  if (!planned?.ok) return;
  if (from && from !== scene) {
    play.remove("courses", from);
    endEncounter(play, from);
    play.remove("openChoices", ...recordsOf(game.openChoices).flatMap((it) => (it.scene === from ? it.id : [])));
  }
  sendToScene.apply(play, planned.value);
});

const guides = effectRule("guide", (play, { text, spell }, { scene }) => {
  if (scene && text) play.put("guides", { id: scene, text, spell });
  else if (scene) play.remove("guides", scene);
});

const renames = effectRule("rename", (play, { name, face }, { on }) => {
  const named = on.filter(({ id }) => name && !play.game.profiles[id]);
  play.patchEach("creatures", named, () => ({ name, face: face || undefined }));
});

const rests = effectRule("rest", (play, { until }) =>
  passTime(play, until === null ? DAY : secondsUntil(now(play.game), until)),
);

function victimCalled(game: Game, scene: SceneId | null, name: string): Pick<Sacrifice, "victim" | "relationship"> {
  const token = creaturesIn(game, scene).find((it) => it.name === name && isInPlay(it) && isHuman(it));
  const [relationship = null] = recordsOf(game.sheets).flatMap((sheet) =>
    livingRelationships(game, sheet)
      .filter((it) => nameIn(it.name) === name)
      .map((it) => ({ owner: sheet.id, id: it.id, name: it.name })),
  );
  return { victim: { name: name || "a stranger", creature: token?.id ?? null }, relationship };
}

/** It settles a missed week first. Whoever loses a Relationship by it makes the offering, if they take part. */
const sacrifices = effectRule("sacrifice", (play, { victim }, { on, scene }) => {
  const given = victimCalled(play.game, scene, victim);
  const party = on.map(({ id }) => id).filter((id) => play.game.sheets[id] && id !== given.victim.creature);
  const by = [given.relationship?.owner, play.game.cult.the.pontiff, ...party].find((id) => id && party.includes(id));
  if (!by) return;
  if (play.game.cult.the.starving) settleHunger.apply(play, { keepPontiff: true });
  sacrifice(play, { by, party, ...given, concealed: false });
});

const jailers = effectRule("jailers", (play) => {
  const planned = attempt(() => unleashJailers.plan(play.game, {}, GM));
  if (planned.ok) unleashJailers.apply(play, planned.value);
});

const endings = effectRule("ending", (play, { title, text, later }) => {
  if (play.game.veil.the.phase === "epilogue") return;
  play.patch("ending", "the", { title, text });
  if (later) return;
  for (const { id } of recordsOf(play.game.turns)) endEncounter(play, id);
  openEpilogue(play);
});

/** An ending is told as the epilogue opens, and forgotten as it closes. */
export function followEpilogue(play: Play, before: Game): void {
  const [was, is] = [before, play.game].map(({ veil }) => veil.the.phase === "epilogue");
  const { title, text } = play.game.ending.the;
  if (was === is || !(title || text)) return;
  if (is) play.tell({ kind: "storyEnded", title, text });
  else play.patch("ending", "the", { title: "", text: "" });
}

export const EFFECT_RULES: readonly Answer[] = [cuts, guides, renames, rests, sacrifices, jailers, endings];
