import * as z from "zod";
import { command } from "../../engine/command.ts";
import { refuse } from "../../engine/refusal.ts";
import { creatureId } from "../../engine/values.ts";
import { findSorcerer, patchWill } from "./pool.ts";
import { ATTRIBUTES, willNumbers } from "./records.ts";

/** W1. The starting values go in any order, until the first roll. */
export const swapAttributes = command({
  shape: z.object({ creature: creatureId, first: z.enum(ATTRIBUTES), second: z.enum(ATTRIBUTES) }),
  by: "seated",
  plan(view, { creature, first, second }, sender) {
    const { sorcerer, will } = findSorcerer(view, sender, creature);
    if (will.tried && sender.role !== "gm") refuse("After the first roll, only the GM can change an Attribute.");
    return { sorcerer, swapped: { [first]: will[second], [second]: will[first] } };
  },
  apply: (play, { sorcerer, swapped }) => patchWill(play, sorcerer.id, swapped),
  label: ({ sorcerer }) => `arranging ${sorcerer.name}'s Attributes`,
});

export const editWill = command({
  shape: willNumbers.partial().extend({ creature: creatureId }),
  by: "gm",
  plan(view, { creature, ...numbers }, sender) {
    const { mostDots } = view.ruleset.the.will;
    const { sorcerer } = findSorcerer(view, sender, creature);
    if ([...ATTRIBUTES, "sagacity" as const].some((trait) => (numbers[trait] ?? 0) > mostDots))
      refuse(`An Attribute or Sagacity is at most ${mostDots} at this table.`);
    return { sorcerer, numbers };
  },
  apply: (play, { sorcerer, numbers }) => patchWill(play, sorcerer.id, numbers),
  label: ({ sorcerer }) => `editing ${sorcerer.name}'s Will`,
});
