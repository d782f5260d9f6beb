import type { Hooks } from "../../engine/subject.ts";
import { forgetVote, handTwistsToAudience, heedAudience, twistTellsItself } from "./audience.ts";
import { dropTwists, offerTwists, useTwist } from "./offers.ts";

export { kinds } from "./news.ts";
export { collections } from "./records.ts";

export const commands = { dropTwists, handTwistsToAudience, useTwist };

export const hooks: Hooks = {
  answers: [twistTellsItself],
  react(play, event) {
    offerTwists(play, event);
    heedAudience(play, event);
  },
  witness: forgetVote,
};
