import { type Desk, scored } from "./desk.ts";

const ONWARD = { green: "At dusk, after two witnesses or all three" };

function kitchen(desk: Desk): void {
  desk.waiting("kitchen", "marsh");
  desk.page("kitchen", {
    title: "5a. The woman who ties the threads",
    notes: `**15 minutes.** Goody Marsh ties Madame's thread on the dying, at a shilling a wrist. The first was her own husband, Abel, who sits by the fire. The old ones wear thin: he has not spoken since June.

She denies everything until someone **is kind to Abel, or threatens him**. No roll is needed for that. Anything else is a Mundane roll: if it fails she still talks, but screams for the neighbours afterwards (fire *She screams*).

She hands over the note with the first clue. As they leave she begs for Abel's release: **ask** the choice.`,
    people: ["marsh"],
    handouts: ["receipt"],
    next: { church: "To the French church", grave: "To the grave", ...ONWARD },
  });
  desk.passage(
    "kitchen",
    "On arriving",
    "There is a new kettle, a new clock and a whole ham. An old man sits close to the fire with a rug on his knees. A spider has run a line from his ear to the mantelpiece. “Don't mind Abel,” says Goody Marsh. “He's having one of his quiet months.”",
  );
  desk.clue(
    "kitchen",
    "Who? She gives way",
    "The thread comes from Madame Lacaze, the silk weaver in Stour Street. Every thread runs to the loom in her loft.",
  );
  desk.clue(
    "kitchen",
    "What for? They ask what Madame gets by it",
    "Madame calls it a ransom. When she has forty, they are all to be handed to somebody with keys, in place of her daughter. “And they won't be let lie down, she says. Not ever. I didn't know that when I did Abel.”",
  );
  desk.clue(
    "kitchen",
    "Who is next? They ask, or see her bag packed",
    "She has thirty-nine. Mr. Crake has told Goody Marsh to be at the bleaching green at dusk with one more thread, as there is going to be a drowning.",
  );
  desk.clue(
    "kitchen",
    "How does it end? They ask if she has tried",
    "Only Madame's silver shears will cut the thread, and then all fall together. But Madame once said that a weaver could pay for it out of herself, “if she were fool enough”, and then they would go gently, one a day.",
  );
  const eased = desk.passage(
    "kitchen",
    "Reads itself if they ease him",
    "You cannot loose him, but you can put him under, as one turns down a lamp. His eyelids come down for the first time since June. Goody Marsh brushes the web away, takes the last thread out of her bag, and drops it behind the dresser. “Let him fetch his own,” she says.",
  );
  const studied = desk.passage(
    "kitchen",
    "Reads itself if they study him",
    "You hold a candle to his eye, and try the thread, and take notes. It is most instructive. When you have been at it a quarter of an hour you notice that one finger is moving on the rug. It has been spelling *please* for some time.",
  );
  desk.choice("kitchen", {
    question: "“Can't you do anything for him?”",
    options: [
      {
        label: "Put Abel to sleep",
        note: "It takes 2 Essence from each of you, with a fight to come. She will owe you, and gives you heart: 1 Influence.",
        effects: [{ kind: "passage", passage: eased }, scored("essence", -2), scored("influence", 1)],
      },
      {
        label: "Study him instead",
        note: "Seven months dead and still aware: 1 Knowledge, and 1 Depravity.",
        effects: [{ kind: "passage", passage: studied }, scored("knowledge", 1), scored("depravity", 1)],
      },
      { label: "Leave him be" },
    ],
    usual: 2,
  });
  desk.trigger("kitchen", "She screams", [{ kind: "crime", what: "Threatened the parish searcher in her kitchen" }]);
}

function church(desk: Desk): void {
  desk.waiting("church", "pastor");
  desk.page("church", {
    title: "5b. The man who lent the book",
    notes: `**15 minutes.** Pastor Duthoit had the Lacaze pattern book under lock for thirty years. In March Madame, whom he calls Esther, asked for it, weeping, and he gave it to her. He kept back one leaf.

He knows the silk at a glance, and guesses what the cult is. He gives the first two clues to anyone who shows him a thread or speaks of Jonas.

**The leaf has a price:** they must swear on his Bible not to kill her. **Ask** the choice. The oath matters at the loom, where killing her is the easy way.`,
    people: ["pastor"],
    handouts: ["pattern"],
    next: { kitchen: "To the searcher", grave: "To the grave", ...ONWARD },
  });
  desk.passage(
    "church",
    "On arriving",
    "The French have their church in the cathedral's cellar, with the English organ coming through the ceiling like weather. There are benches for six hundred, and hymn books for nineteen. An old man is going along the rows, dusting all of them.",
  );
  desk.clue(
    "church",
    "Who? He sees the silk, or hears it described",
    "Only one pair of hands in England can throw that thread: Esther Lacaze's, in Stour Street. Her daughter Judith was buried on Lady Day, and has since been seen at the window.",
  );
  desk.clue(
    "church",
    "What for? They ask what she is weaving",
    "It is a Ransom Cloth. The Jailers are coming for Judith, and will take forty others in her place, to stand in the dark for ever. It must be finished by midnight tonight.",
  );
  desk.clue(
    "church",
    "Who is next? They ask how she gets so many",
    "Her foreman, Crake, has stopped waiting for people to die. On Sunday he asked the pastor how deep the river runs by the bleaching green, and which girl watches the linen on Fridays.",
  );
  const third = desk.clue(
    "church",
    "How does it end? Comes with the leaf",
    "Cut the cloth, and all in it die at once. But if the weaver willingly gives her own life to the loom, they go gently, one a day. She would do it for nobody but Judith, and only if Judith asked.",
  );
  const sworn = desk.passage(
    "church",
    "Reads itself if they swear",
    "He holds out the Bible, and watches to see whether it burns you. He seems a little let down. The leaf has been in it all along, at Lamentations. “I do this for the parish,” he says. “No: I do it for her. The parish is an excuse.”",
  );
  const robbed = desk.passage(
    "church",
    "Reads itself if they take it",
    "It is no harder than taking a twig from a nest. He sits down among the hymn books and puts his wig straight. “I have been robbed,” he says. “No: I have been let off. Go quickly, before I am grateful.”",
  );
  const leaf = [
    { kind: "handout", handout: desk.papers.pattern },
    { kind: "clue", clue: third },
  ] as const;
  desk.choice("church", {
    question: "“Swear that you will not kill her, and you shall have the leaf.”",
    options: [
      {
        label: "Swear",
        note: "Break it, and each of you takes 2 Depravity.",
        effects: [{ kind: "passage", passage: sworn }, ...leaf],
      },
      {
        label: "Take it from him",
        note: "He is seventy, and will go straight to the magistrate.",
        effects: [
          { kind: "passage", passage: robbed },
          ...leaf,
          { kind: "crime", what: "Robbed the French minister in his own church" },
        ],
      },
    ],
  });
}

function grave(desk: Desk): void {
  desk.page("grave", {
    title: "5c. The daughter",
    notes: `**15 minutes.** Judith comes here while her mother sleeps, because it is the one place where nobody looks for her. Read the first passage, then place her.

She hides nothing. She is funny, and very frightened of the Jailers, and would still go back to them sooner than wear the cloth. She asks each Necromancer: *is there anyone you would do this for?* Wait for the answers.

If one answer is honest, she gives them **her letter**, which she has not dared to deliver. It is the surest way to the kindest ending. Read the second passage when talk flags.`,
    people: ["judith"],
    handouts: ["judith"],
    next: { kitchen: "To the searcher", church: "To the French church", ...ONWARD },
  });
  desk.passage(
    "grave",
    "On arriving",
    "The grass has grown over every grave but one. A young woman in a hood is kneeling there, weeding. It has not rained since morning, but water runs from her cuffs. “They have spelt it wrong,” she says, without turning round. “And I can hardly complain.”",
  );
  desk.passage(
    "grave",
    "When talk flags",
    "Frost runs along the top of the wall, at about the pace of a man walking. Something on the other side is trying keys, one after another, in the air. Judith has stopped moving altogether. “They were at the Westgate last week,” she says. “They are not quick. They do not need to be.”",
  );
  desk.clue(
    "grave",
    "Who, and what for? They ask who she is",
    "She is Judith Lacaze, and this is her grave. Her mother fetched her back, and is weaving forty neighbours' deaths into a cloth, in Stour Street, to give to the Jailers instead of her. It will be done at midnight.",
  );
  desk.clue(
    "grave",
    "Who is next? They ask how many are left",
    "One is lacking. Her mother wants a young one for the border, and Crake has chosen Sukey Darrow, at the bleaching green, at dusk.",
  );
  desk.clue(
    "grave",
    "How does it end? They offer to help",
    "The shears would end it in a moment, for everyone, Judith too. Or her mother could give the loom her own life, and let the rest go gently. Judith will not ask that of her. She only wants her to stop.",
  );
  desk.clue(
    "grave",
    "They ask about the loft",
    "A stone weight hangs at each far corner of the loft. Let either fall, and the work slips back. Do not walk through the warp: it cuts.",
  );
}

export const WITNESSES = [kitchen, church, grave];
