import * as z from "zod";
import { type Audience, EVERYONE, type Who } from "../../engine/chronicle.ts";
import { command } from "../../engine/command.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { creatureId, prose, seatId, whole } from "../../engine/values.ts";
import { findControlled } from "../creatures/find.ts";
import type { Creature } from "../creatures/records.ts";
import { isUnheardOf } from "../creatures/secrecy.ts";
import { isSeen } from "../creatures/seen.ts";
import { who, witnessesOf } from "../creatures/witnesses.ts";

export const MAX_SPEECH = 2000;
export const DIE_SIDES = [4, 6, 8, 10, 12, 20] as const;
export const MAX_FREE_DICE = 20;

const senderName = (play: Play): string => play.get("seats", play.sender.seat).name;

/** A creature that nobody can see is heard all the same, as a voice with no name. */
const VOICE: Who = { id: null, name: "A voice", icon: "gi:spectre", side: "" };

function speakAs(play: Play, speaker: Creature, text: string): void {
  const said = { kind: "said", name: senderName(play), text, whisperTo: null } as const;
  const hearers = witnessesOf(play.game, speaker.scene ?? play.game.spotlight.the.scene);
  const unaware: Audience = isSeen(play.game, speaker) ? [] : hearers.filter((reader) => reader !== "gm");
  play.tell({ ...said, actor: who(speaker) }, unaware.length > 0 ? ["gm"] : hearers);
  play.tell({ ...said, actor: VOICE }, unaware);
}

/** Talk to the table; `as` a creature, to its scene; or `to` one seat, which not even the GM overhears. */
export const say = command({
  by: "seated",
  whilePaused: true,
  shape: z.object({ text: prose(MAX_SPEECH).min(1, "is empty"), as: creatureId.optional(), to: seatId.optional() }),
  plan(view, { text, as, to }, sender) {
    const hearer = to && view.seats[to];
    if (to && (!hearer || hearer.knocking)) refuse("There is no such seat at this table.");
    return { text, hearer, speaker: as && findControlled(view, sender, as) };
  },
  apply(play, { text, hearer, speaker }): void {
    const said = { kind: "said", name: senderName(play), text } as const;
    if (hearer) {
      const actor = speaker && { actor: isUnheardOf(play.game, speaker) ? VOICE : { ...who(speaker), id: null } };
      play.tell({ ...said, ...actor, whisperTo: hearer.name }, [play.sender.seat, hearer.id]);
    } else if (speaker) speakAs(play, speaker, text);
    else play.tell({ ...said, whisperTo: null }, EVERYONE);
  },
});

/** Dice that decide nothing by themselves. A secret roll goes to the roller and the GM. */
export const rollFree = command({
  by: "seated",
  shape: z.object({
    count: whole(1, MAX_FREE_DICE),
    sides: z.literal(DIE_SIDES, `must be one of ${DIE_SIDES.join(", ")}`),
    bonus: whole(-99, 99).default(0),
    secret: z.boolean().default(false),
  }),
  plan: (_view, args) => args,
  apply(play, { count, sides, bonus, secret }): void {
    const dice = play.roll(count, sides, secret ? "secret" : "open");
    const audience: Audience = secret ? ["gm", play.sender.seat] : EVERYONE;
    play.tell({ kind: "freeRoll", name: senderName(play), dice, bonus, secret }, audience);
  },
});
