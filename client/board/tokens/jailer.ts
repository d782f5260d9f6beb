import type { Point } from "../../../shared/map/model.ts";
import { faceFor } from "../../../shared/rules/creatures/face.ts";
import { FOLDS, JAILERS, type Jailer, jailerOf, pathOf, ROBE } from "../../art/faces/jailers.ts";
import { type Brush, fill, haloed, medallion, stroke } from "../brush.ts";
import { between, times, toward } from "../maths.ts";
import { COLD, TONES } from "../palette.ts";
import { polygon } from "../paths.ts";
import type { Pen } from "../pen.ts";
import { reducedMotion } from "../timing.ts";
import type { Figure } from "./figures.ts";

/** A Jailer never rests, so it is drawn at a slow rate. */
const FRAME_MS = 60;
/** The body's texture, in cells. Its hem trails on the Jailer's own cell. */
const TALL = 3.7;
const RISE = 1.05;
const BLACK = "#020305";
const DOWN = Math.PI / 2;

function paintBody({ crown, keyhole }: Jailer): Brush {
  const brush = medallion(512);
  brush.translate(0, -0.45);
  // Stouter than at its entrance, so that the keyhole can be read from afar.
  brush.scale(1 / 400, 1 / 400);
  haloed(brush, BLACK, 10, 0, () => fill(brush, new Path2D(pathOf(crown)), "#a9bdd4"));
  brush.save();
  brush.scale(1.3, 0.72);
  const robe = new Path2D(pathOf(ROBE));
  haloed(brush, COLD, 24, 0, () => stroke(brush, robe, "#cfe4fa", 6));
  fill(brush, robe, BLACK);
  stroke(brush, new Path2D(FOLDS), "#cfe4fa44", 3);
  brush.restore();
  brush.scale(1.25, 1.1);
  times(2, () => haloed(brush, COLD, 22, 0, () => fill(brush, new Path2D(pathOf(keyhole)), "#fff")));
  return brush;
}

/** It lies along the texture, and thins from left to right. */
function paintBone(): Brush {
  const brush = medallion(32);
  const bone = polygon(
    -0.96,
    -0.3,
    -0.82,
    -0.75,
    -0.5,
    -0.42,
    0.3,
    -0.25,
    0.82,
    -0.5,
    0.96,
    0,
    0.82,
    0.5,
    0.3,
    0.25,
    -0.5,
    0.42,
    -0.82,
    0.75,
    -0.96,
    0.3,
  );
  fill(brush, bone, "#cfe4fa");
  brush.scale(0.97, 0.55);
  fill(brush, bone, BLACK);
  return brush;
}

/** The keyhole figure of its entrance. Each joint sways at its own pace and each bone swells, so no pose comes twice. */
export function drawJailer(pen: Pen, { creature, at, alpha }: Figure, now: number): void {
  const { textures, stage } = pen.easel;
  const jailer = jailerOf(faceFor(creature));
  const number = JAILERS.indexOf(jailer);
  const time = number * 7 + (reducedMotion() ? 0 : now / 1000);
  if (!reducedMotion()) stage.redrawIn(FRAME_MS);
  const sway = (salt: number): number => Math.sin(time * (0.9 + ((salt * 0.37) % 1)) + salt * 2.4);
  const middle = { x: at.x, y: at.y - RISE + sway(0) * 0.06 };
  const texture = textures.get("jailer's bone", paintBone);
  const bone = (from: Point, angle: number, length: number, girth: number): Point => {
    const to = toward(from, angle, length);
    pen.stamp(texture, between(from, to, 0.5), length * 1.14, { alpha, angle, aspect: girth / length });
    return to;
  };
  pen.glow(at, 1.3, { color: TONES.veil, alpha: alpha * 0.5, aspect: 0.5 });
  pen.glow(middle, 2.4, { color: COLD, alpha: alpha * 0.55 });
  for (const [pair, raised] of jailer.arms.entries()) {
    for (const side of [-1, 1]) {
      const salt = pair * 11 + side * 3 + 5;
      let joint = { x: middle.x + side * 0.42, y: middle.y - 0.55 };
      let angle = DOWN - (side * raised * Math.PI) / 180;
      for (const step of [0, 1, 2]) {
        angle += sway(salt + step) * (0.25 + step * 0.22) + side * (step === 1 ? -0.45 : 0.15);
        joint = bone(joint, angle, 0.48 + sway(salt + step + 4) * 0.13, 0.2 - step * 0.035);
      }
      for (const finger of [-1.5, -0.5, 0.5, 1.5]) {
        const spread = angle + finger * (0.34 + sway(salt + 8) * 0.16);
        bone(bone(joint, spread, 0.2, 0.075), spread + sway(salt * 2 + finger) * 0.7, 0.2, 0.055);
      }
    }
  }
  const body = textures.get(`jailer ${number}`, () => paintBody(jailer));
  pen.stamp(body, middle, TALL, { alpha, angle: sway(1) * 0.035 });
}
