import * as z from "zod";
import type { EntryBody, Who } from "../../engine/chronicle.ts";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { creatureId, idShape, line, prose, whole } from "../../engine/values.ts";
import { findCreature } from "../creatures/find.ts";
import { keepersOf, who } from "../creatures/witnesses.ts";
import { findLivingPapers, findPapers } from "../necromancer/papers.ts";
import { checkHasGm } from "../table/no-gm.ts";
import { checkRoomForPetition } from "./aim.ts";
import { checkRoomForSpell } from "./book.ts";
import { bookSpell, MAX_STRENGTH, type Petition, petition } from "./records.ts";
import { formOf } from "./returned.ts";

function findPetition(view: View, id: string, kind?: Petition["kind"]): Petition {
  const found = view.petitions[id];
  return found && (kind ?? found.kind) === found.kind ? found : refuse("That is already settled.");
}

function tellKeepers(play: Play, { caster }: Petition, news: (actor: Who) => EntryBody): void {
  play.tell(news(who(play.get("creatures", caster))), keepersOf(play.game, caster));
}

/** M1. */
export const proposeSpell = command({
  shape: z.object({
    creature: creatureId,
    name: petition.shape.name,
    text: petition.shape.text.default(""),
    target: creatureId.nullable().default(null),
  }),
  by: "seated",
  plan(view, { creature, name, text, target }, sender) {
    checkHasGm(view, sender, "With no GM to price a new spell, only those in the book can be cast.");
    if (name === "") refuse("Give the spell a name.");
    // N6. A Spirit has its Magick still.
    const find = formOf(view, creature) === "spirit" ? findPapers : findLivingPapers;
    checkRoomForPetition(view, find(view, sender, creature).creature);
    if (target) findCreature(view, target);
    return { kind: "spell", caster: creature, name, text, target, terms: null, spell: null, answer: null } as const;
  },
  apply(play, proposed) {
    const made = { id: play.newId("q"), ...proposed };
    play.put("petitions", made);
    tellKeepers(play, made, (actor) => ({ kind: "spellProposed", actor, name: made.name, text: made.text }));
  },
  label: ({ name }) => `proposing ${name}`,
});

/** The GM may name a new price for as long as the spell is not cast. With `effects`, it goes into the book (E9). */
export const priceSpell = command({
  shape: z.object({
    petition: idShape,
    essence: whole(1, MAX_STRENGTH),
    sustained: z.boolean().default(false),
    note: line(300).default(""),
    area: bookSpell.shape.area,
    effects: bookSpell.shape.effects.default([]),
  }),
  by: "gm",
  plan(view, { petition: id, area, effects, ...terms }) {
    const proposed = findPetition(view, id, "spell");
    if (effects.length > 0 && proposed.spell === null) checkRoomForSpell(view);
    return { ...proposed, terms, area, effects };
  },
  apply(play, { area, effects, ...priced }) {
    const { name, text, caster, terms } = priced;
    const old = priced.spell ? play.game.spells[priced.spell] : undefined;
    const spell = effects.length > 0 ? (old?.id ?? play.newId("spell")) : null;
    const written = { name, text, knowers: [caster], grimoire: "", ...old, area, effects };
    if (spell) play.put("spells", { ...written, id: spell, essence: terms.essence, sustained: terms.sustained });
    else if (old) play.remove("spells", old.id);
    play.put("petitions", { ...priced, spell });
    tellKeepers(play, priced, (actor) => ({ kind: "spellPriced", actor, name: priced.name, ...priced.terms }));
  },
  label: ({ name }) => `the price of ${name}`,
});

/** An empty answer was given aloud. */
export const answerDivination = command({
  shape: z.object({ petition: idShape, answer: prose(1000) }),
  by: "gm",
  plan: (view, { petition: id, answer }) => ({ ...findPetition(view, id, "question"), answer }),
  apply(play, answered) {
    play.put("petitions", answered);
    tellKeepers(play, answered, (actor) => ({
      kind: "divined",
      actor,
      question: answered.text,
      answer: answered.answer,
    }));
  },
  label: () => "a Divination's answer",
});

/** The GM turns a spell down, its caster thinks better of it, or an answer has been read. */
export const closePetition = command({
  shape: z.object({ petition: idShape }),
  by: "seated",
  plan: (view, { petition: id }) => findPetition(view, id),
  apply(play, closed) {
    play.remove("petitions", closed.id);
    if (closed.kind === "spell" && closed.spell === null)
      tellKeepers(play, closed, (actor) => ({
        kind: "spellDropped",
        actor,
        name: closed.name,
        byGm: play.sender.role === "gm",
      }));
  },
  label: ({ name }) => `setting aside ${name}`,
});
