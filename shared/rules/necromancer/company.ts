import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, creatureId } from "../../engine/values.ts";
import { isFighting } from "../combat/order.ts";
import { isAble } from "../creatures/condition.ts";
import { keepersOf, who } from "../creatures/witnesses.ts";
import { beliefOf, learnOf, setFate } from "../people/fates.ts";
import { dearOne } from "../people/kin.ts";
import { today } from "../time/calendar.ts";
import { haltAdvance } from "../time/halt.ts";
import { findLivingPapers } from "./papers.ts";
import type { Relationship, Sheet } from "./records.ts";
import { changeScore } from "./scores.ts";

export const livingRelationships = (view: View, sheet: Sheet): Relationship[] =>
  sheet.relationships.filter(({ member }) => member === null || view.profiles[member]?.standing === "living");

/** A visit is how someone learns that a Relationship was sacrificed behind their back, though not by whom. */
export function discoverLosses(play: Play, id: CreatureId, sought?: Relationship["id"]): void {
  const { missing } = play.game.warren.the;
  const found = missing.filter((it) => it.owner === id && it.id === (sought ?? it.id));
  if (found.length === 0) return;
  const { relationships } = play.get("sheets", id);
  const actor = who(play.get("creatures", id));
  play.patch("warren", "the", { missing: missing.filter((it) => !found.includes(it)) });
  play.patch("sheets", id, { relationships: relationships.filter((it) => !found.some((lost) => lost.id === it.id)) });
  for (const lost of found) {
    const one = dearOne(play.game, id, lost.id);
    // A sacrifice that was stored before there were people left no mark on one.
    if (one?.fate === "alive") setFate(play, one.id, "dead");
    if (one && beliefOf(one, id) !== "dead") learnOf(play, one.id, [id], "missing");
    const { name } = relationships.find((it) => it.id === lost.id) ?? lost;
    play.tell({ kind: "relationshipMissing", actor, name }, keepersOf(play.game, id));
  }
  haltAdvance(play, "bereaved", actor.name);
}

/** N3. Does nothing for one who has had today's visit. */
export function visit(play: Play, id: CreatureId): void {
  if (play.get("sheets", id).visitedOn === today(play.game)) return;
  discoverLosses(play, id);
  const [company] = livingRelationships(play.game, play.get("sheets", id));
  if (!company) return;
  play.patch("sheets", id, { visitedOn: today(play.game) });
  changeScore(play, id, "depravity", -play.game.ruleset.the.necromancer.visitRelief, "company");
}

export const visitRelationship = command({
  shape: z.object({ creature: creatureId }),
  by: "seated",
  plan(view, { creature: id }, sender) {
    const { sheet, creature } = findLivingPapers(view, sender, id);
    const { name } = creature;
    if (livingRelationships(view, sheet).length === 0) refuse(`${name} has no living Relationship.`);
    if (sheet.visitedOn === today(view)) refuse(`${name} has had today's visit.`);
    if (sheet.depravity === 0) refuse(`${name} has no Depravity to remove.`);
    if (sender.role !== "gm" && (isFighting(view, id) || !isAble(creature)))
      refuse(`${name} has no eight hours to spare now.`);
    return { id, name };
  },
  apply: (play, { id }) => visit(play, id),
  label: ({ name }) => `${name}'s visit`,
});
