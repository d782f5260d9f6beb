import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { markedUp } from "./marked-up.tsx";
import "./markdown.css";

export const MARKDOWN_HINT = "*italic*, **bold**, # heading, - list";

const MAY_BE_MARKED = /[*_`~[|\\]|https?:|^\s*([#>+-]|\d+[.)] )/m;

const reader = signal<typeof markedUp | null>(null);

/** If it cannot be fetched, the text stays as it was typed. */
function fetchReader(): void {
  import("./marked-up.tsx").then(
    (it) => {
      reader.value = it.markedUp;
    },
    () => undefined,
  );
}

/** Text that someone typed, with its simple Markdown. The library is fetched when a text first has a mark in it. */
export function Markdown({ text, ...rest }: { text: string; class?: string }): VNode {
  const isMarked = MAY_BE_MARKED.test(text);
  const read = isMarked ? reader.value : null;
  const nodes = useMemo(() => {
    if (isMarked && !read) fetchReader();
    return read ? read(text) : text.split(/\n{2,}/).map((part, index) => <p key={index}>{part}</p>);
  }, [text, read]);
  return <div class={`markdown ${rest.class ?? ""}`}>{nodes}</div>;
}
