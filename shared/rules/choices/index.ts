import { ofScene } from "../../engine/collection.ts";
import type { Hooks } from "../../engine/subject.ts";
import { cueVerdicts, dropStrayPoll, handToAudience, heedPoll } from "./audience.ts";
import type { GameEvent } from "./news.ts";
import { choose, settleChoice, settleChoices, withdrawChoice } from "./open.ts";
import { choiceEffect, offerChoice, removeChoice, setChoice } from "./prepared.ts";

export { kinds } from "./news.ts";
export { collections } from "./records.ts";

export declare const event: GameEvent;

export const commands = { choose, handToAudience, offerChoice, removeChoice, setChoice, settleChoice, withdrawChoice };

export const hooks: Hooks = {
  // An answer may bring about anything, an ending included.
  phase: "endings",
  answers: [choiceEffect],
  react(play, it) {
    if (it.type === "pollClosed" && it.about) heedPoll(play, it.about, it.votes);
    if (it.type === "veilTorn") play.remove("openChoices", ...Object.keys(play.game.openChoices));
    if (it.type === "sceneDeleted") play.remove("choices", ...ofScene(play.game.choices, it.scene).map(({ id }) => id));
  },
  settle: settleChoices,
  witness: dropStrayPoll,
  rewound: dropStrayPoll,
  cues: cueVerdicts,
};
