import type { PROPS, Prop, PropKind } from "../../../../shared/map/model.ts";
import { type Brush, fill, placed } from "../../brush.ts";
import { chanceAt } from "../../maths.ts";
import { plate } from "../../paths.ts";
import { CRYPT } from "./crypt.ts";
import type { Painter } from "./parts.ts";
import { TOWN } from "./town.ts";

export type SizedProp = Prop & (typeof PROPS)[PropKind];

const PAINTERS: Record<PropKind, Painter> = { ...CRYPT, ...TOWN };

/** Props lie at height 0 unless given here. The higher are painted later. */
const HEIGHTS: Partial<Record<PropKind, number>> = { rug: -2, sigil: -1, grate: -1, candles: 1, web: 2, tree: 3 };

/** From far away a prop is a few pixels, and a plain block does as well. */
const sketch = (brush: Brush, { size, solid }: SizedProp): void => {
  fill(brush, plate(0, 0, size[0] * 0.8, size[1] * 0.8, 0.2), solid ? "#3c3835" : "rgba(60,45,35,0.4)");
};

export function paintProps(brush: Brush, props: readonly SizedProp[], detail: number): void {
  for (const prop of props.toSorted((a, b) => (HEIGHTS[a.kind] ?? 0) - (HEIGHTS[b.kind] ?? 0))) {
    const paint = (): void =>
      detail < 16 ? sketch(brush, prop) : PAINTERS[prop.kind](brush, chanceAt(prop.x, prop.y));
    placed(brush, prop.x, prop.y, (prop.turn * Math.PI) / 180, paint);
  }
}
