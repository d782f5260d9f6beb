import { type Chance, TAU, times } from "./maths.ts";

export function oval(x: number, y: number, radius: number, radiusY = radius): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radius, radiusY, 0, 0, TAU);
  return path;
}

export function arc(x: number, y: number, radius: number, from: number, to: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, from, to);
  return path;
}

/** A rectangle about its centre. */
export function plate(x: number, y: number, width: number, height: number, corner = 0.03): Path2D {
  const path = new Path2D();
  path.roundRect(x - width / 2, y - height / 2, width, height, corner);
  return path;
}

/** A line through x, y, x, y and so on. */
export function trace(...coordinates: readonly number[]): Path2D {
  const path = new Path2D();
  for (let i = 0; i < coordinates.length; i += 2) path.lineTo(coordinates[i] as number, coordinates[i + 1] as number);
  return path;
}

export function polygon(...coordinates: readonly number[]): Path2D {
  const path = trace(...coordinates);
  path.closePath();
  return path;
}

/** An uneven round shape, such as a stone. */
export function lump(x: number, y: number, radius: number, chance: Chance, corners = 7): Path2D {
  const turn = chance(0, TAU);
  const corner = (i: number): number[] => {
    const [angle, reach] = [turn + ((i + chance(-0.25, 0.25)) / corners) * TAU, radius * chance(0.8, 1.1)];
    return [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach];
  };
  return polygon(...times(corners, corner).flat());
}
