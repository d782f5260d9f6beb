import type { EffectInput } from "../../../rules/effects/effect.ts";
import { type Desk, SHORT_HANDED, scored } from "./desk.ts";

function crypt(desk: Desk): void {
  desk.prebend("crypt");
  desk.page("crypt", {
    title: "1. Nobody has died since March",
    notes: `**You need read nothing ahead.** Each page says what to do, and the line above jumps to its parts. Press **Invite players**, and when each has a Necromancer, read the first passage. One whom nobody takes comes along, and you play them.

# The truth
Judith Lacaze drowned in March, and her mother, a silk weaver, Resurrected her. To buy off the Jailers, **Madame Lacaze** is weaving a cloth out of forty deaths. A grey thread keeps each of her dead walking about, unaware. She has thirty-nine. Tomorrow night she takes the last, and then all forty go to the Jailers for ever.

# The evening
Tonight, a hunt and a brawl. Tomorrow, three witnesses, a rescue, and the loom. About three hours.

# This scene, 10 minutes
The Ghouls are starving. Their spokesman, **the Prebend**, learned his English from funerals heard through the floor. He wants the porter Jonas Tapp, brought whole, tonight. Ask each player: *whom did you expect to bury this year?* Write the names down: they will meet these people tomorrow.`,
    handouts: ["bill"],
    next: { fair: "When they agree to fetch Jonas Tapp" },
  });
  desk.passage(
    "crypt",
    "To begin",
    "Canterbury, a wet Thursday in October, 1756. For years the parish has carried its dead down to your door and paid a fee for it. But the last coffin came in March. The shelves are bare, the Ghouls have eaten the candles, and tonight they have stopped pretending not to look at you.",
  );
  desk.passage(
    "crypt",
    "The Prebend speaks. Then hand out the Bill",
    "The oldest of them wears a dead canon's collar. “Dearly beloved,” he says. “In the midst of life we are in *nothing*. There is a porter, Jonas Tapp. A dray went over him in August. We heard it; we said grace. And he got up. He is owed. Bring him tonight, whole, or we shall take a text from among the congregation.”",
  );
  desk.clue(
    "crypt",
    "They ask about other parishes",
    "Only St. Osyth's has stopped dying. Its people fall sick as often as ever, sink, send for the searcher, and are back at work on Monday.",
  );
  desk.clue(
    "crypt",
    "They ask about the last coffin",
    "The last death was on Lady Day: a young Frenchwoman, drowned at the weir. The Ghouls tunnelled to her grave that same night. Someone had been there first, from above.",
  );
}

function fair(desk: Desk): void {
  const { gm } = desk;
  const clock = gm.make("gmClocks", { type: "addClock", name: "Talk at the fair", threshold: 3, open: false });
  desk.waiting("fair", "bunce");
  desk.page("fair", {
    title: "2. The hunt for Jonas Tapp",
    notes: `**20 minutes.** Jonas is somewhere in a crowd of two thousand, and the cult must find him without being remembered.

1. Read the first passage.
2. **Ask** the choice under *Events*. Each player picks a way, learns a clue in private, and rolls. Have each say what it looks like.
3. If the rolls go badly the constable takes note of them. The table sees to that.
4. Let them pool what they know. Reveal what nobody found if they talk to Mrs. Bunce, then read the last passage.

They always find him. What is at stake is who saw them looking.`,
    people: ["bunce"],
    next: { yard: "When they go after the drum" },
  });
  desk.passage(
    "fair",
    "On arriving",
    "It is the last night of the hop fair, and the whole street smells of beer and wet sacking. There are fiddles, a learned pig, a recruiting drum. Here and there in the crush stands someone whose breath does not smoke in the cold. They seem to be enjoying themselves.",
  );
  const noticed = desk.passage(
    "fair",
    "Reads itself if they are noticed",
    "By the pump, the parish constable has stopped eating his pie. Someone is describing you to him, with gestures. He licks a pencil.",
  );
  desk.passage(
    "fair",
    "When they have pooled their clues",
    "The drum stops, and there is a cheer from the yard of the Three Tuns. Over the wall you can see the top of a straw hat, a foot higher than any other. Someone has just stuck the King's cockade in it.",
  );
  const tick = (by: number) => ({ kind: "clock", clock, by }) as const;
  const way = (label: string, note: string, task: string, cue: string, text: string) => {
    const effects: EffectInput[] = [
      { kind: "clue", clue: desk.clue("fair", cue, text), privately: true },
      { kind: "roll", task, failure: [tick(2)], complication: [tick(1)] },
    ];
    return { label, note, effects };
  };
  desk.choice("fair", {
    question: "How do you look for Jonas Tapp?",
    by: "each",
    options: [
      way(
        "Drink with the porters",
        "They know him best, and remember faces.",
        "pass for a friend of his",
        "From the porters",
        "Jonas has not eaten, slept or sweated since August. The dray's brake had been loosened, and the first man to reach him was a Mr. Crake, who had already sent for the searcher.",
      ),
      way(
        "Gossip with the landlady",
        "She tells everything, to everyone, about you too.",
        "get away without giving a name",
        "From Mrs. Bunce",
        "Jonas marries Sukey Darrow, a bleacher, on Saturday. He keeps her letters in his hat. He has gone to find some easy money for the ring.",
      ),
      way(
        "Follow the ones who do not breathe",
        "Some of them may look back.",
        "follow them unnoticed",
        "From watching the crowd",
        "You count eleven people with no breath. Each has a grey thread round the left wrist. When the cathedral strikes the hour, all eleven arms give the same small tug, towards the river.",
      ),
      way(
        "Hang about the recruiting drum",
        "The sergeant is counting heads.",
        "listen without being enlisted",
        "From the recruiting party",
        "Sergeant Rudge has heard of a porter who cannot be hurt, and means to have him for the French war. His waggon leaves the Three Tuns for Dover within the hour.",
      ),
    ],
  });
  desk.trigger(
    "fair",
    "The constable takes a note",
    [
      { kind: "passage", passage: noticed },
      { kind: "crime", what: "Seen asking after Jonas Tapp on the night he vanished" },
    ],
    { when: "clock", clock, hidden: true },
  );
}

function yard(desk: Desk): void {
  desk.page("yard", {
    title: "3. Fight: take him from the army",
    notes: `**25 minutes.** Jonas has taken the King's shilling by mistake, and thinks it rude to leave. Let them talk: Sergeant Rudge (*“He's the King's now, and the King don't do returns”*) will not sell, and Jonas will not go with strangers. Then **Start the fight**, under the map.

- **To win:** subdue Jonas within four rounds, or fell the soldiers. Tell the players that only a *melee* attack can subdue.
- **Foes:** take each suggested turn. The sergeant marks a line a turn before he charges it.
- **Ground:** the hoist and the brazier can each be used once. The taproom leads round behind.
- **Only three Necromancers on the map:** first fire *Short-handed*, under *Events*.

**If they lose, or kill him,** the story goes on: read that passage. A killed Jonas gets up again, so give him some Endurance from his token's menu (right-click it).

**The Law** can wait for another evening. When a card asks what it will hear of, say that it was covered up, and if a Justice calls, let it go. The pages record the crimes that matter.`,
    people: ["jonas"],
    next: { slab: "Won or lost" },
  });
  desk.passage(
    "yard",
    "On arriving",
    "Hop pockets are stacked to the eaves. Beside a waggon stands a very large young man, looking at a shilling. “I only picked it up to give it back,” he is saying. A sergeant pats his arm, and then looks at his own hand, and wipes it.",
  );
  desk.passage(
    "yard",
    "If they win",
    "Jonas sits down on the cobbles like a wall giving way. “I can't be long,” he says. “I'm being married.” Carrying him is like carrying a cellar.",
  );
  desk.passage(
    "yard",
    "If they lose",
    "The waggon gets as far as the parish boundary. There Jonas's left arm goes out straight behind him, and he is plucked off the tailboard like a fish. You find him in the ditch, with half the street watching from its windows. He is glad to see anyone.",
  );
  desk.trigger("yard", "Short-handed", SHORT_HANDED, { hidden: true });
  desk.trigger("yard", "Half the street saw", [{ kind: "crime", what: "Carried off a recruit before witnesses" }], {
    when: "lost",
    hidden: true,
  });
}

function slab(desk: Desk): void {
  desk.prebend("slab");
  desk.page("slab", {
    title: "4. He is dead already",
    notes: `**15 minutes.** Place Jonas, under *People*, and fire *Jonas comes round*. The Ghouls refuse him: his death has been taken out, like the stone from a plum. The Prebend gives the cult until Saturday to get the parish dying again.

Let them examine him, and be generous with the clues. Sukey's letter is in his hat. When he asks what is the matter with him, **ask** the choice.

Then fire *Friday morning*, and they sleep.

# Friday
There are three witnesses, in any order. **Any two give all that is needed.** Tell the players that there is daylight for two: a third is worth hearing, but will make them late for whatever happens at dusk.

**If they split up,** they hear all three in time, but nobody hears everything. In **Scenes**, open a witness's scene and use *Send only*. A clue then goes to those who are there, and **Go** gathers everyone at dusk.

**If they run ahead:** by day Madame's house in Stour Street is shuttered, and a dozen of the dead stand in its passage. Sukey is out with the laundry cart until dusk. The Prebend suggests that they find out what they are fighting.`,
    people: ["jonas"],
    handouts: ["sukey"],
    next: {
      kitchen: "To ask the searcher, who tied the thread",
      church: "To ask the French weavers about the silk",
      grave: "To see the last grave that was dug",
    },
  });
  desk.passage(
    "slab",
    "They lay him before the Ghouls",
    "The Ghouls pass round a cordial for your bruises, and you do not ask. The Prebend tucks in his collar, bends over the slab, and sniffs for a long time. “This,” he says, “has been *had*. It is ten weeks dead, and there is no death in it. Somebody has taken the death out and left us the wrapper.” Jonas raises his head. “Is it me he means?”",
  );
  desk.passage(
    "slab",
    "The Prebend's terms",
    "“Thirty-nine of them, walking about over our heads in their good clothes. Find who keeps them, beloved. By Saturday noon there will be funerals in this parish. We are not particular whose.”",
  );
  desk.clue(
    "slab",
    "They look at his wrist",
    "A grey thread is knotted round his left wrist, and runs off taut through the wall. No blade or flame marks it. It is silk, thrown in the French way: the minister of the French church would know whose.",
  );
  desk.clue(
    "slab",
    "They ask him about the accident",
    "He remembers a door, and being glad to see it. Then Goody Marsh, the parish searcher, was tying something on him, and the door was a long way off.",
  );
  desk.clue(
    "slab",
    "They use Magick on the thread, or listen to it",
    "The thread twitches, steadily, like a line on a loom. It smells of river water and of the Veil. All this began with the woman who drowned on Lady Day, and her grave is in the strangers' burying ground.",
  );
  const told = desk.passage(
    "slab",
    "Reads itself if they tell him",
    "He puts two fingers to his neck and waits, politely, for some time. “Ah,” he says. Then: “Don't tell Sukey.” Then: “If it could be after Saturday, I'd be obliged. I'll help, either way.”",
  );
  const spared = desk.passage(
    "slab",
    "Reads itself if they lie",
    "“A chill,” he says. “That's what I thought.” He shakes hands all round, invites you to the wedding, and goes up the steps whistling. He has to stop now and then to take in the air for it.",
  );
  desk.choice("slab", {
    question: "“What's the matter with me?” What do you tell Jonas?",
    options: [
      {
        label: "The truth",
        note: "He will lend you his strength, and it will weigh on you: a Ward each, and 1 Influence lost.",
        effects: [{ kind: "passage", passage: told }, { kind: "ward", amount: 1 }, scored("influence", -1)],
      },
      {
        label: "That it is only a chill",
        note: "He goes home happy, and you find that lying to the dead comes easily: 1 Depravity.",
        effects: [{ kind: "passage", passage: spared }, scored("depravity", 1)],
      },
    ],
  });
  desk.trigger("slab", "Jonas comes round", [{ kind: "heal", amount: 40 }], { among: "bystanders", hidden: true });
  desk.trigger("slab", "The Prebend's cordial", [{ kind: "heal", amount: 10 }], { when: "arrive" });
  desk.trigger("slab", "Friday morning", [{ kind: "rest", until: 9 }]);
}

export const THURSDAY = [crypt, fair, yard, slab];
