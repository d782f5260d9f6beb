import type { Commission } from "./worker.ts";

type Delivery = (picture: ImageBitmap | null) => void;

/** The page's side of the worker that paints the map. Pictures come back in the order in which they were asked for. */
export class PaintWorker {
  /** Called after each delivery. */
  onDelivered = (): void => {};
  private readonly worker: Worker;
  private readonly waiting: Delivery[] = [];

  private constructor(worker: Worker) {
    this.worker = worker;
    worker.onerror = null;
    worker.onmessage = ({ data }: MessageEvent<ImageBitmap | null>) => {
      this.waiting.shift()?.(data);
      this.onDelivered();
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
    this.worker.terminate();
  }
}
