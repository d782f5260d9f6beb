/** A smaller `Buffer` may be a slice of Node's shared pool. */
const WORTH_MOVING = 4 * 1024 * 1024;

const canMove = (bytes: Uint8Array): boolean => !Buffer.isBuffer(bytes) || bytes.buffer.byteLength > WORTH_MOVING;

/** The buffers in a message between threads, to be moved: copying 100 MB would stall every table. */
export function buffersIn(value: unknown): ArrayBuffer[] {
  if (value instanceof Uint8Array) return canMove(value) ? [value.buffer as ArrayBuffer] : [];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(buffersIn) : [];
}
