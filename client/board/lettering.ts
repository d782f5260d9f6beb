import { type Brush, fill, sheet, stroke } from "./brush.ts";
import { black, DISPLAY_FONT, PLAIN_FONT, tone } from "./palette.ts";
import { plate } from "./paths.ts";

export interface Lettering {
  /** In CSS pixels. */
  readonly size: number;
  readonly color: string;
  /** Set in the display face. */
  readonly grand?: boolean;
  /** Set on a dark plate with a rim. */
  readonly plated?: boolean;
  /** The width in letters' heights at which it wraps. */
  readonly wrap?: number;
}

const MAX_LINES = 12;

let measurer: Brush | undefined;

/** A canvas draws with whatever face is ready, and never again when the right one arrives. */
export const loadFonts = (): Promise<unknown> =>
  Promise.allSettled([DISPLAY_FONT, PLAIN_FONT].map((font) => document.fonts.load(`700 16px ${font}`)));

function linesOf(text: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const paragraph of text.split("\n")) {
    lines.push("");
    for (const word of paragraph.split(" ")) {
      const last = lines.pop();
      const longer = last ? `${last} ${word}` : word;
      lines.push(...(last && !fits(longer) ? [last, word] : [longer]));
    }
  }
  return lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES), "…"] : lines;
}

/** Text on a canvas of its own, with even sides so that its centre lies on a whole pixel. */
export function letter(text: string, { size, color, grand, plated, wrap = 30 }: Lettering, ratio: number): Brush {
  const em = size * ratio;
  const font = `700 ${em}px ${grand ? DISPLAY_FONT : PLAIN_FONT}`;
  measurer ??= sheet(1);
  const ruler = Object.assign(measurer, { font });
  const lines = linesOf(text, (line) => ruler.measureText(line).width <= wrap * em);
  const widest = Math.min(wrap * em, Math.max(...lines.map((line) => ruler.measureText(line).width)));
  const even = (length: number): number => Math.ceil(length / 2) * 2;
  const [width, height] = [even(widest + em * 1.3), even((lines.length * 1.2 + 0.7) * em)];
  const brush = Object.assign(sheet(width, height), { font, textAlign: "center" });
  if (plated) {
    const rim = plate(width / 2, height / 2, width - 3 * ratio, height - 3 * ratio, em * 0.8);
    fill(brush, rim, "rgba(14,14,18,0.92)");
    stroke(brush, rim, tone(color, 1, 0.85), 1.4 * ratio);
  }
  brush.strokeStyle = black(0.85);
  brush.lineWidth = Math.min(em * 0.28, 5 * ratio);
  brush.fillStyle = color;
  for (const [i, line] of lines.entries()) {
    const y = Math.round(height / 2 + (i - (lines.length - 1) / 2) * em * 1.2 + em * 0.3);
    if (!plated) brush.strokeText(line, width / 2, y, widest);
    brush.fillText(line, width / 2, y, widest);
  }
  return brush;
}
