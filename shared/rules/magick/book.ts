import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { Game, View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, idShape } from "../../engine/values.ts";
import { keepersOf, who } from "../creatures/witnesses.ts";
import { isSameTitle } from "../necromancer/claims.ts";
import { type BookSpell, bookSpell, MAX_SPELLS } from "./records.ts";

/** E9. It is in their book, or in a Grimoire that they have read. */
export const knowsSpell = (view: View, creature: CreatureId, { knowers, grimoire }: BookSpell): boolean =>
  knowers.includes(creature) ||
  (grimoire !== "" && (view.sheets[creature]?.grimoires.some((title) => isSameTitle(title, grimoire)) ?? false));

export const spellsInOrder = (view: View): BookSpell[] =>
  Object.values(view.spells).sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));

export function checkRoomForSpell(view: View): void {
  if (Object.keys(view.spells).length >= MAX_SPELLS) refuse(`A table holds at most ${MAX_SPELLS} spells of its own.`);
}

const findSpell = (view: View, id: string): BookSpell => view.spells[id] ?? refuse("There is no such spell.");

/** With no `spell`, a new one. */
export const saveSpell = command({
  shape: bookSpell.omit({ id: true }).extend({ spell: idShape.nullable().default(null) }),
  by: "gm",
  plan(view, { spell: id, knowers, ...written }) {
    if (id === null) checkRoomForSpell(view);
    else findSpell(view, id);
    if (written.effects.length === 0) refuse("Give the spell an effect.");
    return { id, written: { ...written, knowers: [...new Set(knowers)].filter((it) => it in view.sheets) } };
  },
  apply: (play, { id, written }) => play.put("spells", { ...written, id: id ?? play.newId("spell") }),
  label: ({ written }) => `the spell ${written.name}`,
});

export const removeSpell = command({
  shape: z.object({ spell: idShape }),
  by: "gm",
  plan: (view, { spell }) => findSpell(view, spell),
  apply(play, { id }) {
    const offers = Object.values(play.game.petitions).filter(({ spell }) => spell === id);
    play.remove("petitions", ...offers.map((offer) => offer.id));
    play.remove("spells", id);
  },
  label: ({ name }) => `removing the spell ${name}`,
});

export function tellOfLearning(play: Play, before: Game): void {
  const { game } = play;
  if (game.spells === before.spells && game.sheets === before.sheets) return;
  for (const spell of Object.values(game.spells)) {
    const old = before.spells[spell.id];
    for (const { id } of Object.values(game.sheets)) {
      const learner = game.creatures[id];
      if (!learner || !knowsSpell(game, id, spell) || (old && knowsSpell(before, id, old))) continue;
      play.tell(
        { kind: "spellLearnt", actor: who(learner), name: spell.name, essence: spell.essence },
        keepersOf(game, id),
      );
    }
  }
}
