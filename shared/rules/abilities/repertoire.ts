import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { memo } from "../../engine/memo.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, idShape } from "../../engine/values.ts";
import { bestiaryOf } from "../creatures/bestiary.ts";
import { everyCreature } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { isByTheBook } from "../effects/house.ts";
import { isBuiltInMove, MOVES } from "./built-in.ts";
import {
  type Ability,
  type AbilityInput,
  MAX_ABILITIES,
  MAX_TABLE_ABILITIES,
  owner,
  type Terms,
  writtenAbility,
} from "./records.ts";

const NONE: readonly Ability[] = [];

const byOwner = (all: readonly Ability[]) => {
  const owned = new Map<string, Ability[]>();
  for (const it of all) if (!it.removed) owned.set(it.owner, [...(owned.get(it.owner) ?? []), it]);
  return owned;
};

const indexOf = memo((stored: View["abilities"]) => {
  const own = Object.values(stored)
    .filter(({ id }) => !isBuiltInMove(id))
    .sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));
  return { own: byOwner(own), all: byOwner([...MOVES.map((it) => stored[it.id] ?? it), ...own]) };
});

/** Those of a kind, or those that one creature has beside its kind's. E10 leaves out the built-in ones. */
export const abilitiesOwnedBy = (view: View, id: string): readonly Ability[] =>
  indexOf(view.abilities)[isByTheBook(view) ? "own" : "all"].get(id) ?? NONE;

export function abilitiesOf(view: View, { id, kind }: Creature): readonly Ability[] {
  const [shared, own] = [abilitiesOwnedBy(view, kind), abilitiesOwnedBy(view, id)];
  return own.length === 0 ? shared : [...shared, ...own];
}

export const abilityOf = (view: View, creature: Creature, id: string | null): Ability | undefined =>
  abilitiesOf(view, creature).find((it) => it.id === id);

export const isAction = ({ moment }: Terms): boolean => moment === "major" || moment === "minor";

/** To one creature, by its id, or to every creature of a kind. Returns the abilities' ids. */
export function giveAbilities(play: Play, to: string, ...written: AbilityInput[]): string[] {
  const given = written.map((it) => ({ ...writtenAbility.parse(it), id: play.newId("a"), owner: to, removed: false }));
  play.put("abilities", ...given);
  return given.map(({ id }) => id);
}

/** Refuses terms that contradict each other. */
export function checkTerms(it: Terms): void {
  if (it.windUp && it.moment === "death") refuse(`${it.name} cannot be wound up by one who is dead.`);
  if (it.drags && (it.area.shape !== "one" || !isAction(it) || it.windUp))
    refuse(`To drag someone off, ${it.name} must be an Action on one target that is not wound up.`);
  if (it.runUp > 0 && !isAction(it)) refuse(`${it.name} is no Action, so it cannot need a run.`);
}

const findAbility = (view: View, id: string): Ability =>
  view.abilities[id] ?? MOVES.find((it) => it.id === id) ?? refuse("There is no such ability.");

/** With no `id`, a new one. It holds at once for every creature that has it. */
export const saveAbility = command({
  shape: z.object({ id: idShape.nullable().default(null), owner, ability: writtenAbility }),
  by: "gm",
  plan(view, args) {
    const holder = view.creatures[args.owner as CreatureId] ?? bestiaryOf(view).find(({ id }) => id === args.owner);
    const before = args.id === null ? null : findAbility(view, args.id);
    if (before?.owner !== args.owner) {
      if (!holder) refuse("There is no such creature here or in the bestiary.");
      if (before && isBuiltInMove(before.id)) refuse("A built-in move stays with its kind.");
      if (abilitiesOwnedBy(view, args.owner).length >= MAX_ABILITIES)
        refuse(`${holder.name} can have at most ${MAX_ABILITIES} abilities.`);
    }
    if (!before && Object.keys(view.abilities).length >= MAX_TABLE_ABILITIES)
      refuse(`A table holds at most ${MAX_TABLE_ABILITIES} abilities.`);
    checkTerms(args.ability);
    return args;
  },
  apply: (play, { id, owner: to, ability }) =>
    play.put("abilities", { ...ability, id: id ?? play.newId("a"), owner: to, removed: false }),
  label: ({ ability }) => `the ability ${ability.name}`,
});

/** With `reset`, a built-in move goes back to its first terms instead. */
export const removeAbility = command({
  shape: z.object({ id: idShape, reset: z.boolean().default(false) }),
  by: "gm",
  plan(view, { id, reset }) {
    const found = findAbility(view, id);
    if (reset && !isBuiltInMove(id)) refuse("Only a built-in move can be reset.");
    return { found, reset };
  },
  apply(play, { found, reset }) {
    if (isBuiltInMove(found.id) && !reset) play.put("abilities", { ...found, removed: true });
    else play.remove("abilities", found.id);
  },
  label: ({ found, reset }) => `${reset ? "resetting" : "removing"} the ability ${found.name}`,
});

/** A kind's abilities outlast its entry in the bestiary for as long as a creature of that kind does. */
export function dropOwnerless(play: Play): void {
  if (Object.keys(play.game.abilities).length === 0) return;
  const owners = new Set<string>(bestiaryOf(play.game).map(({ id }) => id));
  for (const { id, kind } of everyCreature(play.game)) owners.add(id).add(kind);
  for (const collection of ["abilities", "sightings"] as const) {
    const stray = Object.values(play.game[collection]).filter((it) => !owners.has(it.owner));
    play.remove(collection, ...stray.map(({ id }) => id));
  }
}
