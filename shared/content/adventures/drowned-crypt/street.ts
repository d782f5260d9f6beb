import type { SceneId } from "../../../engine/values.ts";
import type { IntentOf } from "../../../game.ts";
import type { Author } from "../author.ts";
import { answer, COLIN, cut, PERRETTE, type Pen, score, tell, was, wasNot } from "./parts.ts";

const NOTES = `Read the passage, and then play the haunting that the water gate earned, under **Veil**:

- They gave Colin: **The Supper**.
- They called Perrette: **The Geese**.
- They swam: **One Short**.

When it is over, take the party to the chapel.`;

type Written = Omit<IntentOf<"setHaunting">, "type">;

const beats = (...texts: string[]): Written["beats"] => texts.map((text) => ({ text }));

const SUPPER: Written = {
  ...{ name: "The Supper", look: "candles", sound: "footsteps" },
  beats: beats(
    "One window is lit. A bowl has been set on the sill, with a plate over it to keep it warm.",
    "White footprints come up the street, one at a time. Under the window they stop, and turn round to face you.",
    "The shutter opens. “You've come from the river,” says Jehanne Barbe. “Have you seen my husband? He's never late.”",
  ),
  choice: {
    question: "What do you tell her?",
    options: [
      answer(
        "That you have seen nobody",
        "Each of you takes 1 Depravity.",
        score("depravity", 1),
        tell("She thanks you, and turns the bowl a little. The footprints follow you to the end of the street."),
      ),
      answer(
        "The truth",
        "Each of you loses 2 Depravity, and cannot bear to keep 1 Knowledge.",
        ...[score("depravity", -2), score("knowledge", -1)],
        tell("She hears it all. Then she takes the bowl in, and the footprints go in after it."),
      ),
      answer(
        "That he is waiting for her at the water gate",
        "Mère Anguille will be grateful. Each of you gains 2 Knowledge and 3 Depravity.",
        ...[score("knowledge", 2), score("depravity", 3)],
        tell("She brings the bowl with her. The footprints run ahead and stand in her way, again and again."),
      ),
    ],
  },
};

const GEESE: Written = {
  ...{ name: "The Geese", look: "water", sound: "dripping" },
  beats: beats(
    "There are geese in the street. Thirty of them, after curfew, wet from the river, with nobody driving them.",
    "They part round something as tall as a young woman. It has a hazel switch. You can see the switch.",
    "“Somebody called me,” says the air, “and I went down to the water to see. Who was it that called?”",
  ),
  choice: {
    question: "What do you tell her?",
    options: [
      answer(
        "Nobody called. Go to sleep",
        "Each of you takes 1 Depravity.",
        score("depravity", 1),
        tell("“I'll ask at the next house, then,” says Perrette. You hear her asking all the way down the street."),
      ),
      answer(
        "We did",
        "Each of you loses 2 Depravity, and cannot bear to keep 1 Knowledge.",
        ...[score("depravity", -2), score("knowledge", -1)],
        tell(
          "The switch is laid down on the cobbles. “Somebody must shut them in at night,” she says. “There's a fox.”",
        ),
      ),
      answer(
        "Never mind that. What is it like?",
        "She has only just died, and remembers. Each of you gains 2 Knowledge and 3 Depravity.",
        ...[score("knowledge", 2), score("depravity", 3)],
        tell("She was always a good girl, and answers what she is asked. You make her go over the last part twice."),
      ),
    ],
  },
};

const ONE_SHORT: Written = {
  ...{ name: "One Short", look: "tally", sound: "keys" },
  beats: beats(
    "A tall shadow is going down the street ahead of you, trying the latches, with nobody to cast it.",
    "At the ninth door it runs a thumb down a tally stick. There is a notch for last night that has not been crossed.",
    "Inside, Colin is telling his wife about the mill wheels, and she is hitting him and laughing. The latch begins to lift.",
  ),
  choice: {
    question: "The tally is one short. Who makes it up?",
    options: [
      answer(
        "You do, a little each",
        "Each of you loses 2 maximum Essence.",
        score("maxEssence", -2),
        tell("It takes a paring from each of you, as one takes rind from a cheese. The latch drops. They never knew."),
      ),
      answer(
        "The old man at the tenth door",
        "You get to watch how it is done. Each of you gains 2 Knowledge and 3 Depravity.",
        ...[score("knowledge", 2), score("depravity", 3)],
        tell("You have only to point. He had been getting better; his daughter had just gone home to sleep."),
      ),
    ],
  },
};

export function writeStreet(gm: Author, pen: Pen, chapel: SceneId, price: string): void {
  pen.page("What the gate cost", NOTES, { scene: chapel, when: "After the haunting" });
  const curfew = pen.passage(
    "On arriving",
    "Curfew has rung, and the chains are up across the streets. The shortest way to the Innocents is by the Rue aux Ours. None of you says so until you are in it.",
  );
  for (const [written, ...only] of [
    [SUPPER, was(price, COLIN)],
    [GEESE, was(price, PERRETTE)],
    [ONE_SHORT, wasNot(price, COLIN), wasNot(price, PERRETTE)],
  ] as const) {
    const haunting = gm.make("hauntings", { type: "setHaunting", ...written });
    pen.trigger(written.name, { when: "arrive", only }, curfew, { kind: "haunting", haunting }, cut(chapel));
  }
}
