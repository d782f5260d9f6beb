import type { VNode } from "preact";
import { isRevealed } from "../../../shared/rules/pages/clues.ts";
import type { Clue } from "../../../shared/rules/pages/records.ts";
import { isGm, view } from "../../net/state.ts";
import { holdersOf } from "../../words/scenes.ts";
import { Act } from "../kit/Act.tsx";
import { Markdown } from "../kit/Markdown.tsx";
import "./page.css";

const newestFirst = (a: Clue, b: Clue): number => Number(a.open) - Number(b.open) || b.at - a.at;

/** The clues that have been revealed, so far as this viewer knows of them. */
export function Learned(): VNode {
  const clues = Object.values(view.value.clues).filter((it) => !isGm.value || isRevealed(it));
  return (
    <ul class="stack" aria-label="Clues">
      {clues.sort(newestFirst).map((clue) => (
        <li key={clue.id} class="page-clue" data-done>
          <Markdown text={clue.text} />
          {!clue.open && (
            <small class="muted">{isGm.value ? holdersOf(view.value, clue) : "Told to you in private"}</small>
          )}
          {isGm.value && !clue.scene && (
            <Act class="quiet small" intent={{ type: "removeClue", clue: clue.id }}>
              Remove
            </Act>
          )}
        </li>
      ))}
    </ul>
  );
}
