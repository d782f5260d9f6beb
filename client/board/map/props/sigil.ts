import { type Brush, bloom, haloed, stroke } from "../../brush.ts";
import { type Chance, TAU, times } from "../../maths.ts";
import { black } from "../../palette.ts";
import { oval, polygon, trace } from "../../paths.ts";

/** A prop, and also the circle that a spell draws. It is three cells wide. */
export function sigil(brush: Brush, chance: Chance): void {
  const lines = polygon(
    ...times(7, (i) => [Math.sin((i * 3 * TAU) / 7) * 1.1, -Math.cos((i * 3 * TAU) / 7) * 1.1]).flat(),
  );
  for (const radius of [1.38, 1.1, 0.24]) lines.addPath(oval(0, 0, radius));
  times(28, (i) => {
    const rune = trace(...times(4, () => [chance(-0.06, 0.06), chance(1.16, 1.32)]).flat());
    lines.addPath(rune, new DOMMatrix().rotate((i * 360) / 28));
  });
  bloom(brush, 0, 0, 1.45, black(0.35), black(0.3), black(0));
  haloed(brush, "#38e0b4", 0.16, 0, () => stroke(brush, lines, "rgba(110,232,196,0.75)", 0.026));
}
