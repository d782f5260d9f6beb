import type { LairMap, Portal } from "../../../shared/map/model.ts";
import { type Brush, carve, fill, linear, placed, raised, saved, stroke } from "../brush.ts";
import { times } from "../maths.ts";
import { black, TONES, tone } from "../palette.ts";
import { arc, oval, plate, trace } from "../paths.ts";
import { type Stretch, stretchesOf } from "./segments.ts";
import { MASONRY, WALL_THICKNESS, WALL_TOP } from "./walls.ts";

/** A door's leaf, from its hinge at the origin. */
function leaf(brush: Brush, length: number): void {
  const board = plate(length / 2, 0, length, 0.19, 0.02);
  raised(brush, 0.06, () => fill(brush, board, "#000"));
  carve(brush, board, linear(brush, [0, -0.1, 0, 0.1], "#b07a42", "#80522a"), 0.022);
  stroke(brush, trace(0.03, 0, length - 0.03, 0), black(0.35), 0.014);
  for (const share of [0.2, 0.8]) carve(brush, plate(length * share, 0, 0.07, 0.22, 0.01), "#45464d", 0.012);
}

function padlock(brush: Brush): void {
  raised(brush, 0.03, () => fill(brush, oval(0, 0, 0.21), "#17161a"));
  stroke(brush, arc(0, -0.04, 0.07, Math.PI, 0), "#e8d9ae", 0.035);
  fill(brush, plate(0, 0.04, 0.22, 0.16, 0.03), "#e0b25c");
  fill(brush, oval(0, 0.04, 0.026), "#17161a");
}

/** An S, as a stroke since the worker has none of the page's fonts. */
function secretMark(brush: Brush): void {
  const letter = new Path2D("M5 -7C3 -11 -5 -10.5 -5 -5C-5 0 5.5 -1 5.5 5C5.5 11 -4 11 -6 6");
  stroke(brush, letter, TONES.plain, 3.2);
}

function paintDoor(brush: Brush, { open }: Portal, length: number): void {
  const hinges = length > 1.5 ? [-1, 1] : [-1];
  fill(brush, plate(0, 0, length, 0.26, 0), black(0.25));
  for (const side of hinges) {
    const swing = (side < 0 ? 0 : Math.PI) + (open ? side * 1.35 : 0);
    placed(brush, side * (length / 2 - 0.08), 0, swing, () => leaf(brush, (length - 0.16) / hinges.length));
  }
}

function paintWindow(brush: Brush, { open }: Portal, length: number): void {
  carve(brush, plate(0, 0, length, 0.26, 0), "#55545a", 0.02);
  if (!open)
    fill(
      brush,
      plate(0, 0, length, 0.11, 0),
      linear(brush, [-length / 2, 0, length / 2, 0], "#7fa9c4", "#cfe6f2", "#7fa9c4"),
    );
  const bars = Math.round(length * 4);
  times(bars, (i) => fill(brush, oval(((i + 0.5) / bars - 0.5) * length, 0, 0.028), "#1b1b20"));
}

/** Only the GM gets a secret door before it is found. */
function paintSecret(brush: Brush, { open }: Portal, length: number): void {
  const slab = plate(0, 0, length - 0.1, WALL_TOP);
  if (!open) carve(brush, slab, "#5b5566");
  saved(brush, () => {
    brush.setLineDash([0.1, 0.09]);
    stroke(brush, slab, "#cdb0f5", 0.035);
  });
}

const PORTAL_PAINTERS = { door: paintDoor, window: paintWindow, secret: paintSecret };

export function paintPortal(brush: Brush, portal: Portal, style: LairMap["wallStyle"]): void {
  const [{ x, y, angle, length }] = stretchesOf(portal.line) as [Stretch];
  placed(brush, x, y, angle, () => {
    PORTAL_PAINTERS[portal.kind](brush, portal, length);
    if (portal.kind === "secret" || style === "none") return;
    for (const side of [-1, 1]) {
      carve(brush, plate((side * length) / 2, 0, 0.2, WALL_THICKNESS + 0.1, 0.04), tone(MASONRY[style].color, 1.12));
    }
  });
  if (portal.locked) placed(brush, x, y, 0, () => padlock(brush));
  else if (portal.kind === "secret") placed(brush, x, y, 0, () => secretMark(brush), 0.01);
}
