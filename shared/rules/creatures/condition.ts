import { recordsOf } from "../../engine/collection.ts";
import type { View } from "../../engine/game.ts";
import { latest } from "../../engine/latest.ts";
import { memo } from "../../engine/memo.ts";
import { isJoined, partAt, partsBy } from "../../engine/per-scene.ts";
import type { CreatureId, SceneId } from "../../engine/values.ts";
import { type Creature, homeOfCreature } from "./records.ts";

export const isInPlay = ({ state }: Creature): boolean => state !== "dead" && state !== "gone";

/** Awake, free and in its own body. */
export const isAble = (creature: Creature): boolean =>
  creature.state === "up" && !creature.bound && !creature.entranced && creature.carrier === null;

export const isHelpless = (creature: Creature): boolean => isInPlay(creature) && !isAble(creature);

/** Matter is nothing to it: it passes through walls and bodies, and no weapon touches it. */
export const isBodiless = ({ nature }: Creature): boolean =>
  nature === "spirit" || nature === "astral" || nature === "jailer";

/** Bystanders are nobody's foes, though anyone may attack them. */
export const areFoes = (a: Creature, b: Creature): boolean =>
  a.side !== b.side && a.side !== "bystanders" && b.side !== "bystanders";

/** Whether two of these could still fight each other. */
export function hasFoes(creatures: readonly Creature[]): boolean {
  const able = creatures.filter(isAble);
  const first = able.find(({ side }) => side !== "bystanders");
  return first !== undefined && able.some((other) => areFoes(first, other));
}

/** Why a creature cannot act, or null when it can. */
export function whyUnable(creature: Creature): string | null {
  if (isAble(creature)) return null;
  const { name, state, bound, entranced } = creature;
  if (state === "gone") return `${name} has left play.`;
  if (state !== "up") return `${name} is ${state}.`;
  return `${name} is ${bound ? "bound" : entranced ? "away in the Astral Realm" : "being carried"}.`;
}

const indexOf = memo((creatures: View["creatures"]) => {
  const all: readonly Creature[] = recordsOf(creatures);
  const scenes = new Map<SceneId | null, Creature[]>();
  for (const creature of all) {
    if (creature.state === "gone") continue;
    const present = scenes.get(creature.scene);
    if (present) present.push(creature);
    else scenes.set(creature.scene, [creature]);
  }
  return { all, scenes };
});

const NOBODY: readonly Creature[] = [];

const presentIn = (creatures: View["creatures"], scene: SceneId | null): readonly Creature[] =>
  indexOf(creatures).scenes.get(scene) ?? NOBODY;

const packWith = latest((pack: readonly Creature[], ...others: Creature[]) => [...others, ...pack]);

function presentInParts(creatures: View["creatures"], scene: SceneId | null): readonly Creature[] {
  const others = presentIn(partAt(creatures, null, homeOfCreature), scene);
  const pack = scene ? presentIn(partAt(creatures, scene, homeOfCreature), scene) : NOBODY;
  if (pack === NOBODY || others === NOBODY) return pack === NOBODY ? others : pack;
  return packWith(pack, ...others);
}

const allInParts = memo((creatures: View["creatures"]) =>
  NOBODY.concat(...[...partsBy(creatures, homeOfCreature).values()].map((part) => indexOf(part).all)),
);

/** In no set order. It costs the whole campaign, so a hook that runs at each step does without. */
export const everyCreature = ({ creatures }: Pick<View, "creatures">): readonly Creature[] =>
  isJoined(creatures) ? allInParts(creatures) : indexOf(creatures).all;

/** At least all who have no home: every Necromancer, Jailer, servant, load and captive. */
export const creaturesAtLarge = ({ creatures }: Pick<View, "creatures">): readonly Creature[] =>
  indexOf(isJoined(creatures) ? partAt(creatures, null, homeOfCreature) : creatures).all;

/** Every token in a scene, corpses too, in no set order. */
export const creaturesIn = ({ creatures }: View, scene: SceneId | null): readonly Creature[] =>
  isJoined(creatures) ? presentInParts(creatures, scene) : presentIn(creatures, scene);

export const loadOf = (view: View, carrier: CreatureId): Creature | undefined =>
  creaturesIn(view, view.creatures[carrier]?.scene ?? null).find((creature) => creature.carrier === carrier);

const collator = new Intl.Collator("en", { numeric: true });

/** "Feral 2" before "Feral 10", and the same order on every machine for those of one name. */
export const byName = (a: Creature, b: Creature): number => collator.compare(a.name, b.name) || (a.id < b.id ? -1 : 1);
