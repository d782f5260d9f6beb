import * as z from "zod";
import { command } from "../../engine/command.ts";
import { refuse } from "../../engine/refusal.ts";
import { creatureId, idShape, line, prose, whole } from "../../engine/values.ts";
import { findControlled, findCreature } from "../creatures/find.ts";
import { who } from "../creatures/witnesses.ts";
import { facetArgument } from "./influence.ts";
import { addModifier, modifiersOn } from "./modifiers.ts";
import { type Bonus, type Doing, ROLL_KINDS } from "./records.ts";
import { checkRoll, choosesForItself, rollPurpose } from "./roll.ts";

export const MAX_WAITING_ROLLS = 100;
export const MAX_MODIFIERS = 20;

const mundaneRoll = rollPurpose("mundane", z.object({}));

export const byTheGm = (value: number): Bonus => ({ source: value < 0 ? "penalty" : "bonus", name: "", value });
export const trying = (task: string): Doing => ({ deed: "task", about: task, onSelf: false });

export const callRoll = command({
  shape: z.object({
    creatures: z.array(creatureId).min(1, "is empty").max(50),
    task: line(120).default(""),
    stakes: prose(300).default(""),
    modifier: whole(-12, 12).default(0),
    secret: z.boolean().default(false),
    /** A6. The options that an NPC takes on this roll, in place of the table's usual ones. */
    prefer: z.partialRecord(z.enum(["complication", "triumph"]), z.string().max(60)).default({}),
  }),
  by: "gm",
  plan(view, { creatures, task, modifier, prefer: chosen, ...rest }) {
    const actors = [...new Set(creatures)].map((id) => findCreature(view, id));
    if (Object.keys(view.rolls).length + actors.length > MAX_WAITING_ROLLS) {
      refuse(`At most ${MAX_WAITING_ROLLS} rolls can wait at once.`);
    }
    const bonuses = modifier === 0 ? [] : [byTheGm(modifier)];
    const prefer = Object.entries(chosen).map(([outcome, option]) => `${outcome}:${option}`);
    return { actors, spec: { ...rest, prefer, ...trying(task), bonuses } };
  },
  apply(play, { actors, spec }) {
    const { about, stakes, bonuses, secret } = spec;
    for (const actor of actors) {
      const waits = !secret && choosesForItself(play.game, actor.id);
      if (waits) play.tell({ kind: "rollCalled", actor: who(actor), ...trying(about), stakes, bonuses });
      mundaneRoll.start(play, { ...spec, actor: actor.id, kind: "mundane", called: true }, {});
    }
  },
  label: () => "the call for a roll",
});

/** A player's own Mundane roll. Nobody called for it, so narrating it gives no Influence (A3). */
export const rollMundane = command({
  shape: z.object({ creature: creatureId, task: line(120).default(""), facet: facetArgument }),
  by: "seated",
  plan(view, { creature, task, facet }, sender) {
    const actor = findControlled(view, sender, creature);
    checkRoll(view, creature, facet);
    return { actor, task, facet };
  },
  apply: (play, { actor, task, facet }) =>
    mundaneRoll.start(play, { actor: actor.id, kind: "mundane", ...trying(task), facet }, {}),
  label: ({ actor }) => `${actor.name}'s roll`,
});

/** A5. A penalty or a bonus on the next roll of any kind. */
export const setModifier = command({
  shape: z.object({
    creature: creatureId,
    value: whole(-12, 12),
    scope: z.enum(["any", ...ROLL_KINDS]).default("any"),
  }),
  by: "gm",
  plan(view, args) {
    const { name } = findCreature(view, args.creature);
    if (args.value === 0) refuse("A modifier of 0 changes nothing.");
    if (modifiersOn(view, args.creature).length >= MAX_MODIFIERS)
      refuse(`${name} already has ${MAX_MODIFIERS} modifiers.`);
    return { name, modifier: { ...args, ...byTheGm(args.value) } };
  },
  apply: (play, { modifier }) => void addModifier(play, modifier),
  label: ({ name, modifier }) => `${name}'s ${modifier.source}`,
});

export const removeModifier = command({
  shape: z.object({ modifier: idShape }),
  by: "gm",
  plan: (view, { modifier }) => view.modifiers[modifier] ?? refuse("That modifier is already gone."),
  apply: (play, { id }) => play.remove("modifiers", id),
  label: () => "removing a modifier",
});

/** C4. The GM picks another opponent to gain from a Misstep. */
export const passModifier = command({
  shape: z.object({ modifier: idShape, creature: creatureId }),
  by: "gm",
  plan: (view, { modifier, creature }) => ({
    ...(view.modifiers[modifier] ?? refuse("That modifier is already gone.")),
    creature: findCreature(view, creature).id,
  }),
  apply: (play, modifier) => play.put("modifiers", modifier),
  label: () => "passing on a modifier",
});
