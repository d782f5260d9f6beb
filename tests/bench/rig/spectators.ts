// A crowd in a process of its own. It reads frames without decoding them, so that one core can stand for thousands.
import { once } from "node:events";
import WebSocket from "ws";
import { percentile, pooled, timed } from "./measure.ts";

export interface Admission {
  url: string;
  headers: Record<string, string>;
  body?: string;
  count: number;
}

const [JOIN_ROOM, ROOM_STATE] = [10, 14];
let lags: number[] = [];
let dropped = 0;

async function watch({ url, headers, body }: Admission) {
  const answer = await (await fetch(url, { method: "POST", headers, body })).json();
  const { processId, roomId, sessionId } = answer.reservation ?? answer;
  const socket = new WebSocket(`ws://${new URL(url).host}/${processId}/${roomId}?sessionId=${sessionId}`);
  socket.on("close", () => dropped++).on("error", () => {});
  socket.on("message", (bytes: Buffer) => {
    if (bytes[0] === JOIN_ROOM) return socket.send(Buffer.from([JOIN_ROOM]));
    if (bytes[0] === ROOM_STATE) return socket.emit("seated");
    // The oldest chronicle entry in a patch says when its command ran.
    const at = bytes.indexOf('"at":');
    if (at > 0) lags.push(Date.now() - Number(bytes.toString("latin1", at + 5, at + 18)));
  });
  await once(socket, "seated");
}

process.on("disconnect", () => process.exit());
process.on("message", async (order: Admission | "lag") => {
  if (order !== "lag") return process.send!(await timed(() => pooled(Array(order.count), 200, () => watch(order))));
  process.send!({ p99: percentile(lags, 0.99), worst: percentile(lags, 1), dropped });
  lags = [];
});
process.send!("ready");
