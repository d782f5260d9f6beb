import type Phaser from "phaser";
import type { Icon } from "../../shared/engine/values.ts";
import { iconUrl } from "../panels/kit/Icon.tsx";
import type { Brush } from "./brush.ts";
import type { Stage } from "./stage.ts";

/** Textures that the last frame did not use are dropped, oldest first, while all of them hold more pixels than this. */
const PIXEL_BUDGET = 6_000_000;
const RETRY_MS = [1000, 4000, 15_000];
const MAX_PICTURES = 5000;

export type Texture = Phaser.Textures.Texture;

interface Picture {
  url: string;
  image: HTMLImageElement | null;
}

/** Paints each texture once, loads each picture once, and forgets both when they fall out of use. */
export class Textures {
  private readonly kept = new Map<string, { texture: Texture; pixels: number; used: number }>();
  private readonly pictures = new Map<string, Picture>();
  private readonly stage: Stage;
  private frame = 0;
  private pixels = 0;
  private serial = 0;
  /** Rises whenever a picture arrives. */
  arrivals = 0;
  /** How many pictures are on their way. */
  loading = 0;

  constructor(stage: Stage) {
    this.stage = stage;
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
  upload(canvas: HTMLCanvasElement): Texture {
    return this.stage.scene.textures.addImage(`art${this.serial++}`, canvas as unknown as HTMLImageElement) as Texture;
  }

  /** Until it has loaded, when the board is drawn again, this gives the last picture in the same slot, or null. */
  picture(url: string, slot = url): HTMLImageElement | null {
    const entry = this.pictures.get(slot) ?? { url: "", image: null };
    if (entry.url !== url) {
      this.pictures.set(slot, Object.assign(entry, { url }));
      this.load(entry);
    }
    return entry.image;
  }

  /** A white shape, or null until it has loaded. */
  icon(icon: Icon): HTMLImageElement | null {
    return this.picture(iconUrl(icon));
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

  /** A picture is asked for again a few times, since the server may be in the middle of a restart. */
  private load(entry: Picture, waits = RETRY_MS): void {
    const { url } = entry;
    const image = new Image();
    const settle = (): void => {
      this.loading--;
      this.stage.redraw();
    };
    this.loading++;
    image.onload = () => {
      settle();
      if (entry.url !== url) return;
      entry.image = image;
      this.arrivals++;
    };
    image.onerror = () => {
      settle();
      if (waits.length > 0) setTimeout(() => entry.url === url && this.load(entry, waits.slice(1)), waits[0]);
    };
    image.src = url;
    if (this.pictures.size > MAX_PICTURES) this.pictures.delete(this.pictures.keys().next().value as string);
  }
}
