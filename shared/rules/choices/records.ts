import * as z from "zod";
import { many } from "../../engine/collection.ts";
import { creatureId, idShape, line, sceneId, seatId, whole } from "../../engine/values.ts";
import { MAX_POLL_OPTIONS, poll } from "../broadcast/records.ts";
import { effectList } from "../effects/effect.ts";
import { occasion } from "../effects/run.ts";

export const MAX_OPTIONS = MAX_POLL_OPTIONS;
/** Prepared in one scene. */
export const MAX_CHOICES = 30;
export const MAX_OPEN_CHOICES = 50;

export const optionIndex = whole(0, MAX_OPTIONS - 1);

const option = z.object({
  label: poll.shape.options.element,
  /** Its price, in words that whoever chooses may read. */
  note: line(200).default(""),
  effects: effectList.default([]),
});

/** A choice apart from any table. */
export const choiceTerms = z.object({
  question: poll.shape.question,
  /** The "party" is the scene's players, who vote. With "each", every creature that it falls on chooses for itself. */
  by: z.enum(["party", "each", "gm"]).default("party"),
  /** With "each": nobody else sees the choice, or how it went. */
  privately: z.boolean().default(false),
  options: z.array(option).min(1, "is empty").max(MAX_OPTIONS, `holds more than ${MAX_OPTIONS} answers`),
  /** The answer that breaks a tie, and that is taken when nobody is there to choose. */
  usual: optionIndex.default(0),
});
export type ChoiceTerms = z.infer<typeof choiceTerms>;

const choice = z.object({
  id: idShape,
  scene: sceneId,
  ...choiceTerms.shape,
  /** The answer that it was last given, on which triggers may hang (G4). */
  answered: optionIndex.nullable().default(null),
});
export type Choice = z.infer<typeof choice>;

/** What a rule offers. It hears the answer as the event `choiceMade`, with its `purpose` and the answer's `value`. */
export const offer = choiceTerms.extend({
  options: z.array(option.extend({ value: z.string().default("") })).max(MAX_OPTIONS),
  purpose: z.string().default(""),
});
export type Offer = z.input<typeof offer>;

const openChoice = z.object({
  id: idShape,
  scene: sceneId.nullable(),
  ...offer.shape,
  /** With "each", whose choice this is. */
  chooser: creatureId.nullable(),
  /** Only the GM gets it. */
  occasion: occasion.nullable(),
  ballots: z.array(z.object({ seat: seatId, option: optionIndex })),
  /** The answers that someone who has a say cannot pay for. A player gets only their own. */
  unpaid: z.array(z.object({ creature: creatureId, option: optionIndex })).default([]),
  /** The answers that won a vote and could not be paid for. Everyone is told these, but not who fell short. */
  refused: z.array(optionIndex).default([]),
  /** The audience's answer, while the GM may still overrule it. */
  verdict: optionIndex.nullable(),
});
export type OpenChoice = z.infer<typeof openChoice>;

export const collections = {
  /** Those that the GM has prepared. */
  choices: many(choice),
  openChoices: many(openChoice),
};
