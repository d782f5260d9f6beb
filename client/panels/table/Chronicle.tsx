import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { struckIn } from "../../../shared/engine/chronicle.ts";
import { memo } from "../../../shared/engine/memo.ts";
import { chronicle, hasOlder, isSeated, loadOlder, notifyOf } from "../../net/state.ts";
import { lineOf } from "../../words/index.ts";
import type { Line } from "../../words/line.ts";
import { EntryLine } from "../kit/EntryLine.tsx";
import { Flag } from "../kit/Flag.tsx";
import { Composer } from "./Composer.tsx";

const NEAR_END = 60;
/** Only so many of the latest entries are drawn, and as many more each time that the reader scrolls up to them. */
const DRAWN = 60;

const wordsOf = memo(lineOf);

function Row({ entry, isStruck, above }: Parameters<typeof EntryLine>[0]): VNode {
  return useMemo(() => <EntryLine entry={entry} isStruck={isStruck} above={above} />, [entry, isStruck, above]);
}

function Log(): VNode {
  const list = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  /** The first entry that is drawn, while the reader is not at the end. */
  const [first, setFirst] = useState<string | null>(null);
  const all = chronicle.value;
  const start =
    first === null
      ? Math.max(0, all.length - DRAWN)
      : Math.max(
          0,
          all.findIndex(({ id }) => id === first),
        );
  const entries = all.slice(start);
  const struck = struckIn(entries);
  /** How far the view lay from the end, when earlier lines were asked for. */
  const kept = useRef<number | null>(null);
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
  useLayoutEffect(() => {
    if (kept.current !== null) list.current?.scrollTo(0, list.current.scrollHeight - kept.current);
    kept.current = null;
  }, [entries[0]]);
  const showEarlier = async (): Promise<void> => {
    const oldest = entries[0]?.id;
    if (start === 0) {
      setFirst(oldest ?? null);
      await loadOlder().catch(notifyOf);
    }
    const held = chronicle.peek();
    kept.current = list.current && list.current.scrollHeight - list.current.scrollTop;
    setFirst(held[Math.max(0, held.findIndex(({ id }) => id === oldest) - DRAWN)]?.id ?? null);
  };
  // On a phone it is laid out only when its panel opens, and cannot be scrolled until then.
  useLayoutEffect(() => {
    const sizes = new ResizeObserver(follow);
    sizes.observe(list.current as HTMLDivElement);
    return () => sizes.disconnect();
  }, []);
  const noteScroll = (): void => {
    const { scrollHeight, scrollTop, clientHeight } = list.current as HTMLDivElement;
    const wasFollowing = isFollowing.current;
    isFollowing.current = scrollHeight - scrollTop - clientHeight < NEAR_END;
    if (isFollowing.current) setFirst((it) => (wasFollowing ? it : null));
    else if (scrollTop < clientHeight && start > 0) void showEarlier();
    else setFirst(entries[0]?.id ?? null);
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
      <Flag name="chronicle" />
      {(start > 0 || hasOlder.value) && (
        <button type="button" class="quiet small" onClick={showEarlier}>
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
