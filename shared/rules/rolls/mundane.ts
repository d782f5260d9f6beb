import { GM_ONLY } from "../../engine/chronicle.ts";
import type { Play } from "../../engine/play.ts";
import { who } from "../creatures/witnesses.ts";
import { addModifier } from "./modifiers.ts";
import type { RollResolved } from "./news.ts";
import { EDGE } from "./odds.ts";
import type { Roll } from "./records.ts";

export const MUNDANE_OPTIONS: Roll["options"] = {
  complication: [
    { id: "failure", label: "Failure", hint: "It does not work.", succeeds: false },
    { id: "setback", label: "Setback", hint: "It works, but the next Action is at −2.", succeeds: true },
    { id: "twist", label: "Twist of Fate", hint: "It works, but the story turns against you.", succeeds: true },
  ],
  triumph: [
    { id: "insight", label: "Insight", hint: "It works, and the next Mundane roll gains +2.", succeeds: true },
    { id: "twist", label: "Twist of Fate", hint: "It works, and the story turns your way.", succeeds: true },
  ],
};

/** A6 to A8, whatever the roll was for. What a secret roll leaves behind is secret too. */
export function applyMundane(play: Play, { roll, outcome, option, success }: RollResolved): void {
  const { actor: creature, secret } = roll;
  const setback = option === "setback" || outcome === "disaster";
  const insight = option === "insight";
  const twisted = option === "twist" || outcome === "disaster";
  if (setback) addModifier(play, { creature, label: "Setback", value: -EDGE, secret });
  if (insight) addModifier(play, { creature, label: "Insight", value: EDGE, scope: "mundane", secret });
  if (outcome === "success") return;
  const twist = twisted ? (outcome === "triumph" ? "good" : "ill") : null;
  const actor = who(play.get("creatures", creature));
  play.tell({ kind: "mundaneEnded", actor, success, setback, insight, twist }, secret ? GM_ONLY : undefined);
}
