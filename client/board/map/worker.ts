// The map is painted here, off the page's thread. Nothing that this imports may take more than types from `shared/`,
// whose shapes would bring a second copy of zod into every first visit.
import { slate } from "../brush.ts";
import type { Box } from "../maths.ts";
import { type Art, paintArt } from "./art.ts";
import { paintShade, type Shade } from "./shade.ts";

export interface Commission {
  readonly subject: Art | Shade;
  /** A square of cells. */
  readonly box: Box;
  /** Pixels to a cell. */
  readonly detail: number;
  /** Pixels to paint past each edge. */
  readonly gutter: number;
}

async function paint({ subject, box, detail, gutter }: Commission): Promise<void> {
  const brush = slate("patch", (box.right - box.left) * detail + gutter * 2);
  brush.setTransform(detail, 0, 0, detail, gutter - box.left * detail, gutter - box.top * detail);
  if (subject.layer === "art") await paintArt(brush, subject, detail);
  else paintShade(brush, subject, detail);
  const pixels = brush.getImageData(0, 0, brush.canvas.width, brush.canvas.height);
  postMessage(pixels, { transfer: [pixels.data.buffer] });
}

/** Each commission gets one answer, in order: its picture, or null. */
let queue = Promise.resolve();
addEventListener("message", ({ data }: MessageEvent<Commission>) => {
  queue = queue
    .then(() => paint(data))
    .catch((error) => {
      postMessage(null);
      reportError(error);
    });
});
postMessage("ready");
