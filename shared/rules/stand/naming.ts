import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, creatureId } from "../../engine/values.ts";
import { isDark } from "../broadcast/on-air.ts";
import { handToAudience } from "../choices/audience.ts";
import { openChoice } from "../choices/open.ts";
import { MAX_OPTIONS, type OpenChoice } from "../choices/records.ts";
import { findCreature } from "../creatures/find.ts";
import { isSeen } from "../creatures/seen.ts";
import { who } from "../creatures/witnesses.ts";
import { gripBy } from "./holds.ts";
import { pursuitOf, quarryIn } from "./quarry.ts";

const PURPOSE = "quarry ";

const askedAbout = (view: View, jailer: CreatureId): OpenChoice | undefined =>
  Object.values(view.openChoices).find(({ purpose }) => purpose === PURPOSE + jailer);

export const isAskedAbout = (view: View, jailer: CreatureId): boolean => askedAbout(view, jailer) !== undefined;

/** Asks the GM whom a Jailer hunts next, or with `audience` the spectators. The Jailer waits for the answer. */
export const offerQuarry = command({
  shape: z.object({ jailer: creatureId, audience: z.boolean().default(false) }),
  by: "gm",
  plan(view, { jailer: id, audience }) {
    const jailer = findCreature(view, id);
    if (view.veil.the.phase !== "stand" || jailer.nature !== "jailer" || !view.combatants[id])
      refuse(`${jailer.name} is no Jailer in a last stand.`);
    if (gripBy(view, id)) refuse(`${jailer.name} has hold of someone already.`);
    if (isAskedAbout(view, id)) refuse("That has been asked already.");
    if (audience && isDark(view)) refuse("The audience cannot see the table just now.");
    if (audience && view.broadcast.the.poll) refuse("Close the open poll first.");
    const among = quarryIn(view, jailer.scene).filter((it) => isSeen(view, it));
    return among.length > 1 ? { jailer, among, audience } : refuse("There is only one left to hunt.");
  },
  apply(play, { jailer, among, audience }) {
    const question = `Whom does ${jailer.name.replace(/^The /, "the ")} hunt next?`;
    const options = among.slice(0, MAX_OPTIONS).map(({ id, name }) => ({ label: name, value: id }));
    const quarry = pursuitOf(play.game, jailer)?.quarry;
    const usual = Math.max(
      0,
      options.findIndex(({ value }) => value === quarry),
    );
    const occasion = { cause: { kind: "gm", name: jailer.name }, scene: jailer.scene, targets: [] } as const;
    openChoice(play, { question, by: "gm", options, usual, purpose: PURPOSE + jailer.id }, occasion);
    const choice = askedAbout(play.game, jailer.id)?.id;
    if (audience && choice) handToAudience.apply(play, handToAudience.plan(play.game, { choice }, play.sender));
  },
  label: ({ jailer }) => `asking whom ${jailer.name} hunts`,
});

export function heedNaming(play: Play, event: GameEvent): void {
  if (event.type !== "choiceMade" || !event.purpose.startsWith(PURPOSE)) return;
  const jailer = play.game.creatures[event.purpose.slice(PURPOSE.length) as CreatureId];
  const pursuit = jailer && pursuitOf(play.game, jailer);
  const quarry = quarryIn(play.game, event.scene).find(({ id }) => id === event.value);
  if (!pursuit || !quarry) return;
  play.put("jailers", { ...pursuit, quarry: quarry.id, named: true });
  play.tell({ kind: "quarryHunted", target: who(quarry) });
}

/** A question goes with its Jailer's fight. */
export function dropNamings(play: Play): void {
  const { openChoices, combatants } = play.game;
  const stale = Object.values(openChoices).filter(
    ({ purpose }) => purpose.startsWith(PURPOSE) && !(purpose.slice(PURPOSE.length) in combatants),
  );
  play.remove("openChoices", ...stale.map(({ id }) => id));
}
