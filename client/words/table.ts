import { sumOf } from "../../shared/engine/dice.ts";
import type { Told } from "../../shared/rules/table/news.ts";
import { signed, type Wording } from "./line.ts";

export const dayAndTime = (at: number): string =>
  new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export const wording: Wording<Told> = {
  said: ({ name, actor, text, whisperTo }) => ({
    tone: "speech",
    lead: actor?.name ?? name,
    text: actor ? `“${text}”` : text,
    verdict: whisperTo === null ? undefined : `whispers to ${whisperTo}`,
  }),
  freeRoll: ({ name, dice, bonus, secret }) => ({
    tone: "plain",
    lead: name,
    text: `rolls ${dice.length}d${dice[0]?.sides}`,
    sum: `${bonus === 0 ? "" : `${signed(bonus)} `}= ${sumOf(dice) + bonus}`,
    verdict: secret ? "secret" : undefined,
  }),
  seated: ({ name }) => ({ tone: "aside", text: `${name} takes a seat.` }),
  paused: ({ paused }) => ({ tone: "aside", text: paused ? "Play is paused." : "Play goes on." }),
  wentBack: ({ to }) => ({ tone: "aside", text: `The game goes back to how it stood on ${dayAndTime(to)}.` }),
  struck: () => null,
};
