import type { Plan } from "../../../map/generator/plan.ts";
import type { EffectInput } from "../../../rules/effects/effect.ts";
import { answer, ask, COLIN, guide, KEPT, PERRETTE, type Pen, SWIM, score, was, wasNot } from "./parts.ts";

export const CHAPEL: Plan = {
  name: "The Charnel Chapel",
  wallStyle: "stone",
  ambient: "dim",
  floors: ["tile"],
  marks: {},
  rows: String.raw`
   qEEqiqEEq
  /....x....\
 i..I.....I..q
 .x..........A
 Y.....@...MiA
 ..........x..
 i..I.....I..u
  \....x..../
   qEEqiqEEq`,
};

const NOTES = `Read the first passage, and then the one for the way out that they have earned. Offer the choice that goes with it.

If they finish the Stone, the Veil tears: grant a **last stand of three rounds**. Each piece lacks 10 Knowledge, and the cult has enough for one or two of them, so they must give it to each other, or take it. Say nothing while they decide who.`;

/** Of the 35 that make a Liche in a game of the usual length. */
const IN_EACH_PIECE = 25;

const ending = (title: string, text: string, later = true): EffectInput => ({ kind: "ending", title, text, later });

const PAID = ending(
  "Paid in Full",
  "In the morning the sexton finds the chapel swept, and some black pebbles on the altar step. He gives them to his daughter, who says they are warm. The pestilence leaves Paris in the autumn. A long way down, you are shown to a bench, and a small, tidy man moves up to make room. He asks if it is still raining.",
);

const FAMILY = ending(
  "Family",
  "The keys go by overhead, and do not stop. It is not so bad. The cold wears off, and the names go soon after. Six hundred years later four students come down with lamps and a great many questions, and you look behind them, to be polite, in case someone is being brought.",
);

const ROAD = ending(
  "The Orléans Road",
  "You leave the Stone in Brother Luc, and the book on top of him. The lime burns for a week and takes the smell of the grave with it. You will die, one by one, in beds, of ordinary things, and a keeper of doors will look twice at your name. But it is nearly spring, there are larks, and Jehanne has sent a pie.",
  false,
);

const ESCAPED = "A Long Time to Remember";
const AFTER_ESCAPE = [
  [
    COLIN,
    "So it can be done, and all it cost was a man who carried lime. Paris is pulled down and built again, twice. In every house that the deathless ever own, there is lime on the stairs in the morning, and a bowl going cold on the sill.",
  ],
  [
    PERRETTE,
    "So it can be done, and all it cost was a girl who came when she was called. Chaillot becomes a suburb, and then a view. Every autumn for ever the wild geese go over, and somebody down below counts them, and gets thirty.",
  ],
  [
    SWIM,
    "So it can be done, and with the Ghouls still owed their week. Colin Barbe dies at seventy, in his sleep. There are Barbes in Paris still, with freckles, who have never understood why somebody pays for their funerals.",
  ],
] as const;

export function writeChapel(pen: Pen, price: string, bargain: string): void {
  pen.page("The Stone, and who gets it", NOTES);
  pen.clue(
    "A Divination",
    "The Jailers cannot be hurt, but they can be delayed, and they will take whoever they are thrown.",
  );
  const stone = pen.passage(
    "On arriving",
    "Four generations of Paris are stacked in this chapel, sorted by size. Brother Luc is on the third shelf. The Stone inside him is black, warm as an egg, and comes apart like a loaf: a piece each, and none quite finished.",
    "Outside, every dog in the quarter stops barking. Somebody is crossing the burying ground with a great many keys.",
  );
  const prior = pen.passage(
    "If they kept the prior",
    "Prior Anselme is trying to stand behind all of you at once. “The one in front wants me,” he says. “It would stop for a while, if it were given me. I mention it only so that you will know that I know you would not.”",
  );
  const flagstone = pen.passage(
    "If they paid at the gate",
    "A flagstone tilts. “Those are the Jailers, my lambs, and they take everyone who has meddled with their dead,” says Mère Anguille from under it. “But they don't take our kind. You paid like family. Come down, and be family.”",
  );
  const cart = pen.passage(
    "If they swam",
    "There is a scratching at the bone hatch. It is Colin, with the lime cart and an armful of sacks. “Those are the Jailers, aren't they? My gran said they go by smell. Leave all that here, get under the lime, and I'll have you on the Orléans road by dawn.”",
  );
  const stand = answer(
    "Finish the Stone, and face the Jailers",
    "A last stand. Each piece lacks 10 Knowledge. You can pool yours, and it will not go round.",
    ...[score("stone", IN_EACH_PIECE), PAID, { kind: "jailers" } as const],
  );
  const paid = pen.choice(
    "The Stone, or the flagstone?",
    stand,
    answer(
      "Go down to Mère Anguille",
      "You will all live for ever, as Ghouls. The story ends.",
      FAMILY,
      score("depravity", 20),
    ),
  );
  const swam = pen.choice(
    "The Stone, or the cart?",
    stand,
    answer(
      "Get under the lime",
      "You give up Magick, and will all die in your time. The story ends.",
      { kind: "forfeit" },
      ROAD,
    ),
  );
  pen.trigger("Brother Luc", { when: "arrive" }, stone);
  pen.trigger("The prior's hint", { when: "arrive", only: [was(bargain, KEPT)] }, prior);
  pen.trigger("The flagstone", { when: "arrive", only: [wasNot(price, SWIM)] }, flagstone, ask(paid));
  pen.trigger("The cart", { when: "arrive", only: [was(price, SWIM)] }, cart, ask(swam));
  pen.trigger(
    "Teach the last stand",
    { when: "round", round: 1 },
    guide(
      "Jailers cannot be hurt. Use Give until one of you holds 10 Knowledge. That one presses The Stone, and escapes.",
    ),
  );
  pen.trigger(
    "Teach grips",
    { when: "round", round: 2 },
    guide("A Jailer that grips you takes you on its next turn. Break free, or give away what you know while you can."),
  );
  for (const [option, text] of AFTER_ESCAPE)
    pen.trigger("Someone escapes", { when: "escape", noGm: false, only: [was(price, option)] }, ending(ESCAPED, text));
}
