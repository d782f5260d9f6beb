import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isGm, isSeated, onNews, view } from "../../net/state.ts";
import { isTelling, readingMs, type Telling } from "../../words/pages.ts";
import { Markdown } from "../kit/Markdown.tsx";
import { isPhone, openTab } from "../kit/slots.tsx";

const TICK_MS = 500;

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
  const card = useRef<HTMLElement>(null);
  // Its time runs only while it can be read: a clue often comes with a roll or a handout, which covers it.
  useEffect(() => {
    if (!first) return;
    let left = 6000 + readingMs(first.text);
    const timer = setInterval(() => {
      if (card.current?.offsetParent && !document.querySelector("dialog[open]")) left -= TICK_MS;
      if (left <= 0) next();
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [first]);
  if (!first) return null;
  const isClue = first.kind === "clueRevealed";
  return (
    <section
      ref={card}
      class="panel row page-told"
      data-urgency={isClue ? "turn" : undefined}
      aria-label={isClue ? "A clue" : "Narration"}
    >
      <div class="grow">
        {isClue && <h3>{first.to.length > 0 ? "A clue, in private" : "A clue"}</h3>}
        <Markdown text={first.text} />
      </div>
      <button type="button" class="quiet small" aria-label="Close" onClick={next}>
        {waiting.length > 1 ? "›" : "✕"}
      </button>
    </section>
  );
}
