import type { SceneId } from "../../../engine/values.ts";
import { answer, ask, cut, enter, guide, type Pen, score } from "./parts.ts";

const NOTES = `**Mère Anguille** is fond, slow and immovable. She cannot be fought: she slips under the water, and the winch stays locked. **Colin Barbe**, who is twenty-four, keeps apologising.

Read the two passages, let the players argue, and then offer the choice. Its answer decides who haunts them in the Rue aux Ours, and which other way out they have at the chapel.`;

/** Returns its choice. */
export function writeGate(pen: Pen, house: SceneId): string {
  pen.page("The price of the way out", NOTES, { scene: house, when: "Any answer leads there" });
  pen.clue(
    "A Divination, or asking Colin about his work",
    "Colin drives the one cart that is never searched at the city gates.",
  );
  const grating = pen.passage(
    "On arriving",
    "The drain ends at a grating, with the Seine and the stars beyond it. An old Ghoul sits on the winch, mending a net. She was a laundress in Saint Louis's day, and the boatmen who leave her bread call her Mère Anguille.",
    "In the net is a young man, white with quicklime from head to foot, who is trying very hard to be no trouble.",
  );
  const terms = pen.passage(
    "Then offer the choice",
    "“Colin Barbe,” he says. “I carry lime. I fell down the pit. I haven't seen your faces, and I've a wife in the Rue aux Ours.”",
    "“He fell, so he's nobody's gift, and I can't touch him till he's given,” says Mère Anguille. “You owe a week, my lambs. Him, or one I'd like better: Isaut's granddaughter Perrette, that keeps geese at Chaillot. I can't call her. But she'd come for one of you.”",
  );
  const colin = pen.passage(
    "Told if they give Colin",
    "It has to be said aloud, so one of you says it. He looks from face to face for the one who is joking. “She'll have kept my supper,” he says.",
  );
  const taught = pen.passage(
    "Told after Colin is given",
    "Afterwards Mère Anguille turns the winch, and tells you things about the soul that no doctor of the Sorbonne has guessed. It is worth it. That is the worst part.",
  );
  const perrette = pen.passage(
    "Told if they call Perrette",
    "It is such a short name, and the water carries it so well. Something long slides off the ledge and goes away downriver, towards Chaillot.",
  );
  const seen = pen.passage(
    "Told after Perrette is given",
    "Mère Anguille turns the winch, and teaches as she turns. Colin is out under the grating before it is a foot high. On the bank he stops, looks back, and learns your faces one by one.",
  );
  const swum = pen.passage(
    "Told if they swim",
    "You come up among the mill wheels under the Grand Pont, hauling each other by the hair. The river has washed Colin clean, and he turns out to have freckles. “I'll not forget it,” he says, when he can.",
    "An old voice calls across the water, not angrily. “Then you're no children of mine.”",
  );
  const price = pen.choice(
    "How do you pay the week?",
    answer(
      "Give her Colin",
      "He is a stranger. Each of you gains 2 Knowledge.",
      ...[guide(""), colin, { kind: "sacrifice", victim: "Colin Barbe" } as const, taught, cut(house)],
    ),
    answer(
      "Call Perrette",
      "Colin goes free. Love is worth more: 5 Knowledge to Isaut, and 2 to the rest.",
      ...[guide(""), perrette, { kind: "sacrifice", victim: "Perrette" } as const, seen, cut(house)],
    ),
    answer(
      "Cut him loose, and swim under the grating",
      "Nobody is given, nobody learns, and Isaut stays marked. Each of you must roll, or be hurt.",
      guide(
        "Outside a fight the dice are the same: 7 or more succeeds. If your Past, Present or Motivation would help, spend Influence on it for +2.",
      ),
      {
        ...{ kind: "roll", task: "swim under the grating" },
        ...{ failure: [{ kind: "harm", amount: 2 }], complication: [score("influence", -1)] },
      },
      ...[guide(""), swum, cut(house)],
    ),
  );
  pen.trigger(
    "The keeper and her catch",
    { when: "arrive", noGm: false },
    ...[
      enter("talker", "Mère Anguille", "eel talker paris woman old coif rags"),
      enter("victim", "Colin Barbe", "colin paris labourer man young bareheaded tousled shaven tunic unadorned ivory"),
    ],
  );
  pen.trigger(
    "Her terms",
    { when: "arrive" },
    ...[
      grating,
      terms,
      guide("Knowledge is what buys a way out of death, and the Ghouls pay it for sacrifices. You have none yet."),
      ask(price),
    ],
  );
  return price;
}
