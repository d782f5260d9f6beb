import type { View } from "../../../shared/engine/game.ts";
import { settingOf } from "../../../shared/faces/face.ts";
import { fatesInOrder } from "../../../shared/rules/thresholds/fates.ts";
import type { Fate } from "../../../shared/rules/thresholds/records.ts";
import { faceUrl } from "../../art/faces/index.ts";
import { closingOf, taleOf } from "../../words/doom.ts";
import { reclaimedIn, standingOf, storyOf } from "../../words/stories.ts";
import { scatter, times } from "./art/scatter.ts";

type Pen = CanvasRenderingContext2D;
interface Type {
  readonly font: string;
  readonly leading: number;
  readonly colour: string;
}

const type = (style: string, size: number, family: string, colour: string): Type => ({
  ...{ font: `${style} ${size}px ${family}`, leading: 1.3 * size, colour },
});
const [DISPLAY, TEXT] = ["Cinzel, Georgia, serif", '"Alegreya Sans", sans-serif'];
const TYPES = {
  over: type("600", 26, DISPLAY, "#93a5ba"),
  title: type("600", 92, DISPLAY, "#e6f2ff"),
  name: type("600", 40, DISPLAY, "#e6f2ff"),
  standing: type("600", 20, DISPLAY, "#e6f2ff"),
  story: type("400", 25, TEXT, "#ebe3d0"),
  tale: type("italic 400", 24, TEXT, "#a9b6c6"),
  moral: type("italic 400", 34, TEXT, "#c5d3e2"),
};
const GLOWS: Partial<Record<Fate["fate"], string>> = {
  liche: "#5fcfae",
  transcended: "#a9d9ee",
  ghoul: "#e0675e",
  taken: "#e6f2ff",
};

const NICHE = 410;
const GAP = 34;
const FACE = 105;
const HEAD = 2 * FACE + 90;

/** Breaks between words where it can, and anywhere in a word that is too long. */
function linesOf(pen: Pen, text: string, width: number): string[] {
  const fits = (it: string): boolean => pen.measureText(it).width <= width;
  const lines: string[] = [];
  for (const piece of text.split(/(?<= )/).flatMap((word) => (fits(word) ? word : [...word]))) {
    const last = lines.at(-1);
    if (last !== undefined && fits((last + piece).trimEnd())) lines[lines.length - 1] = last + piece;
    else lines.push(piece);
  }
  return lines.map((it) => it.trim());
}

type Paragraph = readonly [Type, string];

/** Writes centred paragraphs downwards from `top`, and returns where they end. */
function write(pen: Pen, paragraphs: readonly Paragraph[], x: number, top: number, width: number): number {
  let y = top;
  for (const [{ font, leading, colour }, text] of paragraphs.filter(([, it]) => it)) {
    Object.assign(pen, { font, fillStyle: colour, textAlign: "center", textBaseline: "top" });
    for (const line of linesOf(pen, text, width)) {
      pen.fillText(line, x, y);
      y += leading;
    }
    y += 14;
  }
  return y;
}

function glow(pen: Pen, x: number, y: number, reach: number, colour: string): CanvasGradient {
  const light = pen.createRadialGradient(x, y, 0, x, y, reach);
  light.addColorStop(0, colour);
  light.addColorStop(1, "#030405");
  return light;
}

function drawNiche(
  pen: Pen,
  fate: Fate,
  face: HTMLImageElement | null,
  [x, top, bottom]: readonly [number, number, number],
): void {
  const colour = GLOWS[fate.fate] ?? "#a8a397";
  const y = top + 55 + FACE;
  const arch = new Path2D(`M${x - NICHE / 2} ${bottom}V${top + NICHE / 2}a1 1 0 0 1 ${NICHE} 0V${bottom}Z`);
  const ring = new Path2D(`M${x - FACE} ${y}a1 1 0 0 1 ${2 * FACE} 0a1 1 0 0 1 ${-2 * FACE} 0`);
  Object.assign(pen, { fillStyle: glow(pen, x, y, 300, "#243140"), strokeStyle: `${colour}70`, lineWidth: 2 });
  pen.fill(arch);
  pen.stroke(arch);
  pen.save();
  Object.assign(pen, { fillStyle: "#1b1d23", shadowColor: `${colour}90`, shadowBlur: 60 });
  pen.fill(ring);
  pen.shadowBlur = 0;
  pen.clip(ring);
  if (face) pen.drawImage(face, x - FACE, y - FACE, 2 * FACE, 2 * FACE);
  for (const bar of fate.fate === "taken" ? [-68, -23, 23, 68] : []) {
    Object.assign(pen, { fillStyle: "#c9dcf0", strokeStyle: "#000", lineWidth: 5 });
    pen.strokeRect(x + bar - 2, y - FACE, 4, 2 * FACE);
    pen.fillRect(x + bar - 2, y - FACE, 4, 2 * FACE);
  }
  pen.restore();
  Object.assign(pen, { strokeStyle: colour, lineWidth: 4, fillStyle: `${colour}90` });
  pen.stroke(ring);
  pen.fillRect(x - NICHE / 2, bottom - 3, NICHE, 5);
}

/** An uploaded portrait that cannot be fetched gives way to the drawn face. */
async function faceOf(view: View, { portrait, face }: Fate): Promise<HTMLImageElement | null> {
  for (const src of [portrait, face && faceUrl(face, settingOf(view))].filter(Boolean)) {
    const image = Object.assign(new Image(), { src });
    if (
      await image.decode().then(
        () => true,
        () => false,
      )
    )
      return image;
  }
  return null;
}

/** The epilogue as one picture. */
export async function keepsakeOf(view: View): Promise<Blob> {
  const all = fatesInOrder(view);
  const fates = all.filter(({ fate }) => fate !== "reclaimed");
  const { title, moral } = closingOf(view, all);
  const fonts = Object.values(TYPES).map(({ font }) => document.fonts.load(font));
  const [faces] = await Promise.all([Promise.all(fates.map((it) => faceOf(view, it))), Promise.allSettled(fonts)]);
  const most = Math.max(5, Math.ceil(Math.sqrt(2 * fates.length)));
  const columns = Math.ceil(fates.length / Math.ceil(fates.length / most)) || 1;
  const width = Math.max(1500, columns * (NICHE + GAP) + 144);
  const canvas = Object.assign(document.createElement("canvas"), { width });
  const pen = canvas.getContext("2d") as Pen;

  const wordsOf = (fate: Fate): Paragraph[] => [
    [TYPES.name, fate.name],
    [{ ...TYPES.standing, colour: GLOWS[fate.fate] ?? "#a8a397" }, standingOf(fate).toUpperCase()],
    [TYPES.story, storyOf(view, fate)],
    [TYPES.tale, taleOf(fate)],
    [{ ...TYPES.tale, colour: "#f2b257" }, fate.lastWords && `“${fate.lastWords}”`],
  ];
  const drawAll = (): number => {
    let top =
      30 +
      write(
        pen,
        [
          [TYPES.over, view.table.the.name],
          [TYPES.title, title],
        ],
        width / 2,
        70,
        width - 160,
      );
    for (let first = 0; first < fates.length; first += columns) {
      const row = fates.slice(first, first + columns);
      const xOf = (place: number): number => width / 2 + (NICHE + GAP) * (place - (row.length - 1) / 2);
      // Measured off the edge of the sheet.
      const bottom = 22 + Math.max(...row.map((it) => write(pen, wordsOf(it), -width, top + HEAD, NICHE - 56)));
      for (const [place, fate] of row.entries()) {
        drawNiche(pen, fate, faces[first + place] ?? null, [xOf(place), top, bottom]);
        write(pen, wordsOf(fate), xOf(place), top + HEAD, NICHE - 56);
      }
      top = bottom + GAP;
    }
    return (
      50 +
      write(
        pen,
        [
          [TYPES.tale, reclaimedIn(all)],
          [TYPES.moral, moral],
        ],
        width / 2,
        top + 14,
        width - 160,
      )
    );
  };

  // The first pass finds the height, and setting that wipes the sheet.
  canvas.height = drawAll();
  pen.fillStyle = glow(pen, width / 2, 0, 0.6 * width, "#263546");
  pen.fillRect(0, 0, width, canvas.height);
  times(160, (mote) => {
    pen.fillStyle = `rgb(230 242 255 / ${0.4 * scatter(mote, 3)})`;
    pen.fillRect(width * scatter(mote, 1), canvas.height * scatter(mote, 2), 2, 2);
  });
  Object.assign(pen, { strokeStyle: "#e6f2ff30", lineWidth: 2 });
  pen.strokeRect(22, 22, width - 44, canvas.height - 44);
  drawAll();
  return new Promise((resolve, reject) =>
    canvas.toBlob((it) => (it ? resolve(it) : reject(new Error("This browser could not make so large a picture.")))),
  );
}
