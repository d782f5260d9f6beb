import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import type { SeatId } from "../../engine/values.ts";
import { GM } from "../../engine/viewer.ts";
import { asRead } from "../table/names.ts";
import { type Formula, readFormula } from "./formula.ts";
import { readHearers } from "./hearers.ts";
import type { Manner } from "./news.ts";

export interface Speech {
  readonly text: string;
  readonly manner: Manner;
  /** Null for all who can hear. The speaker is always among them. */
  readonly hearers: readonly SeatId[] | null;
  readonly inCharacter: boolean;
}

export interface Throw extends Formula {
  readonly hearers: Speech["hearers"];
  /** Not even the roller sees the result. */
  readonly blind: boolean;
}

type Reading = (rest: string, chosen: Speech, view: View) => Speech | Throw;

const rolled = (rest: string, hearers: Throw["hearers"], blind = false): Throw => ({
  ...readFormula(rest),
  hearers,
  blind,
});

/** The spellings of Roll20 and Foundry. One that names no hearers keeps those whom the speaker had chosen. */
const COMMANDS: readonly [names: string, read: Reading][] = [
  ["r roll pr publicroll", (rest, { hearers }) => rolled(rest, hearers)],
  ["gr gmr gmroll", (rest) => rolled(rest, [GM.seat])],
  ["br broll blindroll secretroll", (rest) => rolled(rest, [GM.seat], true)],
  ["sr selfroll", (rest) => rolled(rest, [])],
  ["me em emote", (text, chosen) => ({ ...chosen, text, manner: "emote" })],
  ["desc narrate", (text, chosen) => ({ ...chosen, text, manner: "narration", inCharacter: false })],
  ["o ooc", (text, chosen) => ({ ...chosen, text, manner: "speech", inCharacter: false })],
  ["ic", (text, chosen) => ({ ...chosen, text, manner: "speech" })],
  [
    "w whisper",
    (rest, chosen, view) => {
      const { hearers, text } = readHearers(view, rest);
      return readLine(view, { ...chosen, hearers, text });
    },
  ],
];

export const isCommand = (text: string): boolean => asRead(text.slice(0, 100)).startsWith("/");

/** What a typed line asks for. One that starts with a slash is understood or refused, and never spoken. */
export function readLine(view: View, chosen: Speech): Speech | Throw {
  if (!isCommand(chosen.text)) return chosen;
  // The dice may follow with no space, as in "/r2d6".
  const [, word = "", rest = ""] = /^[^/／]*[/／]\s*(\p{L}*)\s*(.*)$/su.exec(chosen.text) ?? [];
  const [, read] =
    COMMANDS.find(([names]) => names.split(" ").includes(asRead(word))) ??
    refuse(`There is no command /${word.slice(0, 20)}. Try /roll, /gmroll, /w or /me.`);
  const line = read(rest, chosen, view);
  return "text" in line && !line.text ? refuse(`There is nothing to say after /${word}.`) : line;
}
