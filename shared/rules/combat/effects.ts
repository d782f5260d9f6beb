import type { Answer } from "../../engine/question.ts";
import { cellDistance, sameCell } from "../../map/cells.ts";
import { freeCellsNear } from "../../map/paths.ts";
import { bestiaryOf } from "../creatures/bestiary.ts";
import { byName, creaturesIn, isInPlay } from "../creatures/condition.ts";
import { type Creature, MAX_CREATURES_PER_SCENE, type Side } from "../creatures/records.ts";
import { spawnAll } from "../creatures/spawn.ts";
import { who } from "../creatures/witnesses.ts";
import type { EffectOf } from "../effects/effect.ts";
import { effectRule } from "../effects/run.ts";
import { addCombatants, endEncounter, startEncounter } from "./encounter.ts";
import { harm, heal } from "./harm.ts";
import { push } from "./push.ts";

const MAX_WARDS = 99;

const idsOf = (creatures: readonly Creature[]) => creatures.map(({ id }) => id);

const harms = effectRule("harm", (play, { amount, blow }, { on, source, because, occasion }) => {
  const isDisaster = occasion.cause.kind === "disaster";
  const dealt = isDisaster ? ({ cause: "disaster" } as const) : { by: source?.id, because };
  harm(play, idsOf(on), { damage: amount, source: blow ? "melee" : "spell", ...dealt });
});

/** What nobody aimed passes over the unhurt without a word. */
const heals = effectRule("heal", (play, { amount }, { on, source, because }) => {
  const patients = on.filter((it) => source || it.state !== "up" || it.endurance < it.maxEndurance);
  heal(play, idsOf(patients), amount, { by: source?.id, because });
});

/** Those in front go first, so that nobody is stopped by one who is about to move. */
const pushes = effectRule("push", (play, { feet, pull }, { on, source, origin, scene, because }) => {
  const lead = (it: Creature): number => cellDistance(origin, it) * (pull ? -1 : 1);
  for (const { id } of on.toSorted((a, b) => lead(b) - lead(a))) {
    const creature = play.game.creatures[id];
    if (!creature || creature.scene !== scene) continue;
    const from = sameCell(origin, creature) ? (source ?? origin) : origin;
    push(play, id, { from, feet, pull }, source, because);
  }
});

const wards = effectRule("ward", (play, { amount }, { on, because }) => {
  play.patchEach("creatures", on, (it) => ({ wards: Math.min(MAX_WARDS, it.wards + amount) }));
  for (const it of because ? on : []) play.tell({ kind: "warded", target: who(it), blocks: amount, because });
});

function sideOf({ side }: EffectOf<"bring">, caller: Creature | undefined): Side | undefined {
  if (side === "allies") return caller?.side;
  if (side === "foes") return caller?.side === "outsiders" ? "ghouls" : "outsiders";
  return side ?? undefined;
}

const brings = effectRule("bring", (play, effect, { scene, origin, source, on, because }) => {
  const { creature: kind, name, face, endurance } = effect;
  if (!bestiaryOf(play.game).some(({ id }) => id === kind)) return;
  const count = Math.min(effect.count, MAX_CREATURES_PER_SCENE - creaturesIn(play.game, scene).length);
  const near = effect.on === "source" && source ? source : origin;
  const cells = scene ? freeCellsNear(play.game, scene, near, Math.max(0, count)) : [];
  const side = sideOf(effect, source ?? on[0]);
  const overrides = {
    ...(side && { side }),
    ...(name && { name }),
    ...(face && { face }),
    ...(endurance && { maxEndurance: endurance }),
  };
  const ids = spawnAll(
    play,
    scene,
    cells.map((at) => ({ kind, at, overrides })),
  );
  for (const id of ids) play.tell({ kind: "brought", actor: who(play.get("creatures", id)), because });
  addCombatants(play, scene, ids);
});

const fights = effectRule("fight", (play, { end }, { scene }) => {
  if (!scene) return;
  if (end) return endEncounter(play, scene);
  const fighters = creaturesIn(play.game, scene).filter((it) => isInPlay(it) && !it.bound);
  if (play.game.turns[scene] || fighters.length === 0) return;
  startEncounter(play, scene, idsOf(fighters.sort(byName)), { initiative: "ask", grouped: true });
});

export const EFFECT_RULES: readonly Answer[] = [harms, heals, pushes, wards, brings, fights];
