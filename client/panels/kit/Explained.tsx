import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { GLOSSARY, splitTerms } from "../../words/glossary.ts";
import { hint } from "./pointer.ts";

export function Term({ term, children = term }: { term: string; children?: string }): VNode {
  const show = ({ currentTarget }: PointerEvent): void => {
    const { left, width, top } = (currentTarget as HTMLElement).getBoundingClientRect();
    hint.value = { at: { x: left + width / 2, y: top + 24 }, content: GLOSSARY[term] };
  };
  const hide = (): void => {
    if (hint.peek()?.content === GLOSSARY[term]) hint.value = null;
  };
  useEffect(() => hide, [term]);
  // A finger leaves as soon as it lifts, so its hint stays until the next touch.
  const leave = ({ pointerType }: PointerEvent): void =>
    pointerType === "touch" ? addEventListener("pointerdown", hide, { once: true, capture: true }) : hide();
  return (
    <span class="term" onPointerEnter={show} onPointerDown={show} onPointerLeave={leave}>
      {children}
    </span>
  );
}

/** Text in which pointing at one of the game's terms tells what it means. */
export function Explained({ text }: { text: string }): VNode {
  return <>{splitTerms(text).map((piece, index) => (index % 2 ? <Term key={index} term={piece} /> : piece))}</>;
}

/** Every term with its meaning, for those who cannot point. */
export function Glossary(): VNode {
  return (
    <details>
      <summary class="muted">What the game's words mean</summary>
      <dl class="glossary">
        {Object.entries(GLOSSARY).map(([term, meaning]) => (
          <div key={term}>
            <dt>{term}</dt> <dd class="muted">{meaning}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
