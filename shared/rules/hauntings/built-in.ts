import type * as z from "zod";
import type { EffectInput, EffectOf } from "../effects/effect.ts";
import { type Haunting, hauntingTerms } from "./records.ts";

type Price = Exclude<EffectInput, { kind: "roll" }>;

const score = (name: EffectOf<"score">["score"], by: number): Price => ({ kind: "score", score: name, by });
const notice = (by: number): Price => ({ kind: "notice", by });
const tell = (text: string): Price => ({ kind: "tell", text });
const suffer = (condition: string, count = 1): Price => ({ kind: "condition", condition, lasts: "turns", count });
const shaken: Price = { kind: "modifier", value: -1 };
const SPIRIT: Price = { kind: "forfeit", what: "spirit" };
const SPELL: Price = { kind: "forfeit", what: "spell" };

const roll = (task: string, ...failure: Price[]): EffectInput[] => [
  { kind: "roll", task, failure, complication: [shaken] },
];
const bring = (name: string, count: number, endurance: number): Price => ({
  ...{ kind: "bring", creature: "servant", side: "veil" },
  ...{ name, count, endurance },
});
const beat = (text: string, effects: EffectInput[] = []) => ({ text, effects });
const answer = (label: string, note: string, ...effects: Price[]) => ({ label, note, effects });

/** In the order in which they are offered. The first answer is the usual one, and anyone can pay it. */
const WRITTEN: readonly z.input<typeof hauntingTerms>[] = [
  {
    ...{ name: "The Tally", look: "tally", sound: "scratching", omen: 1 },
    beats: [
      beat(
        "Something is scratching at the wall, at about the height of a lamp post. Four strokes, and one across. Four strokes, and one across.",
      ),
      beat(
        "There is a stroke for every hour that you have kept the dead from their sleep. Each of you finds one that you remember. Say what it was for.",
      ),
      beat(
        "The scratching stops. It has lost its place, and waits for one of you to think of the right number.",
        roll("think of nothing", score("influence", -1)),
      ),
      beat("It rules a line under the sum. Below the line it leaves a space, just long enough for a name."),
    ],
    inFight: [{ kind: "modifier", value: -1, rolls: 2, scope: "combat" }],
    choice: {
      ...{ question: "What do you put below the line?", by: "each" },
      options: [
        answer("Nothing", "The debt stands."),
        answer(
          "Something that I learned from the dead",
          "Forget 2 Knowledge. The Jailers' notice falls.",
          score("knowledge", -2),
          notice(-1),
        ),
        answer("A neighbour's name", "Take 2 Depravity. The Jailers' notice falls.", score("depravity", 2), notice(-1)),
        answer("The name of my Spirit", "It is taken back. The Jailers' notice falls far.", SPIRIT, notice(-2)),
      ],
    },
    closing: "A sleeve passes over the wall, and the stone is clean. It has made a fair copy.",
  },
  {
    ...{ name: "Lights Out", look: "candles", sound: "breath", omen: 1 },
    beats: [
      beat("There are candles here that nobody brought. They burn white, and the wax runs upwards."),
      beat(
        "Someone is going along the row, stooping to each. You hear the breath drawn first. It takes far longer than lungs would.",
      ),
      beat(
        "Your own lights go with the rest. In the dark it stoops to each of you in turn, to learn whether you are a flame.",
        [{ kind: "light", feet: 30 }, ...roll("go without breathing", score("essence", -2))],
      ),
      beat(
        "One candle is left. Far down inside the flame is a bedroom window, and you all know the street. The breath is being drawn.",
      ),
    ],
    inFight: [{ kind: "light", feet: 60 }, suffer("slowed")],
    choice: {
      question: "It will put out one more light before it goes. Whose?",
      options: [
        answer(
          "Cup your hands round the flame",
          "The sleeper lives. The Jailers' notice rises.",
          notice(1),
          { kind: "light", lit: true, feet: 60 },
          tell("The breath is let go, slowly, over your knuckles. It knows the shape of your hands now."),
        ),
        answer(
          "Let it have the window",
          "Each of you takes 1 Depravity. The Jailers' notice falls.",
          score("depravity", 1),
          notice(-2),
          { kind: "light", lit: true, feet: 60 },
          tell(
            "Your lamps come back by themselves. Tomorrow there will be straw laid down in that street, to quiet the wheels.",
          ),
        ),
        answer(
          "Give it a little of your own",
          "Each of you loses 1 maximum Essence. The Jailers' notice falls far.",
          score("maxEssence", -1),
          notice(-3),
          { kind: "light", lit: true, feet: 60 },
          tell("It is very gentle. Afterwards every room seems a little larger than you can light."),
        ),
      ],
    },
  },
  {
    ...{ name: "One Too Many", look: "shadows", sound: "footsteps", omen: 2 },
    beats: [
      beat(
        "A white light comes on behind you, low down, and throws your shadows up the wall. Count them. Then count yourselves.",
      ),
      beat(
        "The odd one stands at the end of the row, as if it had come late. When one of you shifts your weight, it does so too, a little better.",
      ),
      beat(
        "It has moved up. It is taller than the wall now, and has to bend. Whatever casts it is just behind your shoulder.",
        roll("keep from turning round", score("depravity", 1)),
      ),
      beat(
        "It lays a hand on the shadow beside it, the way one tries the cloth of a coat. Each of you is sure that it is yours. Say why.",
      ),
    ],
    inFight: [bring("Loose shadow", 1, 6)],
    choice: {
      ...{ question: "Nobody is looking at you. What do you do?", by: "each", privately: true },
      options: [
        answer("Stand still", "Be shaken: −2 on your next roll.", { kind: "modifier", value: -2 }),
        answer(
          "Edge behind a friend",
          "Take 1 Depravity and lose 1 Influence. The Jailers' notice falls.",
          score("depravity", 1),
          score("influence", -1),
          notice(-1),
        ),
        answer(
          "Let a spell drop, and look ordinary",
          "Your dearest sustained spell ends. The Jailers' notice falls.",
          SPELL,
          notice(-1),
        ),
        answer(
          "Turn round and look",
          "Gain 3 Knowledge. It sees you too, and the Jailers' notice rises.",
          score("knowledge", 3),
          notice(2),
        ),
      ],
    },
    closing: "The light goes off. You count again, and the number is right. Nobody can say which one left.",
  },
  {
    ...{ name: "Visiting Hours", look: "hands", sound: "ice", omen: 2 },
    beats: [
      beat(
        "The air freezes over like a pane. On the far side, someone rubs a small clear place, and lays a palm against it.",
      ),
      beat(
        "Then another, and another. The dead have been let out to the wire. One of those hands has a ring or a scar that you know. Say whose it is.",
      ),
      beat(
        "Your own arm has risen without you. It would be so little trouble to put your palm to theirs.",
        roll("leave the glass untouched", { kind: "harm", amount: 1 }, score("essence", -1)),
      ),
      beat(
        "All the hands are snatched away together. A single one takes their place, and its fingers go on and on. It is held out for a fee.",
      ),
    ],
    inFight: [suffer("held")],
    choice: {
      ...{ question: "The visit must be paid for. What do you put in that hand?", by: "each" },
      options: [
        answer("My warmth", "Take 2 damage.", { kind: "harm", amount: 2 }),
        answer(
          "My claim on the one who came",
          "Say that you never knew them. Lose 3 Influence. The Jailers' notice falls.",
          score("influence", -3),
          notice(-1),
        ),
        answer(
          "A spell that I am keeping up",
          "Your dearest sustained spell ends. The Jailers' notice falls.",
          SPELL,
          notice(-1),
        ),
        answer("My Spirit", "It is taken back. The Jailers' notice falls far.", SPIRIT, notice(-2)),
      ],
    },
    closing: "The frost runs. The last thing to melt is the small clear place.",
  },
  {
    ...{ name: "High Water", look: "water", sound: "dripping", omen: 2 },
    beats: [
      beat(
        "A drop falls upwards past your face. The floor is under an inch of water so still that it does not part for your feet.",
      ),
      beat(
        "It is at your knees, and wets nothing. There is no floor in it. A long way down, people are standing in rows, with their faces turned up.",
      ),
      beat(
        "It is at your chin. They are all saying the same thing, and you would only have to put an ear under to hear it.",
        roll("stay above the water", score("knowledge", -1), { kind: "harm", amount: 1 }),
      ),
      beat(
        "There are gaps in the rows, one for each that the cult has borrowed. Something wades along behind them, stopping at every gap.",
      ),
    ],
    inFight: [bring("Drowned one", 2, 3), suffer("slowed")],
    choice: {
      question: "It is three gaps from the end of the row. What does the cult do?",
      options: [
        answer(
          "Wait for the ebb",
          "Each of you loses 3 Essence until you rest.",
          score("essence", -3),
          tell(
            "It finishes its round, and writes something down. The water sinks through the floor, and takes the warmth of your blood along.",
          ),
        ),
        answer(
          "Go under, and stand in the gaps",
          "Each of you takes 3 damage. The Jailers' notice falls.",
          { kind: "harm", amount: 3 },
          notice(-2),
          tell("You are counted, and passed as dead. The worst of it is how well the place fitted."),
        ),
        answer(
          "Go under, and listen",
          "Each of you gains 2 Knowledge. The Jailers' notice rises.",
          score("knowledge", 2),
          notice(2),
          tell("You hear what they are saying, and it is true. The wading stops. Then it starts again, towards you."),
        ),
      ],
    },
  },
  {
    ...{ name: "The Muster", look: "bell", sound: "tolling", omen: 3 },
    beats: [
      beat(
        "A bell hangs over you, from nothing, wide enough to cover a house. It rings once. Everyone who ever died in this place answers, “Here.”",
      ),
      beat(
        "It rings for those that you have buried. Each of you hears one voice that you had nearly managed to forget. Say what it sounds like now.",
      ),
      beat(
        "It rings again, and the stroke is your own name, as your mother said it. The word is already in your mouth.",
        roll("leave the name unanswered", score("influence", -2)),
      ),
      beat(
        "The bell stays up at the top of its swing, with its mouth towards you. It will not come down until somebody answers.",
      ),
    ],
    inFight: [{ kind: "harm", amount: 1 }, suffer("prone")],
    choice: {
      ...{ question: "Who answers to your name?", by: "each" },
      options: [
        answer("Nobody", "You are marked absent. Take 1 Depravity.", score("depravity", 1)),
        answer(
          "The person that I used to be",
          "They go, with 4 of your Knowledge. The Jailers' notice falls far.",
          score("knowledge", -4),
          notice(-2),
        ),
        answer(
          "My Spirit, in my voice",
          "It is taken in your place. The Jailers' notice falls far.",
          SPIRIT,
          notice(-2),
        ),
        answer("I do", "Your Influence is filled. The Jailers' notice rises.", score("influence", 5), notice(1)),
      ],
    },
    closing: "The bell comes down without a sound. Somewhere a page is turned, and there are not many left.",
  },
  {
    ...{ name: "The Wrong Key", look: "keyhole", sound: "keys", omen: 3 },
    beats: [
      beat(
        "There is a keyhole in the air, as tall as a door. Light falls through it, and lies across your feet like a draught.",
      ),
      beat(
        "A key goes in, and will not turn. It is drawn out. You hear the next being sorted from a ring that must be as wide as a mill wheel.",
        [{ kind: "door", deed: "shut", feet: 40 }],
      ),
      beat(
        "The keys stop. The light is blotted out, from the top down. It has knelt, and is putting its eye to the hole.",
        roll("get out of the light", score("essence", -2), score("influence", -1)),
      ),
      beat(
        "The eye withdraws. It has seen what sort of lock you are. The next key slides in as if it had been oiled, and begins to turn.",
      ),
    ],
    inFight: [suffer("afraid", 2)],
    choice: {
      question: "The lock has to be stopped up with something. What?",
      options: [
        answer(
          "Nothing. Hold the door",
          "Each of you takes 2 damage. The Jailers' notice rises.",
          { kind: "harm", amount: 2 },
          notice(1),
          tell(
            "You lean on empty air until your shoulders blacken. The key stops one ward short. It is left in the lock, for next time.",
          ),
        ),
        answer(
          "The pages that you need most",
          "Each of you forgets 3 Knowledge. The Jailers' notice falls far.",
          score("knowledge", -3),
          notice(-3),
          tell("The key grinds on paper, and is drawn out. You hear the pages being smoothed flat, and read."),
        ),
        answer(
          "Your last kind memory",
          "Each of you takes 2 Depravity. The Jailers' notice falls far.",
          score("depravity", 2),
          notice(-3),
          tell("It fits exactly. The light goes out, and you cannot think what you were so sorry to lose."),
        ),
      ],
    },
  },
];

export const BUILT_IN: readonly Haunting[] = WRITTEN.map((it) => ({
  id: `haunting_${it.look}`,
  ...hauntingTerms.parse(it),
}));
