import * as z from "zod";
import { type Audience, EVERYONE, type Who } from "../../engine/chronicle.ts";
import { command } from "../../engine/command.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { creatureId, prose, seatId } from "../../engine/values.ts";
import { findControlled } from "../creatures/find.ts";
import type { Creature } from "../creatures/records.ts";
import { isUnheardOf } from "../creatures/secrecy.ts";
import { isSeen } from "../creatures/seen.ts";
import { who, witnessesOf } from "../creatures/witnesses.ts";

import { MAX_SEATS } from "../table/records.ts";
import { readLine, type Speech } from "./grammar.ts";
import { throwDice } from "./roll.ts";
import { senderName, whisper } from "./whisper.ts";

export const MAX_SPEECH = 2000;

/** A creature that nobody can see is heard all the same, as a voice with no name. */
const VOICE: Who = { id: null, name: "A voice", icon: "gi:spectre", face: "", side: "" };

function speak(play: Play, { text, manner, hearers }: Speech, speaker: Creature | undefined): void {
  const said = { kind: "said", name: senderName(play), text, manner, whisperTo: null } as const;
  if (hearers) {
    const { audience, whisperTo } = whisper(play, hearers);
    const actor = speaker && { actor: isUnheardOf(play.game, speaker) ? VOICE : { ...who(speaker), id: null } };
    play.tell({ ...said, ...actor, whisperTo }, audience);
  } else if (speaker) {
    const present = witnessesOf(play.game, speaker.scene ?? play.game.spotlight.the.scene);
    const unaware: Audience = isSeen(play.game, speaker) ? [] : present.filter((reader) => reader !== "gm");
    play.tell({ ...said, actor: who(speaker) }, unaware.length > 0 ? ["gm"] : present);
    play.tell({ ...said, actor: VOICE }, unaware);
  } else play.tell(said, EVERYONE);
}

/**
 * Talk to the table; `as` a creature, to its scene; or `to` some seats. The GM may `narrate`. Text that starts with a
 * slash is a chat command.
 */
export const say = command({
  by: "seated",
  whilePaused: true,
  shape: z.object({
    text: prose(MAX_SPEECH).min(1, "is empty"),
    as: creatureId.optional(),
    to: z.union([seatId, z.array(seatId).min(1, "is empty").max(MAX_SEATS)]).optional(),
    narrate: z.boolean().default(false),
  }),
  plan(view, { text, as, to, narrate }, sender) {
    const manner = narrate ? "narration" : "speech";
    const line = readLine(view, { text, manner, hearers: to ? [to].flat() : null, inCharacter: !narrate });
    if (line.hearers?.some((id) => view.seats[id]?.knocking !== false)) refuse("There is no such seat at this table.");
    if (sender.role !== "gm" && "terms" in line && view.care.the.paused) refuse("Play is paused.");
    if (sender.role !== "gm" && "text" in line && line.manner === "narration") refuse("Only the GM can narrate.");
    return { line, speaker: as && "text" in line && line.inCharacter ? findControlled(view, sender, as) : undefined };
  },
  apply: (play, { line, speaker }) => ("terms" in line ? throwDice(play, line) : speak(play, line, speaker)),
});
