import sharp from "sharp";

const at = ([x, y]: number[]) => ({ x, y });
export const polyline = (...points: number[][]) => points.map(at);
export const gap = (from: number[], to: number[], closed = true) => ({ bounds: polyline(from, to), closed });

/** A Universal VTT file of 16×8 cells with nothing in it, but for what is given. */
export const uvtt = (given: object = {}, size = [16, 8], origin = [0, 0]) =>
  Buffer.from(
    JSON.stringify({
      format: 0.3,
      resolution: { map_origin: at(origin), map_size: at(size), pixels_per_grid: 20 },
      line_of_sight: [],
      portals: [],
      ...given,
    }),
  );

/** A picture whose every pixel `paint` gives as red, green and blue. */
export function painted(width: number, height: number, paint: (x: number, y: number) => number[]) {
  const data = Buffer.alloc(width * height * 3);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) data.set(paint(x, y), (y * width + x) * 3);
  return sharp(data, { raw: { width, height, channels: 3 } });
}

export const base64Png = async (image: ReturnType<typeof painted>) => (await image.png().toBuffer()).toString("base64");

/** Two rooms side by side with a shut door between them. Newcomers arrive in the right-hand one. */
export const twoRooms = (image: string) =>
  uvtt({
    line_of_sight: [polyline([5, 0], [5, 3]), polyline([5, 4], [5, 8])],
    portals: [gap([5, 3], [5, 4])],
    image,
  });
