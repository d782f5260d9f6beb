import { GM_ONLY } from "../../engine/chronicle.ts";
import type { Play } from "../../engine/play.ts";
import { who } from "../creatures/witnesses.ts";
import { addModifier } from "./modifiers.ts";
import type { RollResolved } from "./news.ts";
import { EDGE } from "./odds.ts";
import { failing, type Roll, succeeding } from "./records.ts";

export const MUNDANE_OPTIONS: Roll["options"] = {
  complication: [failing("failure"), succeeding("setback"), succeeding("twist")],
  triumph: [succeeding("insight"), succeeding("twist")],
};

/** For a roll where nobody could make anything of a Twist of Fate. */
export const PLAIN_OPTIONS: Roll["options"] = {
  complication: [failing("failure"), succeeding("setback")],
  triumph: [succeeding("insight")],
};

export const twistOf = ({ outcome, option }: RollResolved): "good" | "ill" | null =>
  option === "twist" || outcome === "disaster" ? (outcome === "triumph" ? "good" : "ill") : null;

/** A6 to A8, whatever the roll was for. What a secret roll leaves behind is secret too. */
export function applyMundane(play: Play, resolved: RollResolved): void {
  const { roll, outcome, option, success } = resolved;
  const { actor: creature, secret } = roll;
  const setback = option === "setback" || outcome === "disaster";
  const insight = option === "insight";
  if (setback) addModifier(play, { creature, source: "setback", value: -EDGE, secret });
  if (insight) addModifier(play, { creature, source: "insight", value: EDGE, scope: "mundane", secret });
  if (outcome === "success") return;
  const twist = twistOf(resolved);
  const actor = who(play.get("creatures", creature));
  play.tell({ kind: "mundaneEnded", actor, success, setback, insight, twist }, secret ? GM_ONLY : undefined);
}
