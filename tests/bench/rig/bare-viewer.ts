import { once } from "node:events";
import { Client } from "@colyseus/sdk";
import WebSocket from "ws";
import { BuiltState } from "./built.ts";

export interface Door {
  url: string;
  headers: Record<string, string>;
  body?: string;
}

const [JOIN_ROOM, ROOM_STATE, ROOM_STATE_PATCH] = [10, 14, 15];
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

/** The stock SDK, able to send requests, but told of each change without reading it. */
export async function lightViewer(link: string, onChange: () => void) {
  const { url, headers } = doorOf(link);
  const { reservation } = await (await fetch(url, { method: "POST", headers })).json();
  const room = await new Client(new URL(url).origin).consumeSeatReservation(reservation, BuiltState);
  room.reconnection.enabled = false;
  const receive = room.connection.events.onmessage!;
  room.connection.events.onmessage = (event) => {
    const [code] = new Uint8Array(event.data);
    if (code === ROOM_DATA) onChange();
    else if (code !== ROOM_STATE_PATCH && code !== ROOM_STATE) receive(event);
  };
  return room;
}
