import * as z from "zod";
import { command } from "../../engine/command.ts";
import { refuse } from "../../engine/refusal.ts";
import { idShape } from "../../engine/values.ts";
import { isInPlay } from "../creatures/condition.ts";
import { creatureList, findCreatures, nameOfAll } from "../creatures/list.ts";
import { conditionKind, lasting } from "../effects/effect.ts";
import { endConditions, giveCondition, hasRoomFor } from "./bearing.ts";
import { findConditionKind } from "./kinds.ts";
import { MAX_CONDITIONS } from "./records.ts";

/** Given again, a condition gets the new end. */
export const setCondition = command({
  shape: lasting.extend({
    creatures: creatureList,
    condition: conditionKind,
    lasts: lasting.shape.lasts.unwrap().default("word"),
  }),
  by: "gm",
  plan(view, { creatures, condition, ...end }) {
    const kind = findConditionKind(view, condition);
    const bearers = findCreatures(view, creatures);
    for (const it of bearers) {
      if (!isInPlay(it)) refuse(`${it.name} is ${it.state}.`);
      if (it.nature === "jailer") refuse("No condition touches a Jailer.");
      if (!hasRoomFor(view, it.id, kind)) refuse(`${it.name} already has ${MAX_CONDITIONS} conditions.`);
    }
    return { kind, bearers, end };
  },
  apply(play, { kind, bearers, end }) {
    for (const { id } of bearers) giveCondition(play, id, kind, end);
  },
  label: ({ kind, bearers }) => `${kind.name} on ${nameOfAll(bearers)}`,
});

export const endCondition = command({
  shape: z.object({ condition: idShape }),
  by: "gm",
  plan: (view, { condition }) => view.conditions[condition] ?? refuse("That condition has already ended."),
  apply: (play, condition) => endConditions(play, [condition]),
  label: ({ name }) => `the end of ${name}`,
});
