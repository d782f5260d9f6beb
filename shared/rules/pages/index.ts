import type { Hooks } from "../../engine/subject.ts";
import { clueEffect, dropClues, moveClue, removeClue, revealClue, writeClue } from "./clues.ts";
import type { GameEvent } from "./news.ts";
import { dropPage, linkHandout, moveScene, writePage } from "./page.ts";
import { movePassage, passageEffect, readPassage, removePassage, writePassage } from "./passages.ts";
import { piecesOn } from "./pieces.ts";

export { kinds } from "./news.ts";
export { collections } from "./records.ts";

export declare const event: GameEvent;

export const commands = {
  moveClue,
  movePassage,
  moveScene,
  readPassage,
  removeClue,
  removePassage,
  revealClue,
  writeClue,
  writePage,
  writePassage,
};

export const hooks: Hooks = {
  phase: "consequences",
  answers: [passageEffect, clueEffect],
  react(play, it) {
    if (it.type === "handoutWritten") linkHandout(play, it.scene, it.handout);
    if (it.type !== "sceneDeleted") return;
    dropPage(play, it.scene);
    dropClues(play, it.scene);
    play.remove("passages", ...piecesOn(play.game.passages, it.scene).map(({ id }) => id));
  },
};
