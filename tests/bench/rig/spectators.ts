// A crowd in a process of its own.
import { TidingsReader } from "../../../shared/protocol/tidings.ts";
import { bareViewer, type Door, ROOM_DATA_BYTES } from "./bare-viewer.ts";
import { percentile, pooled, timed } from "./measure.ts";

export type Admission = Door & { count: number };

let lags: number[] = [];
let dropped = 0;

async function watch(door: Door) {
  const reader = new TidingsReader();
  const socket = await bareViewer(door, (bytes) => {
    // The oldest chronicle entry in an update says when its command ran. A stock room's are not timed.
    const [oldest] = bytes[0] === ROOM_DATA_BYTES ? reader.read(bytes, { offset: 2 }).news : [];
    if (oldest) lags.push(Date.now() - oldest.at);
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
