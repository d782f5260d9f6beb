import { type Desk, RESTORED, SHORT_HANDED, scored } from "./desk.ts";

function green(desk: Desk): void {
  const clock = desk.gm.game.objectives[desk.scenes.loft]?.goal.clock ?? null;
  desk.page("green", {
    title: "6. Fight: the fortieth",
    notes: `**30 minutes.** Mr. Crake has come to drown Sukey, with the first of the **Kept**: Madame's oldest dead, who now do as the thread pulls. They are the people whom the players expected to bury this year: call them by those names.

Read the first passage, and **Start the fight**, under the map. If they went together to all three witnesses, first fire *They come late*. With only three Necromancers on the map, fire *Short-handed*.

- **To win:** keep Sukey alive for four rounds. She is frail: Mend and Ward work on her.
- **Foes:** they all go for Sukey. Crake marks a line a turn before the sluice bursts along it.
- **Ground:** each copper can be tipped once. The bank and the river are slow.

**Afterwards** let Sukey speak: she knows about Jonas. Reveal any clue that they lack, and fire *An hour by the copper*.

**If she dies** she gets up, with a thread on her wrist, and the last fight's clock starts at 2.`,
    people: ["sukey", "crake"],
    handouts: ["judith"],
    next: { loft: "Won or lost, an hour before midnight" },
  });
  desk.passage(
    "green",
    "On arriving",
    "An acre of wet linen hangs in the dusk. A young woman stands among it with a lantern and a washing bat. On the footbridge a neat man is taking off his hat to her. Behind him, people are walking up out of the river, in no hurry, with their left arms held a little in front.",
  );
  desk.passage(
    "green",
    "If Sukey lives",
    "The Kept turn all together, and are reeled away over the grass. Sukey wrings out her apron. “I know what he is,” she says. “I've known since August. I'm not asking to keep him. I'm asking for ten o'clock tomorrow, and I'd like to know which of you I have to ask.”",
  );
  desk.passage(
    "green",
    "If Sukey dies",
    "Something grey slips over the grass and round her wrist, and ties itself. After a while she sits up, and coughs out the river. She feels her own neck. “Well,” she says. “That's one thing we'll have in common.” Across the town, a loom begins to go much faster.",
  );
  desk.clue(
    "green",
    "From Crake, alive or Summoned, or from his pocket book",
    "Madame finishes at midnight, in the loft in Stour Street, with or without Sukey: she keeps a thread ready for whoever comes up the stairs. Her silver shears hang at her waist.",
  );
  desk.clue(
    "green",
    "From Sukey, if they never met Judith",
    "A wet young lady stopped Sukey in the lane to warn her, and left a letter for her own mother that she had not the courage to deliver. Sukey has it still.",
  );
  desk.hour("green", "Dusk", 17);
  desk.trigger("green", "They come late", [{ kind: "modifier", value: -2, rolls: 1 }]);
  desk.trigger("green", "Short-handed", SHORT_HANDED, { hidden: true });
  desk.trigger("green", "An hour by the copper", RESTORED);
  desk.trigger("green", "Madame has her fortieth", [{ kind: "clock", clock, by: 2 }], { when: "lost", hidden: true });
}

function loft(desk: Desk): void {
  const { scenes } = desk;
  desk.page("loft", {
    title: "7. Fight: the loom",
    notes: `**45 minutes.** Talk first. Madame weaves throughout, and Judith's letter will not stop her while her hands are moving. If Sukey lived, read **her offer** and ask the first choice. Unless they take it, **Start the fight**. With only three Necromancers on the map, fire *Short-handed*.

- **To win:** bring her down before *The Last Inches* reaches 10. The blow that does it must **subdue**, in melee, if she is to live. Say so.
- **Foes:** she stays at the loom, and marks a patch of floor a turn before it strikes.
- **Ground:** each loom weight takes a tick off. The warp is slow, and cuts.

# If they win
Read that passage. If she lives, let them plead. **She is willing** if they read her Judith's letter, or on a Mundane roll if they speak well without it. If they swore to the pastor and killed her, fire *The broken oath*.

Then ask **What becomes of the cloth?** Its second answer is only for a willing Madame. The vote takes everyone to its ending.

# If they lose
Go to *Stour Street, at dawn*.`,
    people: ["madame"],
    handouts: ["judith"],
    next: { finished: "If the clock fills, or the cult falls" },
  });
  desk.passage(
    "loft",
    "On arriving",
    "The threads come in through the walls, the slates and the keyhole, and meet at a loom the size of a hearse. The cloth on it is the loveliest thing you have ever seen. If you look at any part for long, it is somebody's bedroom ceiling. A small old woman says, “Wipe your feet, please. It marks.”",
  );
  desk.passage(
    "loft",
    "Her offer",
    "“I lack only the border, and anyone will do for that. Go down, and send me up the first person you meet. Tomorrow the parish may die as it likes, your creatures will be fed, and you shall have my grandmother's book. Thirty-nine of these were dead already. Tell me what I am taking that you would not.”",
  );
  desk.passage(
    "loft",
    "If they win",
    "The shuttle runs out to the end of its thread, and drops. In the quiet you can hear water dripping on the stairs: Judith has come up, and stands in the door. Below her, something has found the right key to the street door. The shears are lying on the floor, nearest to you.",
  );
  desk.passage(
    "loft",
    "If she reads the letter",
    "She reads it twice, the second time without her spectacles. Then she turns round on the bench and looks at her daughter, all the way up from the wet hem. “You have let your hair go anyhow,” she says. And then, to you: “Well. Move, please. I shall need the light.”",
  );
  const to = (scene: (typeof scenes)[keyof typeof scenes]) => ({ kind: "cut", scene }) as const;
  desk.choice("loft", {
    question: "Madame Lacaze offers her book, for one more life and your absence",
    options: [
      { label: "Refuse her", note: "She will not stop unless she is stopped." },
      {
        label: "Send someone up",
        note: "5 Knowledge and 3 Depravity each. Forty go to the Jailers, Jonas among them.",
        effects: [scored("knowledge", 5), scored("depravity", 3), to(scenes.finished)],
      },
    ],
  });
  desk.choice("loft", {
    question: "What becomes of the cloth?",
    options: [
      {
        label: "Cut it",
        note: "All in it die tonight, and Judith is taken. The Ghouls feast: 4 Knowledge each. The Law will ask why.",
        effects: [
          to(scenes.cut),
          scored("knowledge", 4),
          { kind: "crime", what: "Seen leaving Stour Street on the night that the parish died" },
        ],
      },
      {
        label: "Let Madame give it her life",
        note: "Only if she lives, and is willing. They go gently, one a day, and Judith stays. 1 Knowledge each, and the Jailers see your faces.",
        effects: [to(scenes.undone), scored("knowledge", 1), { kind: "notice", by: 2 }],
      },
      {
        label: "Feed it from yourselves",
        note: "They go gently, one a day, but Judith is taken. Each of you loses 2 maximum Essence for good, and 2 Depravity.",
        effects: [to(scenes.undone), scored("maxEssence", -2), scored("depravity", -2)],
      },
      {
        label: "Finish it, and keep it",
        note: "Madame makes the border. The ransom is yours, and the Jailers forget you. 4 Depravity each.",
        effects: [to(scenes.taken), scored("depravity", 4), { kind: "notice", by: -10 }],
      },
    ],
  });
  desk.hour("loft", "An hour to midnight", 23);
  desk.trigger("loft", "Short-handed", SHORT_HANDED, { hidden: true });
  desk.trigger("loft", "The broken oath", [scored("depravity", 2)]);
}

export const FRIDAY = [green, loft];
