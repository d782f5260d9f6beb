import type { VNode } from "preact";
import type { Entry } from "../../../shared/engine/chronicle.ts";
import { lineOf } from "../../words/index.ts";
import "./entry.css";

/** One entry of the chronicle, with its dice and their arithmetic. */
export function EntryLine({ entry, isStruck = false }: { entry: Entry; isStruck?: boolean }): VNode | null {
  const line = lineOf(entry);
  if (!line) return null;
  const verdict = line.verdict && <span class="entry-verdict">{line.verdict}</span>;
  const hasRoll = entry.dice !== undefined || line.sum !== undefined;
  return (
    <article class="entry" data-tone={line.tone} data-struck={isStruck || undefined}>
      {isStruck && <span class="for-readers">Undone: </span>}
      <p class="entry-deed">
        {!hasRoll && verdict}
        {line.lead && <b>{line.lead}</b>} <span class="entry-text">{line.text}</span>
      </p>
      {hasRoll && (
        <p class="entry-roll">
          {entry.dice?.map(({ face, sides }, index) => (
            <span key={index} class="entry-die" data-sides={sides}>
              {face}
            </span>
          ))}
          <span>{line.sum}</span>
          {verdict}
        </p>
      )}
      {line.detail && <p class="muted">{line.detail}</p>}
    </article>
  );
}
