import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { idShape } from "../../engine/values.ts";
import { noteShown } from "../broadcast/exhibits.ts";
import { setKnown } from "../people/fates.ts";
import { findPerson } from "../people/people.ts";
import { cardOf, linkCard, unlinkCard } from "./card-people.ts";
import { type Card, card, MAX_CARDS } from "./records.ts";

const findCard = (view: View, id: string): Card => view.cards[id] ?? refuse("That card is no longer there.");

export const writeCard = command({
  shape: card.omit({ id: true, shown: true, picture: true }).extend({ card: idShape.nullable() }),
  by: "gm",
  plan(view, { card: id, ...fields }) {
    if (id === null && Object.keys(view.cards).length >= MAX_CARDS) refuse(`A table holds ${MAX_CARDS} cards at most.`);
    const other = fields.person && cardOf(view, findPerson(view, fields.person).id);
    if (other && other.id !== id) refuse(`${other.name} has a card already.`);
    return { old: id === null ? null : findCard(view, id), fields };
  },
  apply(play, { old, fields }) {
    const person = fields.person ?? old?.person ?? null;
    const written = { shown: false, picture: null, ...old, ...fields, person, id: old?.id ?? play.newId("card") };
    play.put("cards", written);
    linkCard(play, written);
  },
  label: ({ fields }) => `the card for ${fields.name}`,
});

export const showCard = command({
  shape: z.object({ card: idShape, shown: z.boolean() }),
  by: "gm",
  plan: (view, args) => ({ ...findCard(view, args.card), shown: args.shown }),
  apply(play, { id, shown, name, sort, person }) {
    play.patch("cards", id, { shown });
    if (person) setKnown(play, person, shown);
    if (!shown) return;
    noteShown(play, id);
    play.tell({ kind: "cardShown", card: id, name, sort });
  },
  label: ({ name, shown }) => `${shown ? "showing" : "hiding"} the card for ${name}`,
});

export const clearCardPicture = command({
  shape: z.object({ card: idShape }),
  by: "gm",
  plan: (view, args) => findCard(view, args.card),
  apply: (play, { id }) => void play.patch("cards", id, { picture: null }),
  label: ({ name }) => `removing the picture of ${name}`,
});

export const discardCard = command({
  shape: z.object({ card: idShape }),
  by: "gm",
  plan: (view, args) => findCard(view, args.card),
  apply(play, discarded) {
    play.remove("cards", discarded.id);
    unlinkCard(play, discarded);
  },
  label: ({ name }) => `discarding the card for ${name}`,
});
