import type { Icon } from "../../shared/engine/values.ts";
import type { Creature } from "../../shared/rules/creatures/records.ts";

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
