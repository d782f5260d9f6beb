import type { Socket } from "node:net";
import * as ws from "ws";

// `ws` exports its framing but leaves it, and the socket under a WebSocket, out of its types.
const { Sender } = ws as unknown as { Sender: { frame(data: Uint8Array, options: object): Buffer[] } };
export const wireOf = (socket: ws.WebSocket): Socket => (socket as unknown as { _socket: Socket })._socket;
const BINARY = { fin: true, opcode: 2, mask: false, readOnly: true, rsv1: false };

/** A message with its header, to go out in one write. It is a copy, since Colyseus writes its next patch over the bytes. */
export const frameOf = (bytes: Uint8Array): Buffer => Buffer.concat(Sender.frame(bytes, BINARY));

/** A socket with more than `maxBacklog` bytes unsent is dropped. Its viewer rejoins, and so skips to the present. */
export function write(socket: ws.WebSocket, frame: Buffer, maxBacklog: number): void {
  if (socket.readyState !== socket.OPEN) return;
  const wire = wireOf(socket);
  if (wire.writableLength > maxBacklog) socket.terminate();
  else wire.write(frame);
}
