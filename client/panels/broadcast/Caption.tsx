import type { VNode } from "preact";
import { chronicle, isSeated, overlay, view } from "../../net/state.ts";
import { lineOf } from "../../words/index.ts";
import { Dice } from "../kit/Dice.tsx";
import { Explained } from "../kit/Explained.tsx";
import { Portrait } from "../kit/Icon.tsx";

const MOST_DICE = 10;

/** The latest event in large, plain words, with what came of it. */
export function Caption(): VNode | null {
  if (isSeated.value) return null;
  const latest = chronicle.value.findLast((entry) => lineOf(entry) !== null);
  const told = chronicle.value.flatMap((entry) => {
    const line = entry.at === latest?.at && lineOf(entry);
    return line ? { entry, line } : [];
  });
  const main =
    told.findLast(({ line }) => line.tone !== "aside" && line.tone !== "heading") ??
    told.find(({ line }) => line.tone === "heading") ??
    told[0];
  // A haunting shows its own words, and so does a passage that waits to be read, except on an overlay.
  const isRecited = !overlay && Object.keys(view.value.recitals).length > 0;
  if (!main || main.entry.kind === "haunted" || isRecited) return <div class="caption-place" />;
  const { entry, line } = main;
  const unshown = (entry.dice?.length ?? 0) - MOST_DICE;
  const after = told.slice(told.indexOf(main) + 1).filter((it) => it.line.tone === "aside");
  const detail = [line.detail, ...after.slice(0, 3).map((it) => it.line.text)].filter(Boolean).join(" ");
  return (
    <div class="caption-place">
      <section key={entry.id} class="caption panel" data-tone={line.tone} aria-label="What just happened">
        {entry.actor && <Portrait of={entry.actor} />}
        <div class="grow">
          <p class="caption-deed clamped">
            {line.lead && <b>{line.lead} </b>}
            <Explained text={line.text} />
          </p>
          {detail && (
            <p class="caption-detail clamped">
              <Explained text={detail} />
            </p>
          )}
        </div>
        {(line.sum || line.verdict) && (
          <div class="caption-roll">
            <b>
              <Explained text={line.verdict ?? ""} />
            </b>
            <p class="entry-roll">
              <Dice dice={entry.dice?.slice(0, MOST_DICE)} />
              {unshown > 0 && `and ${unshown} more `}
              {line.sum}
            </p>
          </div>
        )}
      </section>
    </div>
  );
}
