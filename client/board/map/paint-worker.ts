import type { Commission } from "./worker.ts";

type Delivery = (picture: ImageBitmap | null) => void;

/**
 * Pixels become a bitmap here, since WebKitGTK's WebGL cannot use one that a worker made.
 * Phaser wants the bottom row first, and WebGL turns over any picture but a bitmap.
 */
const bitmapOf = (pixels: ImageData): Promise<ImageBitmap | null> =>
  createImageBitmap(pixels, { imageOrientation: "flipY" }).catch(() => null);

/** The page's side of the worker that paints the map. Pictures come back in the order in which they were asked for. */
export class PaintWorker {
  /** Called after each delivery. */
  onDelivered = (): void => {};
  private readonly worker: Worker;
  private readonly waiting: Delivery[] = [];
  private deliveries = Promise.resolve();
  private isClosed = false;

  private constructor(worker: Worker) {
    this.worker = worker;
    worker.onerror = null;
    worker.onmessage = ({ data }: MessageEvent<ImageData | null>) => {
      const picture = data && bitmapOf(data);
      this.deliveries = this.deliveries
        .then(() => picture)
        .then((ready) => {
          if (this.isClosed) return ready?.close();
          this.waiting.shift()?.(ready);
          this.onDelivered();
        })
        .catch(reportError);
    };
  }

  /** Rejects when the worker's script cannot be loaded. */
  static open(): Promise<PaintWorker> {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    return new Promise((resolve, reject) => {
      worker.onmessage = () => resolve(new PaintWorker(worker));
      worker.onerror = () => reject(new Error("The worker that paints the map did not start."));
    });
  }

  get backlog(): number {
    return this.waiting.length;
  }

  paint(commission: Commission, deliver: Delivery): void {
    this.worker.postMessage(commission);
    this.waiting.push(deliver);
  }

  close(): void {
    this.isClosed = true;
    this.worker.terminate();
  }
}
