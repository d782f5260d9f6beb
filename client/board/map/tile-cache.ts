import Phaser from "phaser";
import { isShallowEqual } from "../../../shared/engine/memo.ts";
import { CHUNK, type Point } from "../../../shared/map/model.ts";
import { apart, type Box, middleOf, overlap, shared } from "../maths.ts";
import type { Pen } from "../pen.ts";
import type { Texture } from "../textures.ts";
import type { PaintWorker } from "./paint-worker.ts";
import type { Commission } from "./worker.ts";

/** A patch is about this many pixels a side, so that an urgent one never waits long for the one before it. */
const PATCH_PIXELS = 384;
/** Pixels painted past each edge, so that filtering leaves no seam. */
const GUTTER = 2;

/** What one patch shows. It is painted again only when one of its inputs is no longer the same. */
export interface Design {
  readonly inputs: readonly unknown[];
  /** Null where there is nothing to show. */
  readonly subject: (() => Commission["subject"]) | null;
}

export interface Cloth {
  /** Pixels to a cell. */
  readonly detail: number;
  /** While these stay the same, so does every patch's design. */
  readonly sources: readonly unknown[];
  readonly bounds: Box;
  readonly blend: number;
  design(box: Box): Design;
}

export interface Urgency {
  /** How many patches may wait at the studio. More would hold up those that the next change needs. */
  readonly backlog: number;
  /** What has been painted once is left as it is. */
  readonly onlyBlank?: boolean;
}

interface Patch {
  readonly box: Box;
  readonly middle: Point;
  readonly detail: number;
  sources: readonly unknown[];
  /** Those of its latest design, which may still be at the studio. */
  inputs: readonly unknown[];
  /** Those of the design that it shows. */
  painted: readonly unknown[] | null;
  picture: ImageBitmap | null;
  /** Made when the picture first comes on screen. */
  texture: Texture | null;
}

const keyOf = ({ left, top }: Box, detail: number): number => (detail * 1024 + top + CHUNK) * 1024 + left + CHUNK;
const spanAt = (detail: number): number => Math.min(CHUNK, Math.round(PATCH_PIXELS / detail));

/** The box of all the patches that an area touches. */
export function coverOf({ left, top, right, bottom }: Box, detail: number): Box {
  const span = spanAt(detail);
  const down = (it: number): number => Math.floor(it / span) * span;
  const up = (it: number): number => Math.ceil(it / span) * span;
  return { left: down(left), top: down(top), right: up(right), bottom: up(bottom) };
}

/** A layer of the map, painted lazily in square patches, at the detail that the zoom needs. */
export class TileCache {
  private readonly patches = new Map<number, Patch>();
  private readonly pen: Pen;
  private readonly paintWorker: PaintWorker;
  private sources: readonly unknown[] = [];

  constructor(pen: Pen, paintWorker: PaintWorker) {
    this.pen = pen;
    this.paintWorker = paintWorker;
  }

  /** Sends stale patches to the studio, from the middle outward. Says whether all have gone. */
  mend(cloth: Cloth, area: Box, { backlog, onlyBlank }: Urgency): boolean {
    const middle = middleOf(area);
    const stale = this.within(cloth, area).filter((patch) =>
      onlyBlank ? patch.inputs.length === 0 : patch.sources !== this.sources,
    );
    for (const patch of stale.sort((a, b) => apart(a.middle, middle) - apart(b.middle, middle))) {
      if (this.paintWorker.backlog >= backlog) return false;
      const { box, detail } = patch;
      const { inputs, subject } = cloth.design(box);
      patch.sources = this.sources;
      if (isShallowEqual(inputs, patch.inputs)) continue;
      patch.inputs = inputs;
      if (!subject) this.sew(patch, inputs, null);
      else {
        this.paintWorker.paint({ subject: subject(), box, detail, gutter: GUTTER }, (picture) => {
          // It may have been dropped meanwhile, or have been emptied, which takes no turn at the studio.
          const isWanted = this.patches.get(keyOf(box, detail)) === patch && patch.painted !== patch.inputs;
          if (isWanted) this.sew(patch, inputs, picture);
          else picture?.close();
        });
      }
    }
    return true;
  }

  isUpToDate(cloth: Cloth, area: Box): boolean {
    return this.within(cloth, area).every((patch) => patch.sources === this.sources && patch.painted === patch.inputs);
  }

  /** Those of other details stand in for patches that are not yet painted. */
  draw(cloth: Cloth): void {
    const { shown } = this.pen.easel.camera;
    const wanted = this.within(cloth, shown);
    const missing = wanted.filter((patch) => !patch.painted);
    const others = [...this.patches.values()]
      .filter(
        ({ painted, detail, box }) => painted && detail !== cloth.detail && missing.some((it) => overlap(it.box, box)),
      )
      .sort((a, b) => a.detail - b.detail);
    // A layer that multiplies must not overlap itself. It is coarse enough for its patches to be chunks at any detail.
    const isFinest = (patch: Patch): boolean => patch === others.findLast(({ box }) => overlap(box, patch.box));
    const standIns = cloth.blend === Phaser.BlendModes.NORMAL ? others : others.filter(isFinest);
    for (const patch of [...standIns, ...wanted]) this.lay(patch, cloth.blend);
  }

  drop(unwanted: (patch: Patch) => boolean = () => true): void {
    for (const [key, patch] of this.patches) {
      if (!unwanted(patch)) continue;
      this.sew(patch, null, null);
      this.patches.delete(key);
    }
  }

  private within({ detail, bounds, sources }: Cloth, area: Box): Patch[] {
    if (!isShallowEqual(sources, this.sources)) this.sources = sources;
    const [span, cover] = [spanAt(detail), coverOf(shared(area, bounds), detail)];
    const patches: Patch[] = [];
    for (let top = cover.top; top < cover.bottom; top += span) {
      for (let left = cover.left; left < cover.right; left += span) {
        const box = { left, top, right: left + span, bottom: top + span };
        const key = keyOf(box, detail);
        const patch = this.patches.get(key) ?? {
          box,
          middle: middleOf(box),
          detail,
          sources: [],
          inputs: [],
          painted: null,
          picture: null,
          texture: null,
        };
        this.patches.set(key, patch);
        patches.push(patch);
      }
    }
    return patches;
  }

  private sew(patch: Patch, painted: Patch["painted"], picture: ImageBitmap | null): void {
    patch.texture?.destroy();
    patch.picture?.close();
    Object.assign(patch, { painted, picture, texture: null });
  }

  private lay(patch: Patch, blend: number): void {
    const { box, picture } = patch;
    if (!picture) return;
    const { camera, textures } = this.pen.easel;
    if (!patch.texture) {
      patch.texture = textures.upload(picture);
      patch.texture.add("patch", 0, GUTTER, GUTTER, picture.width - GUTTER * 2, picture.height - GUTTER * 2);
    }
    const from = camera.toPixels({ x: box.left, y: box.top });
    const to = camera.toPixels({ x: box.right, y: box.bottom });
    // Whole pixels, so that neighbours meet exactly.
    const [left, top, right, bottom] = [Math.round(from.x), Math.round(from.y), Math.round(to.x), Math.round(to.y)];
    this.pen
      .image(patch.texture, middleOf({ left, top, right, bottom }), {}, "patch")
      .setDisplaySize(right - left, bottom - top)
      .setBlendMode(blend);
  }
}
