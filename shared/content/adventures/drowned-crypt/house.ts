import type { SceneId } from "../../../engine/values.ts";
import { answer, ask, cut, guide, type Pen, score } from "./parts.ts";

const NOTES = `The party has slept, so its Essence is back. Read the first passage, and have a player cast **Summon**. A failed roll can be tried again.

**Prior Anselme** is courteous, vain of his work and sorry for nothing. The only thing that frightens him is going back. If he is kept, the Bailiff goes for him first in the last stand, and he can be thrown to it.`;

/** Returns its choice. */
export function writeHouse(pen: Pen, street: SceneId): string {
  pen.page("The prior is called up", NOTES, { scene: street, when: "Either answer leads there" });
  pen.clue(
    "A Divination, or reading the book closely",
    "The prior's sums come out at one soul saved for every four who try.",
  );
  const book = pen.passage(
    "On arriving",
    "You sleep through the day under the dust sheets of Mahaut's second husband, and after dark you dry the book page by page.",
    "It is the workbook of Prior Anselme, who in the year of the great rains shut eleven brothers in his crypt and opened the sluice. He was making a Malefic Stone, in which a soul can be kept out of death's reach. The page that says where he hid it is pulp.",
    "You will have to ask him.",
  );
  const prior = pen.passage(
    "When a Summoning succeeds. Then offer the choice",
    "The candle flames lie down flat. Water runs from under the linen press, and a small, tidy man is standing in it, wringing out his sleeve.",
    "“Thirty-three years. Is it still raining? The Stone is in the charnel chapel of the Innocents, inside the skull of Brother Luc, who had room. It wants only ten more measures of Knowledge for each soul, and I can give you some. But do not send me back. You have not seen who keeps the doors there.”",
  );
  const sent = pen.passage(
    "Told if they send him back",
    "He teaches slowly, with digressions, as a child tells a story at bedtime. When there is no more, you close the book on him.",
    "A long way down, a key turns. A voice says, “Where have you been?” And he tells it.",
  );
  const kept = pen.passage(
    "Told if they keep him",
    "He weeps with gratitude, and it runs down the stairs. By curfew he has told you everything, even what he had meant to keep.",
    "A long way down, somebody opens a cell, and stands a while looking at the empty bench.",
  );
  const bargain = pen.choice(
    "What do you do with the prior?",
    answer(
      "Hear him out, and send him back",
      "Each of you gains 3 Knowledge.",
      ...[guide(""), sent, score("knowledge", 3), { kind: "forfeit" } as const, cut(street)],
    ),
    answer(
      "Keep him",
      "Each of you gains 5 Knowledge and 2 Depravity. The Jailers, who keep the dead, will miss him.",
      ...[
        guide(""),
        kept,
        score("knowledge", 5),
        score("depravity", 2),
        { kind: "notice", by: 2 } as const,
        cut(street),
      ],
    ),
  );
  pen.trigger("A day's sleep", { when: "arrive", noGm: false }, { kind: "heal", amount: 10 }, { kind: "rest" });
  pen.trigger(
    "The book",
    { when: "arrive" },
    ...[
      book,
      guide(
        "Cast Summon, and the prior will come: the book is all the name it needs. If the roll fails, cast it again.",
        "summon",
      ),
    ],
  );
  pen.trigger(
    "His name",
    { when: "summon", noGm: false, on: "doer" },
    {
      kind: "rename",
      name: "Prior Anselme",
      face: "anselme spirit paris cleric man old bareheaded tonsure shaven cowl",
    },
  );
  pen.trigger(
    "His plea",
    { when: "summon" },
    ...[prior, guide("Depravity is what all this does to you. At 13 you are a Ghoul."), ask(bargain)],
  );
  return bargain;
}
