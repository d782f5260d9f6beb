import { memo } from "../../../shared/engine/memo.ts";
import { type Brush, fill, placed, radial, sheet } from "../brush.ts";
import { grain } from "../map/patterns.ts";
import { PLAIN_FONT, white } from "../palette.ts";
import { oval, plate } from "../paths.ts";
import { type Face, hullOf, type Solid } from "./solids.ts";
import { cross, dot, lengthOf, minus, plus, scaled, type Vector } from "./vectors.ts";

/** The faces are painted side by side on one sheet, so many to a row. */
const COLUMNS = 5;
const FACE_PIXELS = 112;
/** The share of each face that stays flat. The rest is its rounded edge. */
const FLAT = 0.85;
const INK = "#43100f";

// biome-ignore format: one face a line
const PIPS = [
  [[0, 0]],
  [[-1, -1], [1, 1]],
  [[-1, -1], [0, 0], [1, 1]],
  [[-1, -1], [1, -1], [-1, 1], [1, 1]],
  [[-1, -1], [1, -1], [0, 0], [-1, 1], [1, 1]],
  [[-1, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [1, 1]],
] as const;

/** The height of a number on each solid, where its face's square of the sheet is 2. */
const NUMBER_SIZES: Record<number, number> = { 4: 1, 6: 1.3, 8: 1.15, 10: 1.05, 12: 1.5, 20: 1.1 };

function paintNumber(brush: Brush, number: number, { faces, numbers }: Solid): void {
  if (faces.length === 6 && numbers.includes(6)) {
    for (const [x, y] of PIPS[number - 1] ?? []) {
      const radius = number === 1 ? 0.22 : 0.145;
      fill(brush, oval(x * 0.39, y * 0.39 + 0.025, radius + 0.01), white(0.8));
      fill(
        brush,
        oval(x * 0.39, y * 0.39, radius),
        radial(brush, x * 0.39, y * 0.39 + 0.06, radius * 1.3, "#7a1c18", "#240808"),
      );
    }
    return;
  }
  const size = (NUMBER_SIZES[faces.length] as number) * (number > 99 ? 0.6 : number > 9 ? 0.85 : 1);
  const write = (): void => {
    Object.assign(brush, { font: `700 100px ${PLAIN_FONT}`, textAlign: "center", fillStyle: INK });
    const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = brush.measureText(String(number));
    brush.fillText(String(number), 0, (above - below) / 2);
    if ((number === 6 || number === 9) && faces.length > 8) fill(brush, plate(0, 42, 36, 6), INK);
  };
  placed(brush, 0, 0, 0, write, size / 100);
}

/** Old bone, with the numbers cut in dried blood. Given a result, the other numbers are faint. */
export function paintSkin(solid: Solid, result: number | null): Brush {
  const size = COLUMNS * FACE_PIXELS;
  const brush = sheet(size);
  const whole = plate(size / 2, size / 2, size, size, 0);
  fill(brush, whole, "#efe5cb");
  brush.globalAlpha = 0.5;
  fill(brush, whole, grain(brush, 0.5));
  for (const [i, number] of solid.numbers.entries()) {
    const [x, y] = [((i % COLUMNS) + 0.5) * FACE_PIXELS, (Math.floor(i / COLUMNS) + 0.5) * FACE_PIXELS];
    brush.globalAlpha = result === null || number === result ? 1 : 0.3;
    placed(brush, x, y, 0, () => paintNumber(brush, number, solid), FACE_PIXELS / 2);
  }
  return brush;
}

export interface Shell {
  readonly vertices: number[];
  readonly uvs: number[];
  readonly normals: number[];
}

/** A solid's triangles. Each face is shrunk, and the gaps are bridged by strips that shade as if they were round. */
export const shellOf = memo((faces: readonly Face[]): Shell => {
  const owners = new Map<Vector, Face>();
  for (const face of faces) {
    for (const corner of face.corners) owners.set(plus(face.centre, scaled(minus(corner, face.centre), FLAT)), face);
  }
  const shell: Shell = { vertices: [], uvs: [], normals: [] };
  for (const { corners } of hullOf([...owners.keys()])) {
    const flat = new Set(corners.map((corner) => owners.get(corner))).size === 1;
    for (const corner of corners.slice(2).flatMap((last, i) => [corners[0], corners[i + 1], last] as Vector[])) {
      const face = owners.get(corner) as Face;
      const index = faces.indexOf(face);
      const reach = Math.max(...face.corners.map((it) => lengthOf(minus(it, face.centre)))) * FLAT;
      const spoke = scaled(minus(corner, face.centre), 0.5 / reach);
      const u = (index % COLUMNS) + 0.5 + dot(spoke, cross(face.upright, face.normal));
      const v = Math.floor(index / COLUMNS) + 0.5 - dot(spoke, face.upright);
      shell.vertices.push(...corner);
      shell.normals.push(...face.normal);
      // The sheet's last row is bare bone.
      shell.uvs.push(...(flat ? [u / COLUMNS, v / COLUMNS] : [0.9, 0.9]));
    }
  }
  return shell;
});
