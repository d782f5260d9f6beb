import { memo } from "../../../shared/engine/memo.ts";
import type { Traits } from "../../../shared/faces/traits.ts";
import type { Condition } from "../../../shared/rules/conditions/records.ts";
import { faceFor } from "../../../shared/rules/creatures/face.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { type Drawing, LIGHT, ROUND } from "../../art/faces/draw.ts";
import { drawingOf } from "../../art/faces/index.ts";
import { conditionsOf, marksOf } from "../../words/conditions.ts";
import { type Brush, bloom, clipped, dyed, fill, haloed, medallion, placed, radial, saved, stroke } from "../brush.ts";
import { TAU } from "../maths.ts";
import { black, SIDE_COLORS, TONES, tone, white } from "../palette.ts";
import { arc, oval, trace } from "../paths.ts";
import type { Texture, Textures } from "../textures.ts";

/** A face's texture is this many cells wide, to leave room for its shadow and pips. */
export const FACE_CELLS = 1.25;
/** The ring's radius and width, where 1 is half the texture. */
const RING = 0.66;
const BAND = 0.1;

const pipsOf = memo(conditionsOf);
const givenPipsOf = memo(marksOf);
/** More would come round to the first. */
const MOST_PIPS = 8;
const ownFaceOf = memo((creature: Creature) => faceFor(creature));
const commonFaceOf = memo((creature: Creature) => faceFor({ ...creature, id: creature.kind }));

const looksOf = memo((creature: Creature): string => {
  const { side, nature, state, endurance, maxEndurance, hidden } = creature;
  return [hidden, side, nature, state, endurance, maxEndurance, ...pipsOf(creature).map((pip) => pip.icon)].join();
});

export const isEthereal = ({ nature }: Creature): boolean => nature === "spirit" || nature === "astral";

function paintLikeness(brush: Brush, creature: Creature, picture: HTMLImageElement, size: number): void {
  const down = creature.state !== "up";
  if (creature.portrait) {
    const scale = (RING * 2) / Math.min(picture.width, picture.height);
    const [width, height] = [picture.width * scale, picture.height * scale];
    brush.drawImage(picture, -width / 2, -Math.min(height / 2, RING * 1.2), width, height);
    return;
  }
  const [top, bottom] = down
    ? ["#98938a", "#5f5b55"]
    : isEthereal(creature)
      ? ["#eafff8", TONES.magick]
      : ["#fffaf0", "#cdbf9f"];
  const { canvas } = dyed(picture, Math.round(size * 0.47), top, bottom);
  haloed(brush, black(0.9), 0.06, 0.03, () => brush.drawImage(canvas, -0.47, -0.47, 0.94, 0.94));
}

function paintDrawing(brush: Brush, { ground, engraving, layers }: Drawing): void {
  const scale = (RING - BAND / 2) / ROUND.radius;
  brush.transform(scale, 0, 0, scale, -ROUND.x * scale, -ROUND.y * scale);
  fill(brush, oval(ROUND.x, ROUND.y, ROUND.radius * 1.1), radial(brush, LIGHT.x, LIGHT.y, LIGHT.radius, ...ground));
  for (const { path, color } of [...engraving, ...layers]) fill(brush, new Path2D(path), color);
}

function paintRing(brush: Brush, creature: Creature, color: string): void {
  const { endurance, maxEndurance, state } = creature;
  const share = state === "dead" ? 0 : Math.min(1, endurance / maxEndurance);
  const top = -Math.PI / 2;
  brush.lineCap = "butt";
  saved(brush, () => {
    if (creature.hidden || isEthereal(creature)) brush.setLineDash([0.2, 0.096]);
    stroke(brush, oval(0, 0, RING), state === "dead" ? "#38363a" : tone(color, 0.3), BAND);
    const left = arc(0, 0, RING, top, top + share * TAU);
    stroke(brush, left, radial(brush, -0.4, -0.6, 1.7, tone(color, 1.2), color, tone(color, 0.72)), BAND);
  });
  // A notch for each point, while there are few enough to count.
  for (let i = 0; maxEndurance <= 16 && state !== "dead" && i < maxEndurance; i++) {
    placed(brush, 0, 0, (i / maxEndurance) * TAU, () =>
      stroke(brush, trace(0, BAND / 2 - RING, 0, -RING - BAND / 2), black(0.5), 0.018),
    );
  }
  stroke(brush, oval(0, 0, RING - BAND / 2), black(0.8), 0.025);
  stroke(brush, arc(0, 0, RING + BAND / 2 - 0.012, 3.3, 5.2), white(0.25), 0.018);
}

interface Manner {
  /** In pixels. */
  readonly size: number;
  readonly setting: Traits["setting"];
  readonly own?: boolean;
  /** In a horde, those with no stored face look like the rest of their kind, and so share its texture. */
  readonly inHorde?: boolean;
  readonly borne?: readonly Condition[];
}

/** A whole token: likeness, Endurance and conditions. Creatures that look alike share one texture. */
export function tokenOf(
  textures: Textures,
  creature: Creature,
  { size, setting, own, inHorde, borne }: Manner,
): Texture {
  const { icon, portrait, state } = creature;
  const face = portrait ? "" : (inHorde ? commonFaceOf : ownFaceOf)(creature);
  const color = own ? TONES.you : SIDE_COLORS[creature.side];
  const picture = portrait ? textures.picture(portrait) : face ? null : textures.icon(icon);
  const given = borne ? givenPipsOf(borne) : [];
  const marks = given.map((pip) => pip.icon + pip.tone).join();
  const pips = [...pipsOf(creature), ...given]
    .slice(0, MOST_PIPS)
    .map((pip) => ({ dye: TONES[pip.tone], shape: textures.icon(pip.icon) }));
  const loaded = pips.filter(({ shape }) => shape).length * 2 + Number(picture !== null);

  return textures.get(
    `${portrait ?? (face || icon)} ${setting} ${looksOf(creature)}${marks} ${size} ${own} ${loaded}`,
    () => {
      const brush = medallion(size);
      const disc = oval(0, 0, RING + BAND / 2 + 0.02);
      if (isEthereal(creature))
        bloom(brush, 0, 0, 1, "rgba(10,50,44,0.9)", "rgba(16,70,60,0.8)", "rgba(70,200,170,0.5)", "rgba(70,200,170,0)");
      else {
        haloed(brush, black(0.85), 0.16, state === "up" ? 0.08 : 0.02, () => fill(brush, disc, "#08080a"));
        fill(brush, oval(0, 0, RING), radial(brush, -0.15, -0.3, 1, "#3a3840", "#1b1a20", "#0d0c10"));
        bloom(brush, 0, 0, RING, tone(color, 1, 0), tone(color, 1, 0.02), tone(color, 1, state === "up" ? 0.16 : 0));
      }
      const lean = state === "up" ? 0 : -0.9;
      clipped(brush, oval(0, 0, RING), () =>
        placed(brush, 0, 0, lean, () => {
          if (face) paintDrawing(brush, drawingOf(face, setting));
          else if (picture) paintLikeness(brush, creature, picture, size);
        }),
      );
      if (state !== "up" && (face || portrait)) fill(brush, oval(0, 0, RING), "rgba(20,20,24,0.6)");
      paintRing(brush, creature, color);
      if (state === "dead") {
        for (const side of [-0.36, 0.36]) stroke(brush, trace(side, -0.36, -side, 0.36), "rgba(168,48,44,0.9)", 0.09);
      }
      for (const [i, { shape, dye }] of pips.entries()) {
        const [x, y] = [Math.cos(i * 0.72 - 0.85) * 0.73, Math.sin(i * 0.72 - 0.85) * 0.73];
        fill(brush, oval(x, y, 0.245), "#101014");
        stroke(brush, oval(x, y, 0.245), dye, 0.03);
        if (shape) brush.drawImage(dyed(shape, Math.round(size * 0.18), dye).canvas, x - 0.18, y - 0.18, 0.36, 0.36);
      }
      return brush;
    },
  );
}
