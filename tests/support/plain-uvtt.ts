// A second reader of Universal VTT, written from the format's notes. It shares no code with Ossuary's own, knows
// nothing of our extra fields, and forgives nothing.
import assert from "node:assert/strict";
import sharp from "sharp";

type Spot = { x: number; y: number };

/** What another program would make of a file, in the pixels of its picture. */
export async function readPlainly(text: string) {
  const file = JSON.parse(text);
  assert.ok([0.2, 0.3, 1].includes(file.format));
  const { map_origin: origin, map_size: size, pixels_per_grid: scale } = file.resolution;
  assert.ok(Number.isInteger(scale));
  const pixel = ({ x, y }: Spot) => {
    assert.ok(Number.isFinite(x) && Number.isFinite(y));
    return [(x - origin.x) * scale, (y - origin.y) * scale];
  };

  assert.match(file.image, /^[A-Za-z0-9+/]+=*$/);
  const { format, width, height } = await sharp(Buffer.from(file.image, "base64")).metadata();
  assert.ok(["png", "webp", "jpeg"].includes(format));
  assert.deepEqual([width, height], [size.x * scale, size.y * scale]);

  const polylines: Spot[][] = [...file.line_of_sight, ...file.objects_line_of_sight];
  assert.ok(polylines.every((points) => points.length >= 2));
  const portals: { bounds: Spot[]; closed: boolean }[] = file.portals;
  assert.ok(portals.every(({ bounds, closed }) => bounds.length === 2 && typeof closed === "boolean"));
  const openings = (closed: boolean) => portals.filter((it) => it.closed === closed).map((it) => it.bounds.map(pixel));
  const lights: { position: Spot; range: number; intensity: number; color: string }[] = file.lights;
  assert.ok(lights.every(({ color, intensity }) => /^[\da-f]{8}$/i.test(color) && intensity > 0));

  return {
    scale: scale as number,
    size: [width, height],
    polylines: polylines.map((points) => points.map(pixel)),
    doors: openings(true),
    windows: openings(false),
    lights: lights.map(({ position, range, color }) => ({
      at: pixel(position),
      radius: range * scale,
      rgb: color.slice(2),
    })),
  };
}
