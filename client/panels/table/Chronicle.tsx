import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { struckIn } from "../../../shared/engine/chronicle.ts";
import { memo } from "../../../shared/engine/memo.ts";
import { chronicle, hasOlder, isSeated, loadOlder, notifyOf } from "../../net/state.ts";
import { lineOf } from "../../words/index.ts";
import type { Line } from "../../words/line.ts";
import { EntryLine } from "../kit/EntryLine.tsx";
import { Composer } from "./Composer.tsx";

const NEAR_END = 60;

const wordsOf = memo(lineOf);

function Row({ entry, isStruck, above }: Parameters<typeof EntryLine>[0]): VNode {
  return useMemo(() => <EntryLine entry={entry} isStruck={isStruck} above={above} />, [entry, isStruck, above]);
}

function Log(): VNode {
  const list = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const entries = chronicle.value;
  const struck = struckIn(entries);
  let above: Line["tone"] | undefined;
  let heading: string | null = null;
  const rows = entries.map((entry) => {
    const line = wordsOf(entry);
    const isRepeat = line?.tone === "heading" && line.text === heading && !struck.has(entry.id);
    if (line) heading = line.tone === "heading" && !struck.has(entry.id) ? line.text : null;
    if (isRepeat) return null;
    if (line && !line.follows) above = line.tone;
    return <Row key={entry.id} entry={entry} isStruck={struck.has(entry.id)} above={above} />;
  });
  const follow = (): void => {
    if (isFollowing.current) list.current?.scrollTo(0, list.current.scrollHeight);
  };
  useLayoutEffect(follow);
  // On a phone it is laid out only when its panel opens, and cannot be scrolled until then.
  useLayoutEffect(() => {
    const sizes = new ResizeObserver(follow);
    sizes.observe(list.current as HTMLDivElement);
    return () => sizes.disconnect();
  }, []);
  const noteScroll = (): void => {
    const { scrollHeight, scrollTop, clientHeight } = list.current as HTMLDivElement;
    isFollowing.current = scrollHeight - scrollTop - clientHeight < NEAR_END;
  };
  return (
    <div
      ref={list}
      class="chronicle stack"
      role="log"
      aria-live="off"
      aria-label="Chronicle"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
      tabIndex={0}
      onScroll={noteScroll}
    >
      {hasOlder.value && (
        <button type="button" class="quiet small" onClick={() => loadOlder().catch(notifyOf)}>
          Earlier
        </button>
      )}
      {entries.length === 0 && <p class="muted">Nothing has happened yet. The dead are patient.</p>}
      {rows}
    </div>
  );
}

export function Chronicle(): VNode {
  return (
    <>
      <Log />
      {isSeated.value && <Composer />}
    </>
  );
}
