import type { VNode } from "preact";
import { counted } from "../../words/line.ts";
import "./choices.css";

interface Props {
  readonly label: string;
  readonly note?: string;
  readonly votes?: number;
  /** Of all the answers together. */
  readonly total?: number;
}

/** What is inside an answer's button or row, over a bar for its share of the votes. */
export function AnswerText({ label, note, votes = 0, total = 0 }: Props): VNode {
  return (
    <>
      <i class="choice-share" style={{ width: `${(100 * votes) / Math.max(1, total)}%` }} />
      <span class="grow">
        <b>{label}</b> {note && <small>{note}</small>}
      </span>
      {votes > 0 && <span class="choice-votes">{counted(votes, "vote")}</span>}
    </>
  );
}
