import type { ComponentChildren, VNode } from "preact";
import { type Pictured, Portrait } from "../kit/Icon.tsx";

interface Props {
  readonly over?: string;
  readonly title: string;
  readonly children?: ComponentChildren;
}

/** The words of a title card, across the foot of the window. */
export function Caption({ over, title, children }: Props): VNode {
  return (
    <div class="doom-titles">
      {over && <p class="doom-over">{over}</p>}
      <h2 data-long={title.length > 20 || undefined}>{title}</h2>
      {children && <p class="doom-tale">{children}</p>}
    </div>
  );
}

/** Whom a title card is about, in the middle of its picture. */
export function Sitter({ of }: { of: Pictured }): VNode {
  return (
    <div class="doom-sitter">
      <Portrait of={{ ...of, side: "veil" }} />
    </div>
  );
}
