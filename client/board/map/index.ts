import Phaser from "phaser";
import { CHUNK, type LairMap } from "../../../shared/map/model.ts";
import type { Frame } from "../contract.ts";
import { type Box, clamp, grown, overlap, union } from "../maths.ts";
import { type Easel, Pen } from "../pen.ts";
import { designArt, designShade, lampsOf } from "./designs.ts";
import type { PaintWorker } from "./paint-worker.ts";
import { boundsOf, inScene } from "./survey.ts";
import { type Cloth, coverOf, TileCache, type Urgency } from "./tile-cache.ts";

const FINEST = 256;
/** The pixels to a cell at which the map can be painted. */
const DETAILS = [4, 8, 16, 32, 48, 64, 96, 128, 192, FINEST];
/** Ground is painted ahead of a pan: this far past each edge of the screen, as a share of its shorter side. */
const AHEAD = 1 / 3;
/** For a pan that outruns that there is a rough picture: up to date for `near` cells, and painted once for `far`. */
const ROUGH = { detail: 8, near: 16, far: 64 };
const URGENT: Urgency = { backlog: 8 };
const IDLE: Urgency = { backlog: 2 };
/** Patches that change together show together, unless that takes longer than this many milliseconds. */
const PATIENCE = { newMap: 1200, change: 100 };

interface Cloths {
  readonly art: Cloth;
  readonly shade: Cloth;
}

/** The map: its art, and over that its light and fog. */
export class MapLayer {
  private readonly pen: Pen;
  private readonly art: TileCache;
  private readonly shade: TileCache;
  private readonly lightBlend: number;
  private subject: string | null = null;
  private cloths: { fine: Cloths; rough: Cloths | null } | null = null;
  /** A new map stays dark until it is whole, or until this time. */
  private darkUntil = 0;
  /** When the last frame was drawn, if it lacked something. */
  private lackingSince: number | null = null;

  constructor(easel: Easel, paintWorker: PaintWorker) {
    this.pen = new Pen(easel);
    this.art = new TileCache(this.pen, paintWorker);
    this.shade = new TileCache(this.pen, paintWorker);
    paintWorker.onDelivered = () => this.delivered();
    const renderer = easel.stage.scene.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
    // It multiplies and doubles, so that one layer can both darken and brighten.
    this.lightBlend = renderer.addBlendMode([renderer.gl.DST_COLOR, renderer.gl.SRC_COLOR], renderer.gl.FUNC_ADD);
  }

  /** Says whether all that is on screen has been painted. */
  draw(frame: Frame, map: LairMap | undefined, now: number): boolean {
    const { camera, stage } = this.pen.easel;
    const subject = map ? `${map.id} ${frame.omniscient}` : null;
    const fresh = subject !== this.subject;
    this.subject = subject;
    this.pen.clear();
    if (fresh) {
      for (const tileCache of [this.art, this.shade]) tileCache.drop();
      this.cloths = null;
      this.darkUntil = now + PATIENCE.newMap;
    }
    stage.opaque(map !== undefined);
    if (!map) return true;

    const detail = DETAILS.find((it) => it >= camera.scale * 0.88) ?? FINEST;
    const fine = this.clothsOf(frame, map, detail);
    // An imported picture would have to be downloaded, far beyond what is on screen.
    const hasRough = detail > ROUGH.detail && inScene(frame.view.tiles, map.id).length === 0;
    const rough = hasRough ? this.clothsOf(frame, map, ROUGH.detail) : null;
    this.cloths = { fine, rough };
    if (now >= this.darkUntil || this.isUpToDate(fine)) this.darkUntil = 0;
    this.mend(fine, rough);
    const done = this.isUpToDate(fine);
    this.prune(fine, rough, done);
    this.lackingSince = done ? null : now;
    if (this.darkUntil > 0 && !done) return false;
    this.art.draw(fine.art);
    this.shade.draw(fine.shade);
    return done;
  }

  private clothsOf(frame: Frame, map: LairMap, detail: number): Cloths {
    const { textures } = this.pen.easel;
    const { view } = frame;
    const bounds = grown(boundsOf(map), 1);
    const lamps = lampsOf(frame, map);
    const art: Cloth = {
      detail,
      bounds,
      blend: Phaser.BlendModes.NORMAL,
      sources: [map, view.terrain, view.portals, view.zones, view.tiles, textures.arrivals],
      design: (box) => designArt(frame, map, textures, box),
    };
    const shade: Cloth = {
      detail: clamp(detail / 2, 4, 16),
      bounds,
      blend: this.lightBlend,
      sources: [map, view.terrain, view.portals, view.sight, ...lamps],
      design: (box) => designShade(frame, map, lamps, box),
    };
    return { art, shade };
  }

  private around(share: number): Box {
    const { shown } = this.pen.easel.camera;
    return grown(shown, share * Math.min(shown.right - shown.left, shown.bottom - shown.top));
  }

  /** Keeps the studio at work, on the most urgent first, and stops at the first thing that must wait. */
  private mend(fine: Cloths, rough: Cloths | null): boolean {
    const { shown } = this.pen.easel.camera;
    // The shade comes first, or new ground would show for a moment without its fog.
    const send = (cloths: Cloths | null, area: Box, urgency: Urgency): boolean =>
      !cloths ||
      (this.shade.mend(cloths.shade, coverOf(area, cloths.art.detail), urgency) &&
        this.art.mend(cloths.art, area, urgency));
    if (this.darkUntil > 0) return send(fine, shown, { backlog: Number.POSITIVE_INFINITY });
    return (
      this.shade.mend(fine.shade, shown, URGENT) &&
      send(rough, grown(shown, ROUGH.near), URGENT) &&
      send(fine, shown, URGENT) &&
      send(fine, this.around(AHEAD), IDLE) &&
      send(rough, grown(shown, ROUGH.far), { ...IDLE, onlyBlank: true })
    );
  }

  private isUpToDate({ art, shade }: Cloths): boolean {
    const { shown } = this.pen.easel.camera;
    return this.shade.isUpToDate(shade, shown) && this.art.isUpToDate(art, shown);
  }

  /** Forgets what is far from the screen, and once that is up to date, what stood in for it. */
  private prune(fine: Cloths, rough: Cloths | null, done: boolean): void {
    const near = coverOf(this.around(AHEAD * 2), fine.art.detail);
    const far = union(near, grown(this.pen.easel.camera.shown, ROUGH.far + CHUNK));
    for (const layer of ["art", "shade"] as const) {
      this[layer].drop(({ box, detail }) => {
        if (detail === rough?.[layer].detail) return !overlap(box, far);
        return !overlap(box, near) || (done && detail !== fine[layer].detail);
      });
    }
  }

  /** What is painted ahead asks for no frame. */
  private delivered(): void {
    if (!this.cloths) return;
    const { fine, rough } = this.cloths;
    this.mend(fine, rough);
    if (this.lackingSince === null) return;
    const due = Math.max(this.darkUntil, this.lackingSince + PATIENCE.change);
    if (this.isUpToDate(fine) || performance.now() > due) this.pen.easel.stage.redraw();
  }
}
