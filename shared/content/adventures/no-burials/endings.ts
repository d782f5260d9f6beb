import type { Desk, Place } from "./desk.ts";
import type { Written } from "./papers.ts";

interface Ending {
  readonly place: Place;
  readonly title: string;
  readonly hour: number;
  /** What to ask the players, and what is left for a campaign. */
  readonly ask: string;
  readonly afterwards: string;
  readonly bill: Written;
  readonly passages: readonly (readonly [cue: string, text: string])[];
  readonly epitaph: string;
}

const ALL: readonly Ending[] = [
  {
    place: "cut",
    title: "Thirty-nine bells",
    hour: 0,
    ask: "whose door do you stop outside, on the way home?",
    afterwards: "Sukey, if she lives, knows their faces and has nothing else to do.",
    bill: "billCut",
    passages: [
      [
        "The shears close",
        "It cuts like any other silk. All over the parish there is a sound of things being put down: a cup, a boot, a hand of cards. Judith has time to say “Oh, *thank* you”, and then there is a wet place on the stairs, and the noise of a lock.",
      ],
      [
        "On the way home",
        "Lights are coming on, house by house. At the Three Tuns a very large young man is sitting against the oast, where he had gone to warm his hands. He has on a blue coat, brushed. From under the street, faintly, comes the sound of someone saying grace.",
      ],
    ],
    epitaph: "The parish of St. Osyth buried its dead for nine days together, and the Ghouls have never been so well.",
  },
  {
    place: "undone",
    title: "A thread a day",
    hour: 10,
    ask: "what do you give the bride and groom?",
    afterwards: "The Ghouls have a funeral a day until December. Jonas's thread is the last.",
    bill: "billGentle",
    passages: [
      [
        "If Madame gave her life",
        "She wove until four, with Judith beside her on the bench, and grew fainter as she went, like a pattern in the wash. When the Jailers came up the stairs she made them wait while she tied off. Judith's cuffs are dry this morning. She keeps feeling them.",
      ],
      [
        "If the cult paid",
        "It drew out of you like a long hair from the throat, and you will always feel the place. Judith held the lamp until it was done. Then she put on her hood and went down to meet them, so that they should not mark the floor.",
      ],
      [
        "The wedding",
        "It is not the brown coat. The parson joins their hands, and starts, and looks at Sukey; and Sukey looks at him until he goes on. At “till death us do part” there is a short silence in the back pew, where you are. By her count they have until the eighth of December. She has plans for all of it.",
      ],
    ],
    epitaph: "They went one a day, with their goodbyes said. Jonas Tapp went last, a married man of thirty-nine days.",
  },
  {
    place: "taken",
    title: "Forty for us",
    hour: 2,
    ask: "which of you sleeps under it, and what do you dream?",
    afterwards: "The Jailers' notice has fallen. Pastor Duthoit writes to the Order of the Errant Star.",
    bill: "billFinished",
    passages: [
      [
        "The border",
        "She makes a very handsome border. When the Jailers come in, you are standing under the cloth, all together, like people caught in a shower. They count it, twice. Then they take Judith as well, since nobody has paid for her.",
      ],
      [
        "Home",
        "It hangs in the crypt now, and keeps out the cold wonderfully. The Prebend will not go near it. “We only eat them,” he says. Near one corner there is a patch the colour of straw, and if you put your ear to it, it is asking what time it is, because it has to be somewhere at ten.",
      ],
    ],
    epitaph: "The Jailers have forgotten the cult. Forty people stand in the dark on its account, and have not.",
  },
  {
    place: "finished",
    title: "Judith's morning",
    hour: 6,
    ask: "Judith asks what you would do in her place. What do you say?",
    afterwards:
      "People die again, so the Ghouls are fed. Judith will come to the cult for a way to get the forty back.",
    bill: "billFinished",
    passages: [
      [
        "The cloth is finished",
        "She lays it round her daughter's shoulders, and tucks it in. All over the parish, doors open. They come down Stour Street in their nightclothes, forty of them, left arms first, and go down a stair that is not there by day. The tall one is saying that there has been some mistake.",
      ],
      [
        "At sunrise",
        "You come to yourselves on the river bank. Judith is sitting on the weir, warm and dry and twenty-six, with fifty years in front of her. Upstairs her mother is asleep at last. At ten, across the water, a church bell starts up for a wedding, and goes on for a while, and stops.",
      ],
    ],
    epitaph: "Judith Lacaze lived to be eighty. She never wore silk, and never spoke to her mother again.",
  },
];

export const ENDINGS = ALL.map(
  ({ place, title, hour, ask, afterwards, bill, passages, epitaph }) =>
    (desk: Desk): void => {
      desk.page(place, {
        title: `Ending: ${title}`,
        notes: `**10 minutes.** Read each passage that fits, and ask each player: *${ask}* Then hand out next week's Bill.

**For one evening,** fire *The end*, which shows everyone the epilogue.

**In a campaign,** go on from here. ${afterwards}`,
        handouts: [bill],
      });
      for (const passage of passages) desk.passage(place, ...passage);
      desk.hour(place, "The hour", hour);
      desk.trigger(place, "The end", [{ kind: "ending", title, text: epitaph }], { hidden: true });
    },
);
