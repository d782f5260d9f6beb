import type { View } from "../../shared/engine/game.ts";
import type { Icon } from "../../shared/engine/values.ts";
import type { Condition as Borne, Terms } from "../../shared/rules/conditions/records.ts";
import type { Creature } from "../../shared/rules/creatures/records.ts";
import { MINUTE, now } from "../../shared/rules/time/calendar.ts";
import { tight } from "./blanks.ts";
import { lastingText } from "./effect-entries.ts";

export interface Condition {
  readonly word: string;
  readonly icon: Icon;
  readonly tone: "harm" | "magick" | "plain";
}

/** What ails or guards a living creature. Each has a picture of its own, so that none is told by colour alone. */
export function conditionsOf(creature: Creature): Condition[] {
  const all: [boolean, string, Icon, Condition["tone"]][] = [
    [creature.state === "dying", "Dying", "gi:heart-beats", "harm"],
    [creature.state === "unconscious", "Unconscious", "gi:night-sleep", "plain"],
    [creature.bound, "Bound", "gi:manacles", "plain"],
    [creature.entranced, "Entranced", "gi:third-eye", "magick"],
    [creature.wards > 0, "Warded", "gi:magic-shield", "magick"],
    [creature.exposed > 0, "Exposed", "gi:cracked-shield", "harm"],
    [creature.hidden, "Hidden", "gi:sight-disabled", "plain"],
  ];
  return creature.state === "dead"
    ? []
    : all.flatMap(([holds, word, icon, tone]) => (holds ? { word, icon, tone } : []));
}

/** What a condition does, in short sentences. */
export function termsText({ rolls, attacked, feetPercent, takesMajor, harm, holds, secret }: Terms): string {
  const feet = { 0: "Cannot move.", 50: "Half its feet.", 100: "" }[feetPercent] ?? `${feetPercent}% of its feet.`;
  return [
    rolls !== 0 && `${tight(rolls)} on its rolls.`,
    attacked !== 0 && `Attacks on it are at ${tight(attacked)}.`,
    feet,
    takesMajor && "No Major Action.",
    harm > 0 && `${harm} damage each turn.`,
    holds && "A shove breaks the hold.",
    secret && "Secret.",
  ]
    .filter(Boolean)
    .join(" ");
}

export const conditionEnd = (view: View, { lasts, until }: Borne): string =>
  lastingText({ lasts, count: lasts === "minutes" ? Math.ceil((until - now(view)) / MINUTE) : until });

/** E2. The marks of those that were given. */
export const marksOf = (borne: readonly Borne[]): Condition[] =>
  borne.map(({ name, icon, secret }) => ({ word: name, icon, tone: secret ? "plain" : "harm" }));
