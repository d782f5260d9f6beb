import type { Hooks } from "../../engine/subject.ts";
import { addStranger, bringPerson, editLore, forgetPerson, showPerson, writePerson } from "./commands.ts";
import { followTokens, meetPeople } from "./fates.ts";
import type { GameEvent } from "./news.ts";

export { kinds } from "./news.ts";
export { collections } from "./records.ts";

export declare const event: GameEvent;

export const commands = { addStranger, bringPerson, editLore, forgetPerson, showPerson, writePerson };

export const hooks: Hooks = {
  witness(play, before) {
    followTokens(play, before);
    meetPeople(play, before);
  },
};
