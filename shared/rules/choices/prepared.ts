import * as z from "zod";
import { ofScene } from "../../engine/collection.ts";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { idShape, sceneId } from "../../engine/values.ts";
import { creaturesIn, isInPlay } from "../creatures/condition.ts";
import { effectRule } from "../effects/run.ts";
import { findScene } from "../scenes/scenes.ts";
import { openChoice } from "./open.ts";
import { type Choice, choiceTerms, MAX_CHOICES, type Offer } from "./records.ts";

const findChoice = (view: View, id: string): Choice => view.choices[id] ?? refuse("That choice is no longer there.");

const offerOf = (choice: Choice): Offer => ({ ...choice, purpose: choice.id });

export const setChoice = command({
  shape: choiceTerms.extend({ scene: sceneId, choice: idShape.nullable().default(null) }),
  by: "gm",
  plan(view, { choice, ...terms }) {
    findScene(view, terms.scene);
    if (!terms.options[terms.usual]) refuse("The usual answer is not one of the answers.");
    if (!choice && ofScene(view.choices, terms.scene).length >= MAX_CHOICES)
      refuse(`A scene holds at most ${MAX_CHOICES} choices.`);
    return { id: choice && findChoice(view, choice).id, terms };
  },
  apply: (play, { id, terms }) =>
    play.put("choices", {
      id: id ?? play.newId("choice"),
      ...terms,
      answered: id ? play.get("choices", id).answered : null,
    }),
  label: ({ terms }) => `writing “${terms.question}”`,
});

export const removeChoice = command({
  shape: z.object({ choice: idShape }),
  by: "gm",
  plan: (view, { choice }) => findChoice(view, choice),
  apply: (play, { id }) => play.remove("choices", id),
  label: ({ question }) => `removing “${question}”`,
});

/** It falls on the Necromancers who are in its scene. */
export const offerChoice = command({
  shape: z.object({ choice: idShape }),
  by: "gm",
  plan(view, { choice: id }) {
    const choice = findChoice(view, id);
    const present = creaturesIn(view, choice.scene).filter((it) => it.id in view.profiles && isInPlay(it));
    if (choice.by === "each" && present.length === 0) refuse("No Necromancer is here to choose.");
    if (ofScene(view.openChoices, choice.scene).some((it) => it.question === choice.question))
      refuse("That choice is open already.");
    return { choice, targets: present.map((it) => it.id) };
  },
  apply: (play, { choice, targets }) =>
    openChoice(play, offerOf(choice), { cause: { kind: "gm", name: "" }, scene: choice.scene, targets }),
  label: ({ choice }) => `asking “${choice.question}”`,
});

export const choiceEffect = effectRule("choice", (play, { choice: id }, { occasion, on }) => {
  const choice = id && play.game.choices[id];
  if (choice) openChoice(play, offerOf(choice), { ...occasion, scene: choice.scene, targets: on.map((it) => it.id) });
});
