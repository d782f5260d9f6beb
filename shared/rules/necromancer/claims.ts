import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, creatureId } from "../../engine/values.ts";
import { who } from "../creatures/witnesses.ts";
import { confidantsOf } from "../table/control.ts";
import { checkHasGm } from "../table/no-gm.ts";
import { checkConfidant, findLivingPapers, findPapers } from "./papers.ts";
import { grimoireTitle, MAX_GRIMOIRES } from "./records.ts";
import { changeScore } from "./scores.ts";

const claim = z.enum(["agenda", "grimoire"]);

export function grant(play: Play, id: CreatureId, granted: z.infer<typeof claim>): void {
  const { reading, grimoires } = play.get("sheets", id);
  const house = play.game.ruleset.the.necromancer;
  if (granted === "agenda") {
    play.patch("sheets", id, { agendaState: "achieved" });
    changeScore(play, id, "knowledge", house.agendaReward, "agenda");
  } else if (reading !== null) {
    play.patch("sheets", id, { reading: null, grimoires: [...grimoires, reading] });
    changeScore(play, id, "knowledge", house.grimoireReward, "grimoire", reading);
  }
}

/** The GM's own claim needs no confirming. */
export const claimAgenda = command({
  shape: z.object({ creature: creatureId }),
  by: "seated",
  plan(view, { creature: id }, sender) {
    const { sheet, profile } = findLivingPapers(view, sender, id);
    checkConfidant(view, sender, profile);
    checkHasGm(view, sender, "With no GM, only the story can fulfil an Agenda.");
    if (sheet.agenda === "") refuse(`${profile.name} has no Agenda.`);
    if (sheet.agendaState === "achieved") refuse("That Agenda has been achieved already.");
    if (sheet.agendaState === "claimed" && sender.role !== "gm") refuse("The GM has yet to confirm it.");
    return { id, name: profile.name };
  },
  apply(play, { id }) {
    if (play.sender.role === "gm") grant(play, id, "agenda");
    else play.patch("sheets", id, { agendaState: "claimed" });
  },
  label: ({ name }) => `${name}'s Agenda`,
});

export const isSameTitle = (a: string, b: string): boolean => a.localeCompare(b, "en", { sensitivity: "base" }) === 0;

export const readGrimoire = command({
  shape: z.object({ creature: creatureId, title: grimoireTitle }),
  by: "seated",
  plan(view, { creature: id, title }, sender) {
    const { sheet, profile } = findLivingPapers(view, sender, id);
    const { name } = profile;
    checkHasGm(view, sender, "With no GM, only the story can give you a Grimoire.");
    if (sheet.grimoires.some((read) => isSameTitle(read, title))) refuse(`${name} has already read that Grimoire.`);
    if (sheet.grimoires.length >= MAX_GRIMOIRES) refuse(`A sheet holds at most ${MAX_GRIMOIRES} Grimoires.`);
    if (sheet.reading !== null) refuse(`The GM has yet to confirm ${sheet.reading}.`);
    return { id, title, name };
  },
  apply(play, { id, title }) {
    play.patch("sheets", id, { reading: title });
    if (play.sender.role === "gm") grant(play, id, "grimoire");
  },
  label: ({ name }) => `${name}'s Grimoire`,
});

export const judgeClaim = command({
  shape: z.object({ creature: creatureId, claim, granted: z.boolean() }),
  by: "gm",
  plan(view, args, sender) {
    const { sheet, profile } = findPapers(view, sender, args.creature);
    const { name } = profile;
    const isWaiting = args.claim === "agenda" ? sheet.agendaState === "claimed" : sheet.reading !== null;
    return isWaiting ? { ...args, name } : refuse(`${name} has made no such claim.`);
  },
  apply(play, { creature: id, claim: judged, granted }) {
    if (granted) return grant(play, id, judged);
    play.patch("sheets", id, judged === "agenda" ? { agendaState: "open" } : { reading: null });
    play.tell(
      { kind: "claimDenied", actor: who(play.get("creatures", id)), claim: judged },
      confidantsOf(play.game, id),
    );
  },
  label: ({ name }) => `the word on ${name}'s claim`,
});

export function openNewAgendas(play: Play): void {
  for (const { id, agendaState } of Object.values(play.game.sheets)) {
    if (agendaState === "achieved") play.patch("sheets", id, { agenda: "", agendaState: "open" });
  }
}
