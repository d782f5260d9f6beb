import { clearCardPicture, discardCard, showCard, writeCard } from "./cards.ts";
import type { GameEvent } from "./news.ts";
import { burnNote, writeNote } from "./notes.ts";
import { endSession, startSession } from "./sessions.ts";

export { hooks } from "./card-people.ts";
export { kinds } from "./news.ts";
export { collections } from "./records.ts";
export { upgrades } from "./upgrades.ts";

export declare const event: GameEvent;

export const commands = {
  burnNote,
  clearCardPicture,
  discardCard,
  endSession,
  showCard,
  startSession,
  writeCard,
  writeNote,
};
