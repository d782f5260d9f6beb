import Phaser from "phaser";
import { CHUNK, type Point } from "../../../shared/map/model.ts";
import { type Brush, sheet } from "../brush.ts";
import { apart, type Box, middleOf, overlap } from "../maths.ts";
import type { Pen } from "../pen.ts";
import type { Texture } from "../textures.ts";

/** A patch is about this many pixels a side, so that painting one never holds up a frame for long. */
const PATCH_PIXELS = 384;
/** Pixels painted past each edge, so that filtering leaves no seam. */
const GUTTER = 2;
const SPARE_PATCHES = 24;

/** What one patch shows. It is painted again only when one of its inputs is no longer the same. */
export interface Design {
  readonly inputs: readonly unknown[];
  /** Null where there is nothing to show. The brush counts in the map's cells. */
  readonly paint: ((brush: Brush, detail: number) => void) | null;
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

interface Patch {
  readonly box: Box;
  readonly middle: Point;
  readonly detail: number;
  sources: readonly unknown[];
  inputs: readonly unknown[] | null;
  texture: Texture | null;
}

const same = (a: readonly unknown[], b: readonly unknown[] | null): boolean =>
  a.length === b?.length && a.every((it, i) => it === b[i]);

/** A layer of the map, painted lazily in square patches: only those on screen, at the detail that the zoom needs. */
export class Quilt {
  private readonly patches = new Map<number, Patch>();
  private readonly pen: Pen;
  private sources: readonly unknown[] = [];

  constructor(pen: Pen) {
    this.pen = pen;
  }

  /** Paints from the middle outward until the deadline, but at least one patch. Says whether all are up to date. */
  mend(cloth: Cloth, deadline: number): boolean {
    let started = false;
    if (!same(cloth.sources, this.sources)) this.sources = cloth.sources;
    const middle = middleOf(this.pen.easel.lens.shown);
    const stale = this.wanted(cloth).filter((patch) => patch.sources !== this.sources);
    for (const patch of stale.sort((a, b) => apart(a.middle, middle) - apart(b.middle, middle))) {
      if (started && performance.now() > deadline) return false;
      started = true;
      const { inputs, paint } = cloth.design(patch.box);
      if (!same(inputs, patch.inputs)) {
        patch.texture?.destroy();
        patch.texture = paint && this.painted(patch, paint);
      }
      Object.assign(patch, { inputs, sources: this.sources });
    }
    return true;
  }

  /** Until every patch has been painted at a new detail, those of the old one stand in. */
  draw(cloth: Cloth): void {
    const { shown } = this.pen.easel.lens;
    const onScreen = [...this.patches.values()].filter((patch) => patch.inputs && overlap(patch.box, shown));
    const wanted = this.wanted(cloth);
    const others = onScreen.filter((patch) => patch.detail !== cloth.detail);
    const whole = wanted.every((patch) => patch.inputs);
    // Layers that multiply must not overlap, so the stand-ins are all of one detail and are used alone.
    const standIns = others.filter((patch) => patch.detail === others[0]?.detail);
    const mixed = cloth.blend === Phaser.BlendModes.NORMAL ? [...others, ...wanted] : standIns;
    for (const patch of whole || others.length === 0 ? wanted : mixed) this.lay(patch, cloth.blend);
    const crowded = this.patches.size > onScreen.length + wanted.length + SPARE_PATCHES;
    this.drop((patch) => (whole && patch.detail !== cloth.detail) || (crowded && !overlap(patch.box, shown)));
  }

  drop(unwanted: (patch: Patch) => boolean = () => true): void {
    for (const [key, patch] of this.patches) {
      if (!unwanted(patch)) continue;
      patch.texture?.destroy();
      this.patches.delete(key);
    }
  }

  private wanted({ detail, bounds }: Cloth): Patch[] {
    const { shown } = this.pen.easel.lens;
    const span = Math.min(CHUNK, Math.round(PATCH_PIXELS / detail));
    const first = (a: number, b: number): number => Math.floor(Math.max(a, b) / span) * span;
    const patches: Patch[] = [];
    for (let top = first(shown.top, bounds.top); top < Math.min(shown.bottom, bounds.bottom); top += span) {
      for (let left = first(shown.left, bounds.left); left < Math.min(shown.right, bounds.right); left += span) {
        const key = (detail * 1024 + top + CHUNK) * 1024 + left + CHUNK;
        const box = { left, top, right: left + span, bottom: top + span };
        const patch = this.patches.get(key) ?? {
          box,
          middle: middleOf(box),
          detail,
          sources: [],
          inputs: null,
          texture: null,
        };
        this.patches.set(key, patch);
        patches.push(patch);
      }
    }
    return patches;
  }

  private painted({ box, detail }: Patch, paint: NonNullable<Design["paint"]>): Texture {
    const size = (box.right - box.left) * detail;
    const brush = sheet(size + GUTTER * 2);
    brush.setTransform(detail, 0, 0, detail, GUTTER - box.left * detail, GUTTER - box.top * detail);
    paint(brush, detail);
    const texture = this.pen.easel.textures.upload(brush.canvas);
    texture.add("patch", 0, GUTTER, GUTTER, size, size);
    return texture;
  }

  private lay({ box, texture }: Patch, blend: number): void {
    if (!texture) return;
    const { lens } = this.pen.easel;
    const from = lens.toPixels({ x: box.left, y: box.top });
    const to = lens.toPixels({ x: box.right, y: box.bottom });
    // Whole pixels, so that neighbours meet exactly.
    const [left, top, right, bottom] = [Math.round(from.x), Math.round(from.y), Math.round(to.x), Math.round(to.y)];
    this.pen
      .image(texture, middleOf({ left, top, right, bottom }), {}, "patch")
      .setDisplaySize(right - left, bottom - top)
      .setBlendMode(blend);
  }
}
