import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { creatureId, idShape, line, whole } from "../../engine/values.ts";
import type { Creature } from "../creatures/records.ts";
import { keepersOf, who } from "../creatures/witnesses.ts";
import { bestAttribute, findSorcerer, rollPool, willOf } from "./pool.ts";
import { ATTRIBUTES, type Attribute, type Trial } from "./records.ts";

const MAX_CALLS = 5;

export function findTrial(view: View, id: string, kind?: Trial["kind"]): Trial {
  const trial = view.trials[id];
  return trial && (kind ?? trial.kind) === trial.kind ? trial : refuse("That is already settled.");
}

/** W6. Meeting the difficulty is a success. */
export function testSagacity(
  play: Play,
  sage: Creature,
  { name: about, difficulty }: Pick<Trial, "name" | "difficulty">,
  chosen: Attribute | null = null,
): boolean {
  const will = willOf(play.game, sage.id);
  const attribute = chosen ?? bestAttribute(will);
  const { dice, successes } = rollPool(play, sage.id, will[attribute] + will.sagacity);
  play.tell({ kind: "sagacityRolled", actor: who(sage), about, attribute, dice, successes, difficulty });
  return successes >= difficulty;
}

export const callSagacity = command({
  shape: z.object({ creature: creatureId, difficulty: whole(1, 20), about: line(120).default("") }),
  by: "gm",
  plan(view, { creature, difficulty, about }, sender) {
    const { sorcerer } = findSorcerer(view, sender, creature);
    const waiting = Object.values(view.trials).filter((it) => it.creature === creature && it.kind === "sagacity");
    if (waiting.length >= MAX_CALLS) refuse(`${sorcerer.name} has ${MAX_CALLS} rolls waiting already.`);
    return { sorcerer, difficulty, about };
  },
  apply(play, { sorcerer, difficulty, about: name }) {
    play.put("trials", { id: play.newId("q"), kind: "sagacity", creature: sorcerer.id, ritual: "", name, difficulty });
  },
  label: ({ sorcerer }) => `calling on ${sorcerer.name}'s Sagacity`,
});

export const rollSagacity = command({
  shape: z.object({ trial: idShape, attribute: z.enum(ATTRIBUTES).nullable().default(null) }),
  by: "seated",
  plan(view, { trial: id, attribute }, sender) {
    const trial = findTrial(view, id, "sagacity");
    return { trial, attribute, ...findSorcerer(view, sender, trial.creature) };
  },
  apply(play, { trial, sorcerer, attribute }) {
    play.remove("trials", trial.id);
    testSagacity(play, sorcerer, trial, attribute);
  },
  label: ({ sorcerer }) => `${sorcerer.name}'s Sagacity roll`,
});

/** The GM denies a claim or takes back a call. A player can withdraw their own claim. */
export const dropTrial = command({
  shape: z.object({ trial: idShape }),
  by: "seated",
  plan(view, { trial: id }, sender) {
    const trial = findTrial(view, id);
    return trial.kind === "ritual" || sender.role === "gm" ? trial : refuse("Only the GM can take back that call.");
  },
  apply(play, { id, kind, creature, name }) {
    play.remove("trials", id);
    if (kind !== "ritual" || play.sender.role !== "gm") return;
    const actor = who(play.get("creatures", creature));
    play.tell({ kind: "ritualSettled", actor, name, will: null, taboo: "" }, keepersOf(play.game, creature));
  },
  label: ({ name }) => `setting aside ${name || "a Sagacity roll"}`,
});
