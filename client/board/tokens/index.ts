import type { CreatureId } from "../../../shared/engine/values.ts";
import { settingOf } from "../../../shared/faces/face.ts";
import { conditionsOn } from "../../../shared/rules/conditions/bearing.ts";
import type { Frame } from "../contract.ts";
import { clamp } from "../maths.ts";
import { TONES } from "../palette.ts";
import type { Pen } from "../pen.ts";
import { COLLAR_CELLS, collarOf } from "./collar.ts";
import { FACE_CELLS, tokenOf } from "./face.ts";
import type { Figure } from "./figures.ts";
import { drawJailer } from "./jailer.ts";
import { drawNames } from "./names.ts";

/** Each face of its own costs a texture and a draw call, and among more than this nobody looks for one. */
const HORDE = 60;

export function drawTokens(
  pen: Pen,
  figures: readonly Figure[],
  frame: Frame,
  pointed: CreatureId | null,
  now: number,
): void {
  const { camera, textures } = pen.easel;
  const pixels = Math.round(clamp(2 ** (Math.ceil(Math.log2(camera.scale * FACE_CELLS) * 2) / 2), 32, 512));
  const [own, acting, selected] = [new Set(frame.own), new Set(frame.acting), new Set(frame.selected)];
  const [setting, inHorde] = [settingOf(frame.view), figures.length > HORDE];
  // A Jailer is so tall that it goes behind the rest, or it would hide its quarry.
  for (const it of figures.filter(({ creature }) => creature.nature === "jailer"))
    drawJailer(pen, frame.view.jailers[it.creature.id]?.away ? { ...it, alpha: it.alpha * 0.2 } : it, now);
  for (const figure of figures) {
    const { creature, at, scale, alpha } = figure;
    const { id } = creature;
    const standing = {
      acting: acting.has(id),
      selected: selected.has(id),
      pointed: id === pointed,
      warded: creature.wards > 0,
    };
    if (standing.acting) pen.glow(at, 1.45 * scale, { color: "#ff9d2e", alpha });
    if (standing.warded) pen.glow(at, 0.85 * scale, { color: TONES.magick, alpha });
    if (Object.values(standing).includes(true))
      pen.stamp(collarOf(textures, standing, pixels), at, COLLAR_CELLS * scale, { alpha });
    if (creature.nature === "jailer") continue;
    const borne = conditionsOn(frame.view, id);
    const token = tokenOf(textures, creature, { size: pixels, setting, own: own.has(id), inHorde, borne });
    pen.stamp(token, at, FACE_CELLS * scale, { alpha });
  }
  drawNames(pen, figures, frame, pointed);
}
