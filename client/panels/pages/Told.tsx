import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isGm, isSeated, onNews, view } from "../../net/state.ts";
import { isTelling, readingMs, type Telling } from "../../words/pages.ts";
import { useLapse } from "../forms/lapse.ts";
import { Markdown } from "../kit/Markdown.tsx";
import { isPhone, openTab } from "../kit/slots.tsx";

/** With no GM, a passage has a card already, which waits to be read. */
const isRecited = ({ text }: Telling): boolean => Object.values(view.peek().recitals).some((it) => it.text === text);
const isChronicleShown = (): boolean => (openTab.peek() ?? (isPhone() ? null : "chronicle")) === "chronicle";

/** Lays a passage or a clue before a player whose chronicle is out of sight, as it is on a phone. */
export function Told(): VNode | null {
  const [waiting, setWaiting] = useState<readonly Telling[]>([]);
  useEffect(
    () =>
      onNews((entries) => {
        const recited = Object.values(view.peek().recitals).map(({ text }) => text);
        const fresh = entries
          .filter(isTelling)
          .filter((it) => !isRecited(it))
          .filter(({ text }) => !recited.includes(text));
        if (fresh.length > 0 && isSeated.peek() && !isGm.peek() && !isChronicleShown())
          setWaiting((all) => [...all, ...fresh]);
      }),
    [],
  );
  const [first] = waiting;
  const next = (): void => setWaiting((all) => all.filter((it) => it !== first));
  useLapse(first, 6000 + readingMs(first?.text ?? ""), next);
  if (!first) return null;
  const isClue = first.kind === "clueRevealed";
  return (
    <section class="panel row page-told" aria-label={isClue ? "A clue" : "Narration"}>
      <div class="grow">
        {isClue && <h3>{first.to.length > 0 ? "A clue, in private" : "A clue"}</h3>}
        <Markdown text={first.text} />
      </div>
      <button type="button" class="quiet small" aria-label={waiting.length > 1 ? "Next" : "Close"} onClick={next}>
        {waiting.length > 1 ? "›" : "✕"}
      </button>
    </section>
  );
}
