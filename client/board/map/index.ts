import Phaser from "phaser";
import type { LairMap } from "../../../shared/map/model.ts";
import type { Frame } from "../contract.ts";
import { clamp, grown } from "../maths.ts";
import { type Easel, Pen } from "../pen.ts";
import { designArt } from "./art.ts";
import { lampsOf } from "./lamps.ts";
import { type Cloth, Quilt } from "./quilt.ts";
import { designShade } from "./shade.ts";
import { boundsOf } from "./survey.ts";

const FINEST = 256;
/** The pixels to a cell at which the map can be painted. */
const DETAILS = [4, 8, 16, 32, 48, 64, 96, 128, 192, FINEST];
/** How long a frame may spend on painting patches. */
const PAINT_MS = 8;
/** A new map is painted whole before it shows, unless that takes longer than this. */
const FIRST_PAINT_MS = 1200;

/** The map: its art, and over that its light and fog. */
export class MapLayer {
  private readonly pen: Pen;
  private readonly art: Quilt;
  private readonly shade: Quilt;
  private readonly lightBlend: number;
  private painted: string | null = null;

  constructor(easel: Easel) {
    this.pen = new Pen(easel);
    this.art = new Quilt(this.pen);
    this.shade = new Quilt(this.pen);
    const renderer = easel.stage.scene.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
    // It multiplies and doubles, so that one layer can both darken and brighten.
    this.lightBlend = renderer.addBlendMode([renderer.gl.DST_COLOR, renderer.gl.SRC_COLOR], renderer.gl.FUNC_ADD);
  }

  /** Says whether all that is on screen has been painted. */
  draw(frame: Frame, map: LairMap | undefined, now: number): boolean {
    const { lens, stage, textures } = this.pen.easel;
    const subject = map ? `${map.id} ${frame.omniscient}` : null;
    const fresh = subject !== this.painted;
    this.painted = subject;
    this.pen.clear();
    if (fresh) for (const quilt of [this.art, this.shade]) quilt.drop();
    stage.opaque(map !== undefined);
    if (!map) return true;

    const { view } = frame;
    const bounds = grown(boundsOf(map), 1);
    const detail = DETAILS.find((it) => it >= lens.scale * 0.88) ?? FINEST;
    const lamps = lampsOf(frame, map);
    const art: Cloth = {
      detail,
      bounds,
      blend: Phaser.BlendModes.NORMAL,
      sources: [map, view.terrain, view.portals, view.tiles, textures.arrivals],
      design: (box) => designArt(frame, map, textures, box),
    };
    const shade: Cloth = {
      detail: clamp(detail / 2, 4, 16),
      bounds,
      blend: this.lightBlend,
      sources: [map, view.terrain, view.portals, view.sight, ...lamps],
      design: (box) => designShade(frame, map, lamps, box),
    };
    const deadline = now + (fresh ? FIRST_PAINT_MS : PAINT_MS);
    // The shade comes first, or new ground would show for a moment without its fog.
    const done = this.shade.mend(shade, deadline) && this.art.mend(art, deadline + PAINT_MS);
    this.art.draw(art);
    this.shade.draw(shade);
    if (!done) stage.redraw();
    return done;
  }
}
