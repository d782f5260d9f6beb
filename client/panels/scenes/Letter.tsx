import type { VNode } from "preact";
import type { Handout } from "../../../shared/rules/scenes/records.ts";
import { view } from "../../net/state.ts";
import { lookOf } from "../../words/scenes.ts";
import { Markdown } from "../kit/Markdown.tsx";
import "./letter.css";

/** A line's end costs about half a line of letters. */
const LINE_COST = 34;

/** A typed handout. Where nobody can scroll, its letters shrink with its length, by `--fit`. */
export function Letter({ text, look }: Pick<Handout, "text" | "look">): VNode {
  const length = text.length + LINE_COST * text.split("\n").length;
  return (
    <div
      class="letter"
      data-look={look ?? lookOf(view.value)}
      style={{ "--fit": Math.min(1, Math.sqrt(600 / length)) }}
    >
      <Markdown text={text} />
    </div>
  );
}
