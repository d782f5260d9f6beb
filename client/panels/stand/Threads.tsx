import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { hasMap, insets } from "../play/frame.ts";
import { pursuits } from "./state.ts";

const boxOf = (id: CreatureId | null): DOMRect | undefined =>
  document.querySelector(`.stage-figure[data-creature="${id}"] .stage-niche`)?.getBoundingClientRect();

/** It hangs from the Jailer's rank to the quarry's, or arches over the heads of those in one rank. */
function threadOf(from: DOMRect, to: DOMRect): string {
  const [x1, x2] = [from.x + from.width / 2, to.x + to.width / 2];
  const isAbove = from.bottom < to.top;
  const y1 = isAbove ? from.bottom + 24 : from.top;
  const bend = isAbove ? (to.top - y1) * 0.7 : -Math.min(70, 16 + Math.abs(x2 - x1) / 7);
  return `M${x1} ${y1}C${x1} ${y1 + bend} ${x2} ${to.top - Math.abs(bend)} ${x2} ${to.top}`;
}

/** J3. A stage has no cells, so a thread from each Jailer to its quarry stands for its path. */
export function Threads(): VNode | null {
  const [drawn, setDrawn] = useState<{ id: string; next: string; d: string }[]>([]);
  useEffect(() => {
    const measure = (): void =>
      setDrawn(
        pursuits.peek().flatMap(({ id, quarry, next }) => {
          const [from, to] = [boxOf(id), boxOf(quarry)];
          return from && to ? { id, next, d: threadOf(from, to) } : [];
        }),
      );
    measure();
    const stage = document.querySelector(".stage");
    const sizes = new ResizeObserver(measure);
    for (const part of stage?.querySelectorAll(".stage-rank, .stage-head") ?? []) sizes.observe(part);
    stage?.addEventListener("transitionend", measure);
    return () => {
      sizes.disconnect();
      stage?.removeEventListener("transitionend", measure);
    };
  }, [pursuits.value, insets.value, hasMap.value]);
  return hasMap.value ? null : (
    <svg class="stand-threads" aria-hidden="true">
      {drawn.map(({ id, next, d }) => (
        <path key={id} data-next={next} d={d} />
      ))}
    </svg>
  );
}
