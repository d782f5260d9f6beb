import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import type { Hooks } from "../../engine/subject.ts";
import { addPerson, changePerson, isSpokenFor, removePerson, tokenOf } from "../people/people.ts";
import type { Card } from "./records.ts";

export const cardOf = (view: View, person: string): Card | undefined =>
  Object.values(view.cards).find((card) => card.person === person);

/** H1. A card of someone is of the person it names, or of one of its name who has no card, or of someone new. */
export function linkCard(play: Play, { id, sort, person: given, name, face, shown }: Card): void {
  if (sort !== "person") {
    play.patch("cards", id, { person: null });
    return;
  }
  const one =
    play.game.people[given ?? ""] ??
    Object.values(play.game.people).find((it) => it.name === name && !cardOf(play.game, it.id)) ??
    addPerson(play, { name, face, known: shown });
  const likeness = given || !one.face ? face : one.face;
  play.patch("cards", id, { person: one.id, face: likeness });
  changePerson(play, one.id, { name, face: likeness });
}

/** Someone who was only ever a card goes with it. */
export function unlinkCard(play: Play, { person }: Card): void {
  const one = person ? play.game.people[person] : undefined;
  const matters = one && (one.dearTo.length > 0 || tokenOf(play.game, one.id) || isSpokenFor.ask(play.game, one.id));
  if (one && !matters && one.fate === "alive") removePerson(play, one.id);
}

export const hooks: Hooks = {
  answers: [isSpokenFor.answer((view, id) => (cardOf(view, id) ? true : null))],
  react(play, event) {
    if (event.type === "personChanged") {
      const { id, name, face } = event.person;
      const card = cardOf(play.game, id);
      if (card) play.patch("cards", card.id, { name, face });
    }
    if (event.type === "personRemoved") {
      const card = cardOf(play.game, event.person);
      if (card) play.patch("cards", card.id, { person: null });
    }
  },
};
