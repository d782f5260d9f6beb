import * as z from "zod";
import { EVERYONE, GM_ONLY } from "../../engine/chronicle.ts";
import { command } from "../../engine/command.ts";
import type { Play } from "../../engine/play.ts";
import { whole } from "../../engine/values.ts";
import { GM } from "../../engine/viewer.ts";
import { DIE_SIDES, MAX_FREE_DICE, plainTerm } from "./formula.ts";
import type { Throw } from "./grammar.ts";
import { senderName, whisper } from "./whisper.ts";

export function throwDice(play: Play, { terms, bonus, comment, hearers, blind }: Throw): void {
  const name = senderName(play);
  const dice = terms.flatMap(({ count, sides }) => play.roll(count, sides, hearers ? "secret" : "open"));
  const roll = { kind: "freeRoll", name, dice, terms, bonus, comment, secret: hearers !== null } as const;
  const { audience, whisperTo } = hearers ? whisper(play, hearers) : { audience: EVERYONE, whisperTo: null };
  const isBlind = blind && play.sender.role !== "gm";
  // As "gm", the GM's secret dice are part of a campaign that is laid bare. A whisper never is.
  const isForGm = hearers?.length === 1 && hearers[0] === GM.seat;
  if (isForGm) play.tell({ ...roll, whisperTo: null }, isBlind ? GM_ONLY : ["gm", play.sender.seat]);
  else play.tell({ ...roll, whisperTo }, audience);
  if (isBlind) play.tell({ kind: "rolledBlind", name, comment }, [play.sender.seat]);
}

/** Dice that decide nothing by themselves. A secret roll goes to the roller and the GM. */
export const rollFree = command({
  by: "seated",
  shape: z.object({
    count: whole(1, MAX_FREE_DICE),
    sides: z.literal(DIE_SIDES, `must be one of ${DIE_SIDES.join(", ")}`),
    bonus: whole(-99, 99).default(0),
    secret: z.boolean().default(false),
  }),
  plan: (_view, { count, sides, bonus, secret }): Throw => ({
    terms: [plainTerm(count, sides)],
    bonus,
    comment: "",
    hearers: secret ? [GM.seat] : null,
    blind: false,
  }),
  apply: throwDice,
});
