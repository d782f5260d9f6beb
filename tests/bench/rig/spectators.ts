// A crowd in a process of its own.
import { bareViewer, type Door, ROOM_DATA } from "./bare-viewer.ts";
import { percentile, pooled, timed } from "./measure.ts";

export type Admission = Door & { count: number };

/** MessagePack for the key "at" and the start of a 64-bit float. The first in an update is its oldest entry's time. */
const AT = Buffer.from([0xa2, ...Buffer.from("at"), 0xcb]);

/** How late each update was that anyone got. A stock room's are not timed. */
let lags: number[] = [];
let dropped = 0;

async function watch(door: Door) {
  const socket = await bareViewer(door, (bytes) => {
    if (bytes[0] !== ROOM_DATA) return;
    const start = bytes.indexOf(AT);
    if (start > 0) lags.push(Date.now() - bytes.readDoubleBE(start + AT.length));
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
