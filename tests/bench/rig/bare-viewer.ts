import { once } from "node:events";
import WebSocket from "ws";

export interface Door {
  url: string;
  headers: Record<string, string>;
  body?: string;
}

const [JOIN_ROOM, ROOM_STATE] = [10, 14];
export const ROOM_DATA = 13;

export const doorOf = (link: string): Door => ({
  url: `${new URL(link).origin}/api/join?protocol=2`,
  headers: { authorization: `Bearer ${link.split("#")[1]}` },
});

/** A viewer that reads patches and messages without applying them, so that one process can stand for thousands. */
export async function bareViewer({ url, headers, body }: Door, onUpdate: (bytes: Buffer) => void) {
  const answer = await (await fetch(url, { method: "POST", headers, body })).json();
  const { processId, roomId, sessionId } = answer.reservation ?? answer;
  const socket = new WebSocket(`ws://${new URL(url).host}/${processId}/${roomId}?sessionId=${sessionId}`);
  socket.on("message", (bytes: Buffer) => {
    if (bytes[0] === JOIN_ROOM) socket.send(Buffer.from([JOIN_ROOM]));
    else if (bytes[0] === ROOM_STATE) socket.emit("seated");
    else onUpdate(bytes);
  });
  await once(socket, "seated");
  return socket.on("error", () => {});
}
