// A crowd in a process of its own.
import { TidingsReader } from "../../../shared/protocol/tidings.ts";
import { bareViewer, type Door, ROOM_DATA_BYTES } from "./bare-viewer.ts";
import { percentile, pooled, timed } from "./measure.ts";

export type Admission = Door & { count: number };

const ID_LENGTH = 12;

/** When each entry's command ran. The first spectator decodes them for all. */
const times = new Map<string, number>();
/** The oldest entry in each update that anyone got. A stock room's are not timed. */
let arrivals: { id: string; at: number }[] = [];
let seated = 0;
let dropped = 0;

async function watch(door: Door) {
  const reader = seated++ === 0 ? new TidingsReader() : null;
  const socket = await bareViewer(door, (bytes) => {
    if (bytes[0] !== ROOM_DATA_BYTES) return;
    const start = bytes.indexOf("e_");
    if (start > 0) arrivals.push({ id: bytes.toString("latin1", start, start + ID_LENGTH), at: Date.now() });
    for (const { id, at } of reader?.read(bytes, { offset: 2 }).news ?? []) times.set(id, at);
  });
  socket.on("close", () => dropped++);
}

process.on("disconnect", () => process.exit());
process.on("message", async (order: Admission | "lag") => {
  if (order !== "lag") return process.send!(await timed(() => pooled(Array(order.count), 200, () => watch(order))));
  const lags = arrivals.filter(({ id }) => times.has(id)).map(({ id, at }) => at - times.get(id)!);
  process.send!({ p99: percentile(lags, 0.99), worst: percentile(lags, 1), dropped });
  arrivals = [];
});
process.send!("ready");
