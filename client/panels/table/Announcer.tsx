import { signal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Entry } from "../../../shared/engine/chronicle.ts";
import { isSeated, missed, onNews } from "../../net/state.ts";
import { sentenceOf } from "../../words/index.ts";
import { isTelling } from "../../words/pages.ts";
import { announce } from "../kit/announce.ts";
import { isShown } from "../kit/shown.ts";
import { openTab } from "../kit/slots.tsx";
import { actor, card } from "../play/actor.ts";
import { bearingOf } from "../play/bearing.ts";

const MOST_MISSED = 4;
/** The letters that a phone has room for. */
const MOST_SHOWN = 170;

/** The last of a run tells how it came out, so it is the first that give way. */
const fitting = (sentences: readonly string[]): readonly string[] =>
  sentences.length > 1 && sentences.join(" ").length > MOST_SHOWN ? fitting(sentences.slice(1)) : sentences;

/** A whisper that came while another tab was open, or on a phone while the panel was shut. */
export const hasUnreadWhisper = signal(false);

/** A move has no line in the chronicle, since the board shows it. The Walk card tells of its own steps. */
function spokenOf(entry: Entry): string | null {
  const to = entry.kind === "walked" && entry.steps.at(-1);
  if (!to) return sentenceOf(entry);
  const mine = actor.peek();
  const { id, name } = entry.actor;
  if (mine && mine.id !== id) return `${name} moves to ${bearingOf(mine, to)} of ${mine.name}.`;
  return card.peek()?.kind === "move" ? null : `${name} moves.`;
}

/** Tells each event to screen readers, and shows it for a moment on a phone, where the chronicle is shut. */
export function Announcer(): VNode | null {
  const [cry, setCry] = useState<{ readonly text: string } | null>(null);
  const tell = (entries: readonly Entry[], lead = "", most = entries.length): void => {
    const runOf = (word: typeof sentenceOf, cut = (all: readonly string[]) => all): string => {
      const sentences = cut(entries.flatMap((entry) => word(entry) ?? []).slice(-most));
      return sentences.length > 0 ? lead + sentences.join(" ") : "";
    };
    // A haunting shows its own words, and so does a passage.
    const text = runOf(
      (entry) => (entry.kind === "haunted" || (isTelling(entry) && !lead) ? null : sentenceOf(entry)),
      fitting,
    );
    if (text) setCry({ text });
    announce(runOf(spokenOf));
    const isWhispered = entries.some((entry) => entry.kind === "said" && entry.whisperTo !== null);
    if (isWhispered && !isShown(document.querySelector(".chronicle"))) hasUnreadWhisper.value = true;
  };
  useEffect(() => onNews(tell), []);
  useEffect(() => missed.subscribe((entries) => tell(entries, "While you were away: ", MOST_MISSED)), []);
  useSignalEffect(() => {
    if (openTab.value === "chronicle") hasUnreadWhisper.value = false;
  });
  if (!isSeated.value) return null;
  return (
    <div class="announcer" aria-hidden="true">
      {cry && <p key={cry}>{cry.text}</p>}
    </div>
  );
}
