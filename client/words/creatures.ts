import type { kinds } from "../../shared/rules/creatures/news.ts";
import type { Side } from "../../shared/rules/creatures/records.ts";
import type { Wording } from "./line.ts";

export const SIDE_NAMES: Record<Side, string> = {
  cult: "the cult",
  ghouls: "the Ghouls",
  outsiders: "the outsiders",
  bystanders: "the bystanders",
  veil: "the Veil",
};

export const wording: Wording<typeof kinds> = {
  changedSide: ({ actor, side }) => ({ tone: "plain", lead: actor.name, text: `sides with ${SIDE_NAMES[side]}` }),
  creatureRevealed: ({ actor }) => ({ tone: "harm", lead: actor.name, text: "comes out of hiding" }),
};
