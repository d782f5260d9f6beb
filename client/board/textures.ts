import type Phaser from "phaser";
import type { Icon } from "../../shared/engine/values.ts";
import { iconUrl } from "../art/icons.ts";
import type { Brush } from "./brush.ts";
import type { Stage } from "./stage.ts";

/** Textures that the last frame did not use are dropped, oldest first, while all of them hold more pixels than this. */
const PIXEL_BUDGET = 6_000_000;
const RETRY_MS = [1000, 4000, 15_000];
const MAX_PICTURES = 5000;

export type Texture = Phaser.Textures.Texture;

export interface Download {
  readonly url: string;
  readonly blob: Blob;
}

interface Slot<T> {
  url: string;
  value: T | null;
}

type Getter<T> = (url: string) => Promise<T>;

const getImage: Getter<HTMLImageElement> = (src) =>
  new Promise((resolve, onerror) => {
    const image: HTMLImageElement = Object.assign(new Image(), { src, onerror, onload: () => resolve(image) });
  });

const getFile: Getter<Download> = async (url) => {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return { url, blob: await response.blob() };
};

/** Paints each texture once, loads each picture once, and forgets both when they fall out of use. */
export class Textures {
  private readonly kept = new Map<string, { texture: Texture; pixels: number; used: number }>();
  private readonly pictures = new Map<string, Slot<HTMLImageElement>>();
  private readonly files = new Map<string, Slot<Download>>();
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
  upload(picture: HTMLCanvasElement | ImageBitmap): Texture {
    return this.stage.scene.textures.addImage(`art${this.serial++}`, picture as unknown as HTMLImageElement) as Texture;
  }

  /** Null until it has loaded, when the board is drawn again. */
  picture(url: string): HTMLImageElement | null {
    return this.fetched(this.pictures, url, url, getImage);
  }

  /** A picture for the worker to decode. Until it has loaded, this gives the last one in the same slot, or null. */
  file(url: string, slot: string): Download | null {
    return this.fetched(this.files, slot, url, getFile);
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

  private fetched<T>(slots: Map<string, Slot<T>>, key: string, url: string, get: Getter<T>): T | null {
    const slot = slots.get(key) ?? { url: "", value: null };
    if (slot.url !== url) {
      slots.set(key, Object.assign(slot, { url }));
      if (slots.size > MAX_PICTURES) slots.delete(slots.keys().next().value as string);
      void this.load(slot, get);
    }
    return slot.value;
  }

  /** A picture is asked for again a few times, since the server may be in the middle of a restart. */
  private async load<T>(slot: Slot<T>, get: Getter<T>, waits = RETRY_MS): Promise<void> {
    const { url } = slot;
    this.loading++;
    const value = await get(url).catch(() => null);
    this.loading--;
    this.stage.redraw();
    if (slot.url !== url) return;
    if (value) {
      slot.value = value;
      this.arrivals++;
    } else if (waits.length > 0) setTimeout(() => slot.url === url && this.load(slot, get, waits.slice(1)), waits[0]);
  }
}
