import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { idShape } from "../../engine/values.ts";
import { noteShown } from "../broadcast/exhibits.ts";
import { isByTheBook } from "../effects/house.ts";
import { learnOf } from "../people/fates.ts";
import { prospect } from "../people/lore.ts";
import { addPerson, checkRoomForPeople, findPerson, forgetIfUnused } from "../people/people.ts";
import { imagineStranger } from "../people/stranger.ts";
import { today } from "../time/calendar.ts";
import { chanceNow, drawFresh, hasWeeks, idFrom, inDistrict, listsOf, withCapital } from "./almanac.ts";
import { LEADS_A_WEEK, type Lead, MAX_LEADS } from "./records.ts";

const weekOf = (view: View): number => Math.floor(today(view) / 7);

export function checkLeadsAreOn(view: View): void {
  if (isByTheBook(view)) refuse("This table plays by the book, which has no leads.");
}

export const findLead = (view: View, id: string): Lead => view.leads[id] ?? refuse("That lead is no longer there.");

/** Those whose person is alive and free as far as this view knows, the newest first. */
export const openLeads = (view: View): Lead[] =>
  Object.values(isByTheBook(view) ? {} : view.leads)
    .filter(({ person }) => view.people[person]?.fate === "alive")
    .sort((a, b) => b.week - a.week || (a.id < b.id ? -1 : 1));

/** Null only where the GM has emptied the list. With an `id`, it takes that lead's place. */
export function dealLead(play: Play, instead?: string): Lead | null {
  const idea = drawFresh(play, listsOf(play.game, "leads"), ({ habit }) => habit);
  if (!idea) return null;
  const { site, place, habit, risk, theme: _, name, missedBy, ...calling } = idea;
  const filled = (text: string, most: number): string =>
    withCapital(inDistrict(play, text)).slice(0, most).toWellFormed();
  const random = chanceNow(play, "lead");
  const id = instead ?? idFrom(random, "lead");
  const isNew = !Object.values(play.game.people).some((it) => it.name === name);
  const { id: person } = addPerson(play, {
    id: idFrom(random, "person"),
    ...imagineStranger(play, calling, random),
    ...(name && isNew && { name }),
    ...(missedBy && { missedBy }),
  });
  play.put("leads", {
    ...{ id, site, place: filled(place, 60), habit: filled(habit, 200), risk: filled(risk, 200) },
    ...{ person, week: weekOf(play.game), shown: false },
  });
  return play.get("leads", id);
}

/** Someone who was only ever a lead goes with it. */
function dropLead(play: Play, { id, person }: Lead): void {
  play.remove("leads", id);
  forgetIfUnused(play, person);
}

/** H2. A lead lasts its week, and one that was shown the next too, whatever has become of its person. */
export function dealWeek(play: Play): void {
  const week = weekOf(play.game);
  if (play.game.almanac.the.week === week || !hasWeeks(play.game)) return;
  play.patch("almanac", "the", { week });
  for (const lead of Object.values(play.game.leads)) if (lead.week + Number(lead.shown) < week) dropLead(play, lead);
  for (let dealt = 0; dealt < LEADS_A_WEEK; dealt++) dealLead(play);
}

/** One more lead, or another `instead` of one. */
export const drawLead = command({
  shape: z.object({ instead: idShape.nullable().default(null) }),
  by: "gm",
  plan(view, { instead }) {
    checkLeadsAreOn(view);
    checkRoomForPeople(view);
    if (view.lore.the?.leads?.length === 0) refuse("The setting's list of leads is empty.");
    if (!instead && openLeads(view).length >= MAX_LEADS) refuse(`A table holds at most ${MAX_LEADS} leads.`);
    return instead ? findLead(view, instead) : null;
  },
  apply(play, old) {
    if (old) dropLead(play, old);
    dealLead(play, old?.id);
  },
  label: () => "a new lead",
});

export const editLead = command({
  shape: prospect.partial().extend({ lead: idShape, person: idShape.optional() }),
  by: "gm",
  plan(view, { lead, ...fields }) {
    const quarry = fields.person && findPerson(view, fields.person);
    if (quarry && quarry.fate !== "alive") refuse(`${quarry.name} is not at large.`);
    return { old: findLead(view, lead), fields };
  },
  apply(play, { old, fields }) {
    const { shown, person } = play.patch("leads", old.id, fields);
    if (person === old.person) return;
    if (shown) learnOf(play, person, "everyone");
    forgetIfUnused(play, old.person);
  },
  label: () => "the change to a lead",
});

export const showLead = command({
  shape: z.object({ lead: idShape, shown: z.boolean().default(true) }),
  by: "gm",
  plan(view, args) {
    checkLeadsAreOn(view);
    const lead = findLead(view, args.lead);
    const { name, trade, fate } = findPerson(view, lead.person);
    if (args.shown && fate !== "alive") refuse(`${name} is not at large.`);
    if (lead.shown === args.shown) refuse(lead.shown ? "The players have that lead." : "That lead is not shown.");
    return { ...lead, name, trade, shown: args.shown };
  },
  apply(play, { id, person, shown, name, trade, place, habit, risk }) {
    play.patch("leads", id, { shown });
    if (!shown) return;
    learnOf(play, person, "everyone");
    for (const exhibit of [id, person]) noteShown(play, exhibit);
    play.tell({ kind: "leadShown", name, trade, place, habit, risk });
  },
  label: ({ name, shown }) => `${shown ? "showing" : "hiding"} the lead on ${name}`,
});

export const discardLead = command({
  shape: z.object({ lead: idShape }),
  by: "gm",
  plan: (view, { lead }) => findLead(view, lead),
  apply: dropLead,
  label: () => "throwing a lead away",
});
