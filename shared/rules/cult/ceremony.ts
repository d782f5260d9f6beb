import * as z from "zod";
import { command } from "../../engine/command.ts";
import { sumOf } from "../../engine/dice.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { creatureId } from "../../engine/values.ts";
import { openName } from "../creatures/secrecy.ts";
import { freeEssence, investEssence } from "../magick/essence.ts";
import { livingNecromancers } from "../necromancer/roster.ts";
import { HOUR, now, today } from "../time/calendar.ts";
import { makeKnown } from "./beliefs.ts";
import { findCaptive } from "./captives.ts";
import { gatherGhouls } from "./ghouls.ts";
import { ghoulCount } from "./hunger.ts";
import { devour, mourn } from "./sacrifice.ts";

/** K7. With no captive, the victim is on the GM's word, as is the place's being underground. */
export const holdGhoulCeremony = command({
  shape: z.object({ captive: creatureId.nullable().default(null), waive: z.boolean().default(false) }),
  by: "gm",
  plan(view, { captive, waive }) {
    if (!view.cult.the.founded) refuse("The cult has not been founded yet.");
    if (ghoulCount(view) > 0) refuse("The cult still has Ghouls.");
    if (view.cult.the.ghoulsComeAt !== null) refuse("The Ghouls are already on their way.");
    const victim = captive && findCaptive(view, captive);
    const members = livingNecromancers(view).filter(({ id }) => id !== captive);
    const leader = members[0] ?? refuse("There is nobody left to hold it.");
    const essence = view.ruleset.the.cult.ceremonyEssence;
    for (const { id, name, scene } of waive ? [] : members) {
      if (scene !== leader.scene) refuse(`Every member must be present, and ${name} is elsewhere.`);
      if (freeEssence(view, id) < essence) refuse(`${name} does not have ${essence} Essence free.`);
    }
    return { victim, by: leader.id, party: members.map(({ id }) => id), essence };
  },
  apply(play, { victim, by, party, essence }) {
    const name = victim ? openName(play.game, victim.id) : "a stranger";
    const dice = play.roll(1, 6);
    for (const id of party) {
      investEssence(play, id, { source: "ceremony", essence: Math.min(essence, freeEssence(play.game, id)) });
    }
    if (victim) devour(play, victim.id);
    mourn(play, victim?.person ?? null, "everyone");
    play.patch("cult", "the", { ghoulsComeAt: now(play.game) + sumOf(dice) * HOUR });
    makeKnown(play, { weekFrom: now(play.game), fedOn: today(play.game) });
    play.tell({ kind: "ghoulCeremony", dice, victim: name });
    play.announce({ type: "sacrificed", by, party, victim: name, person: victim?.person, concealed: false });
  },
  label: () => "the Ghoul Ceremony",
});

export function awaitGhouls(play: Play): void {
  const { ghoulsComeAt } = play.game.cult.the;
  if (ghoulsComeAt === null || now(play.game) < ghoulsComeAt) return;
  play.patch("cult", "the", { ghoulsComeAt: null });
  gatherGhouls(play, true);
}
