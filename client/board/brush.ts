import { black } from "./palette.ts";
import { oval } from "./paths.ts";

export type Brush = CanvasRenderingContext2D;
export type Paint = string | CanvasGradient | CanvasPattern;

/** A blank canvas. It is kept off the GPU, where thousands of small strokes are slower and reading back stalls. */
export function sheet(width: number, height = width): Brush {
  // A worker has no document. Its canvas paints alike, but cannot be put in a page.
  const canvas = Object.assign(globalThis.document?.createElement("canvas") ?? new OffscreenCanvas(0, 0), {
    width,
    height,
  });
  const brush = canvas.getContext("2d", { willReadFrequently: true }) as Brush;
  brush.lineCap = "round";
  brush.lineJoin = "round";
  return brush;
}

const slates = new Map<string, Brush>();

/**
 * A square canvas that is wiped and handed out again at the next call with the same name and size. In Chromium the
 * first stroke on a new canvas can keep a worker waiting for a whole frame, many times longer than a patch takes.
 */
export function slate(name: string, size: number): Brush {
  const key = `${name} ${size}`;
  const brush = slates.get(key) ?? sheet(size);
  slates.set(key, brush);
  brush.restore();
  brush.save();
  brush.clearRect(0, 0, size, size);
  return brush;
}

/** Draws a canvas over the whole of another, whatever its transform. */
export function overlaid(brush: Brush, { canvas }: Brush, blend: GlobalCompositeOperation = "source-over"): void {
  saved(brush, () => {
    brush.resetTransform();
    brush.globalCompositeOperation = blend;
    brush.drawImage(canvas, 0, 0, brush.canvas.width, brush.canvas.height);
  });
}

/** A square canvas whose coordinates run from −1 to 1. */
export function medallion(size: number): Brush {
  const brush = sheet(size);
  brush.setTransform(size / 2, 0, 0, size / 2, size / 2, size / 2);
  return brush;
}

/** Red, green, blue and alpha, each from 0 to 255, as one number. */
export const rgba = (red: number, green: number, blue: number, alpha: number): number =>
  (red << 24) | (green << 16) | (blue << 8) | alpha;

/** A canvas with each pixel, from its top left corner, given by `rgba`. */
export function pixels(
  width: number,
  height: number,
  colorAt: (x: number, y: number) => number,
  brush = sheet(width, height),
): HTMLCanvasElement {
  const image = brush.createImageData(width, height);
  const bytes = new DataView(image.data.buffer);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) bytes.setInt32((y * width + x) * 4, colorAt(x, y));
  brush.putImageData(image, 0, 0);
  return brush.canvas;
}

/** A picture's shape in other colours, which run from its top to its bottom. */
export function dyed(shape: CanvasImageSource, size: number, top: string, bottom = top): Brush {
  const brush = sheet(size);
  brush.drawImage(shape, 0, 0, size, size);
  brush.globalCompositeOperation = "source-in";
  brush.fillStyle = linear(brush, [0, 0, 0, size], top, bottom);
  brush.fillRect(0, 0, size, size);
  return brush;
}

export function saved(brush: Brush, draw: () => void): void {
  brush.save();
  draw();
  brush.restore();
}

export function placed(brush: Brush, x: number, y: number, angle: number, draw: () => void, scale = 1): void {
  saved(brush, () => {
    brush.translate(x, y);
    brush.rotate(angle);
    brush.scale(scale, scale);
    draw();
  });
}

/** Gives what is drawn a shadow or a glow. The canvas measures both in pixels, whatever its transform. */
export function haloed(brush: Brush, color: string, blur: number, drop: number, draw: () => void): void {
  const { a, b } = brush.getTransform();
  const unit = Math.hypot(a, b);
  saved(brush, () => {
    brush.shadowColor = color;
    brush.shadowBlur = blur * unit;
    brush.shadowOffsetX = drop * unit * 0.6;
    brush.shadowOffsetY = drop * unit;
    draw();
  });
}

/** Draws something that stands so many cells above the floor. */
export const raised = (brush: Brush, height: number, draw: () => void): void =>
  haloed(brush, black(0.8), 0.06 + height * 1.2, height, draw);

export function fill(brush: Brush, path: Path2D, paint: Paint): void {
  brush.fillStyle = paint;
  brush.fill(path);
}

export function stroke(brush: Brush, path: Path2D, paint: Paint, width: number): void {
  brush.strokeStyle = paint;
  brush.lineWidth = width;
  brush.stroke(path);
}

export function clipped(brush: Brush, path: Path2D, draw: () => void): void {
  saved(brush, () => {
    brush.clip(path);
    draw();
  });
}

/** Fills a shape, with a lit upper edge, a shaded lower one and a dark outline. */
export function carve(brush: Brush, path: Path2D, paint: Paint, bevel = 0.03): void {
  fill(brush, path, paint);
  clipped(brush, path, () => {
    const { a, b } = brush.getTransform();
    // The light comes from the map's top left, however the shape is turned.
    const angle = Math.PI / 3 - Math.atan2(b, a);
    const [x, y] = [Math.cos(angle) * bevel, Math.sin(angle) * bevel];
    placed(brush, x, y, 0, () => stroke(brush, path, "rgba(255,248,230,0.17)", bevel * 1.6));
    placed(brush, -x * 0.6, -y * 0.6, 0, () => stroke(brush, path, black(0.22), bevel * 1.2));
  });
  stroke(brush, path, black(0.55), bevel * 0.5);
}

function graded(gradient: CanvasGradient, colors: readonly string[]): CanvasGradient {
  for (const [i, color] of colors.entries()) gradient.addColorStop(i / (colors.length - 1), color);
  return gradient;
}

export const radial = (brush: Brush, x: number, y: number, radius: number, ...colors: string[]): CanvasGradient =>
  graded(brush.createRadialGradient(x, y, 0, x, y, radius), colors);

export const linear = (brush: Brush, line: [number, number, number, number], ...colors: string[]): CanvasGradient =>
  graded(brush.createLinearGradient(...line), colors);

/** A round patch of colours, from the centre outward. */
export const bloom = (brush: Brush, x: number, y: number, radius: number, ...colors: string[]): void =>
  fill(brush, oval(x, y, radius), radial(brush, x, y, radius, ...colors));
