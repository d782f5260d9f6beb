import type { VNode } from "preact";
import type { Entry } from "../../../shared/engine/chronicle.ts";
import { lineOf } from "../../words/index.ts";
import type { Line } from "../../words/line.ts";
import { Dice } from "./Dice.tsx";
import { Explained } from "./Explained.tsx";
import { Markdown } from "./Markdown.tsx";
import "./entry.css";

interface Props {
  readonly entry: Entry;
  readonly isStruck?: boolean;
  /** The tone of the last line that stood by itself. A line that follows from it is tucked under it, in its colour. */
  readonly above?: Line["tone"];
}

/** One entry of the chronicle, with its dice and their arithmetic. */
export function EntryLine({ entry, isStruck = false, above }: Props): VNode | null {
  const line = lineOf(entry);
  if (!line) return null;
  const verdict = line.verdict && (
    <span class="entry-verdict">
      <Explained text={line.verdict} />
    </span>
  );
  const isTucked = line.follows && above !== undefined && ["you", "harm", "magick", "plain"].includes(above);
  const hasRoll = entry.dice !== undefined || line.sum !== undefined;
  return (
    <article
      class="entry"
      data-tone={isTucked ? above : line.tone}
      data-follows={isTucked || undefined}
      data-struck={isStruck || undefined}
    >
      {isStruck && <span class="for-readers">Undone: </span>}
      {line.marked ? (
        <Markdown class="entry-deed" text={line.marked} />
      ) : (
        <p class="entry-deed">
          {!hasRoll && verdict}
          {line.lead && <b>{line.lead}</b>}{" "}
          <span class="entry-text">
            <Explained text={line.text} />
          </span>
        </p>
      )}
      {hasRoll && (
        <p class="entry-roll">
          <Dice dice={entry.dice} />
          <span>
            <Explained text={line.sum ?? ""} />
          </span>
          {verdict}
        </p>
      )}
      {line.detail && (
        <p class="entry-detail muted">
          <Explained text={line.detail} />
        </p>
      )}
    </article>
  );
}
