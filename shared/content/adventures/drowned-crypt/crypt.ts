import type { SceneId } from "../../../engine/values.ts";
import { cut, guide, type Pen } from "./parts.ts";

const NOTES = `The demo is a story in five scenes, of about half an hour. Each page has its passages to read and its choice to offer, and an answer takes the party on by itself. To play it instead, let the table run itself, under **Table, Settings**.

1. Read the first two passages, and start the fight (**F**). Each Ghoul's turn is suggested, and one key plays it.
2. Teach a rule when it comes up: the attack roll and Influence, then the red floor of a wind-up, then spells and Depravity.
3. A lost fight does not end the story. Read the passage that fits, give everyone 3 Endurance, and take the party on.`;

export function writeCrypt(pen: Pen, gate: SceneId): void {
  pen.page("Rent day", NOTES, { scene: gate, when: "After the fight, won or lost" });
  pen.clue("A Divination, or a look at the walls", "The crypt was flooded on purpose, from the inside.");
  const opening = pen.passage(
    "To begin",
    "It is the first winter of the pestilence. Five hundred a day are carted to the pits of the Holy Innocents, and nobody in Paris counts the few who go down the Plague Stair instead.",
    "You are Necromancers. The Ghouls are teaching you how not to die, and their fee is one living soul a week. This week you quarrelled over whose neighbour it should be, and you have come down with nobody.",
  );
  const monarch = pen.passage(
    "Then start the fight",
    "The Monarch is wearing a dead bishop's cope, inside out. It looks behind you, to be polite, in case someone is being brought.",
    "“No matter,” it says, and turns to old Isaut, whom you made Pontiff of your little cult because nobody else would do it. “*You* are somebody.”",
  );
  const won = pen.passage(
    "If the cult wins",
    "You have beaten your own schoolmasters, and nobody knows where to look. In the quiet you hear shovels overhead: the Provost's men are walling up the Plague Stair.",
    "A coffin has burst in the struggle. It holds a prior, with river mud in his mouth and a book under his hands, and he takes some persuading to let go. The only way left is the way the water goes.",
  );
  const lost = pen.passage(
    "If the Ghouls win",
    "You wake in a row, with your hands crossed. Somebody has combed your hair. The Ghouls sit along the wall, sulking: word has come from downstream that you are not to be eaten yet.",
    "Overhead, the Provost's men are walling up the stair. A feral drops a dead prior's book on your chest, as a cat brings a bird, and points the way the water goes.",
  );
  const bound = { kind: "heal", amount: 3 } as const;
  pen.trigger("The Monarch's welcome", { when: "arrive" }, opening, monarch, { kind: "fight" });
  pen.trigger(
    "Teach the attack",
    { when: "round", round: 1 },
    guide(
      "Fight them off, and keep together. An attack is two dice: 7 or more hits, and on 3 to 6 you choose what goes wrong.",
    ),
  );
  pen.trigger(
    "Teach spells",
    { when: "falls", by: "ghouls" },
    guide(
      "A spell can take the place of a blow. Wither passes through armor, but costs Essence and adds Depravity.",
      "wither",
    ),
  );
  pen.trigger(
    "Teach warnings",
    { when: "windUp" },
    guide("Red floor shows where a blow will land next turn. Strike, and then walk off it."),
  );
  pen.trigger(
    "Teach Trauma",
    { when: "falls", by: "cult" },
    guide("Whoever falls rolls one die for Trauma, and a 6 kills. The spell Mend gets the living up again.", "mend"),
  );
  pen.trigger("The stair is walled up", { when: "won" }, won, bound, cut(gate));
  pen.trigger("Not to be eaten yet", { when: "lost" }, bound, lost, cut(gate));
}
