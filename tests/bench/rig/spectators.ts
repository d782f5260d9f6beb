// A crowd in a process of its own.
import { bareViewer, type Door } from "./bare-viewer.ts";
import { percentile, pooled, timed } from "./measure.ts";

export type Admission = Door & { count: number };

let lags: number[] = [];
let dropped = 0;

async function watch(door: Door) {
  const socket = await bareViewer(door, (bytes) => {
    // The oldest chronicle entry in an update says when its command ran.
    const at = bytes.indexOf('"at":');
    if (at > 0) lags.push(Date.now() - Number(bytes.toString("latin1", at + 5, at + 18)));
  });
  socket.on("close", () => dropped++);
}

process.on("disconnect", () => process.exit());
process.on("message", async (order: Admission | "lag") => {
  if (order !== "lag") return process.send!(await timed(() => pooled(Array(order.count), 200, () => watch(order))));
  process.send!({ p99: percentile(lags, 0.99), worst: percentile(lags, 1), dropped });
  lags = [];
});
process.send!("ready");
