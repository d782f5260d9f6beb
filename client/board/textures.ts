import type Phaser from "phaser";
import type { Icon } from "../../shared/engine/values.ts";
import { iconUrl } from "../art/icons.ts";
import type { Brush } from "./brush.ts";
import { type Download, Downloads, getFile, getImage } from "./downloads.ts";
import type { Stage } from "./stage.ts";

/** Textures that the last frame did not use are dropped, oldest first, while all of them hold more pixels than this. */
const PIXEL_BUDGET = 6_000_000;

export type Texture = Phaser.Textures.Texture;

/** Paints each texture once, loads each picture once, and forgets both when they fall out of use. */
export class Textures {
  private readonly kept = new Map<string, { texture: Texture; pixels: number; used: number }>();
  private readonly pictures = new Downloads(getImage, (hasArrived) => this.ended(hasArrived));
  private readonly files = new Downloads(getFile, (hasArrived) => this.ended(hasArrived));
  private readonly stage: Stage;
  private frame = 0;
  private pixels = 0;
  private serial = 0;
  private isClosed = false;
  /** Rises whenever a picture arrives. */
  arrivals = 0;

  constructor(stage: Stage) {
    this.stage = stage;
  }

  /** How many pictures are on their way. */
  get loading(): number {
    return this.pictures.loading + this.files.loading;
  }

  /** The key must name everything that the painting depends on. */
  get(key: string, paint: () => Brush): Texture {
    let entry = this.kept.get(key);
    if (!entry) {
      const { canvas } = paint();
      entry = { texture: this.upload(canvas), pixels: canvas.width * canvas.height, used: 0 };
      this.kept.set(key, entry);
      this.pixels += entry.pixels;
    }
    entry.used = this.frame;
    return entry.texture;
  }

  /** The caller destroys it. `addCanvas` would keep a second copy of every pixel. */
  upload(picture: HTMLCanvasElement | ImageBitmap): Texture {
    return this.stage.scene.textures.addImage(`art${this.serial++}`, picture as unknown as HTMLImageElement) as Texture;
  }

  /** Null until it has loaded, when the board is drawn again. */
  picture(url: string): HTMLImageElement | null {
    return this.pictures.fetched(url, url);
  }

  /** A picture for the worker to decode. Until it has loaded, this gives the last one in the same slot, or null. */
  file(url: string, slot: string): Download | null {
    return this.files.fetched(slot, url);
  }

  /** A white shape, or null until it has loaded. */
  icon(icon: Icon): HTMLImageElement | null {
    return this.picture(iconUrl(icon));
  }

  /** So that the next map's tiles do not wait behind the last one's. */
  forgetFiles(): void {
    this.files.clear();
  }

  close(): void {
    this.isClosed = true;
    this.files.clear();
    this.pictures.clear();
  }

  endFrame(): void {
    if (this.pixels > PIXEL_BUDGET) {
      const idle = [...this.kept].filter(([, { used }]) => used < this.frame).sort((a, b) => a[1].used - b[1].used);
      for (const [key, { texture, pixels }] of idle) {
        if (this.pixels < PIXEL_BUDGET * 0.75) break;
        texture.destroy();
        this.kept.delete(key);
        this.pixels -= pixels;
      }
    }
    this.frame++;
  }

  private ended(hasArrived: boolean): void {
    if (hasArrived) this.arrivals++;
    if (!this.isClosed) this.stage.redraw();
  }
}
