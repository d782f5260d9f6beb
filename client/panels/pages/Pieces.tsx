import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SceneId } from "../../../shared/engine/values.ts";
import { isRevealed } from "../../../shared/rules/pages/clues.ts";
import { nextHolders } from "../../../shared/rules/pages/page.ts";
import { piecesOn } from "../../../shared/rules/pages/pieces.ts";
import type { Clue, Passage } from "../../../shared/rules/pages/records.ts";
import { playerSeats } from "../../../shared/rules/table/control.ts";
import { send, view } from "../../net/state.ts";
import { firstWords } from "../../words/pages.ts";
import { holdersOf } from "../../words/scenes.ts";
import { Act } from "../kit/Act.tsx";
import { Markdown } from "../kit/Markdown.tsx";
import { HolderPicker } from "../scenes/Handouts.tsx";
import { PieceForms } from "./PieceForms.tsx";
import { Part, type PartProps } from "./parts.tsx";

function PassageFace({ id, cue, text, read }: Passage): VNode {
  return (
    <article class="page-passage" data-piece={id} data-done={read || undefined} aria-label={cue || firstWords(text)}>
      <div class="row">
        <b class="grow page-cue">{cue}</b>
        {read && <span class="page-done">✓ Read</span>}
        <Act class={read ? "quiet small" : "small page-do"} intent={{ type: "readPassage", passage: id }}>
          {read ? "Again" : "Read aloud"}
        </Act>
      </div>
      <Markdown text={text} />
    </article>
  );
}

function ClueFace({ clue, scene }: { clue: Clue; scene: SceneId }): VNode {
  const { id, cue, text, open } = clue;
  const [isPicking, setPicking] = useState(false);
  const isKnown = isRevealed(clue);
  const to = nextHolders(view.value, scene, clue);
  return (
    <article class="page-clue" data-piece={id} data-done={isKnown || undefined} aria-label={cue || firstWords(text)}>
      {cue && <b class="page-cue">{cue}</b>}
      <Markdown text={text} />
      <div class="row">
        <span class="grow page-done">{isKnown && `✓ ${holdersOf(view.value, clue)}`}</span>
        {(open || playerSeats(view.value).length > 0) && (
          <button type="button" class="quiet small" aria-expanded={isPicking} onClick={() => setPicking(!isPicking)}>
            {isKnown ? "Change" : "To some…"}
          </button>
        )}
        {!open && (
          <Act class="small page-do" intent={{ type: "revealClue", clue: id, ...to }}>
            {!to.open ? "Reveal here" : isKnown ? "To all" : "Reveal"}
          </Act>
        )}
      </div>
      {isPicking && <HolderPicker value={clue} onChange={(them) => send({ type: "revealClue", clue: id, ...them })} />}
    </article>
  );
}

export function Passages({ scene, isWriting }: PartProps): VNode | null {
  const all = piecesOn(view.value.passages, scene);
  if (all.length === 0 && !isWriting) return null;
  return (
    <Part title="Passages" short="Read">
      {isWriting ? (
        <PieceForms sort="passage" scene={scene} all={all} />
      ) : (
        all.map((it) => <PassageFace key={it.id} {...it} />)
      )}
    </Part>
  );
}

export function Clues({ scene, isWriting }: PartProps): VNode | null {
  const all = piecesOn(view.value.clues, scene);
  if (all.length === 0 && !isWriting) return null;
  return (
    <Part title="Clues">
      {isWriting ? (
        <PieceForms sort="clue" scene={scene} all={all} />
      ) : (
        all.map((it) => <ClueFace key={it.id} clue={it} scene={scene} />)
      )}
    </Part>
  );
}
