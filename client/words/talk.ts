import { sumOf } from "../../shared/engine/dice.ts";
import type { kinds } from "../../shared/rules/talk/news.ts";
import { signed, type Wording } from "./line.ts";

export const wording: Wording<typeof kinds> = {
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
};
