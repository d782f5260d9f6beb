/** Below this a copy costs nothing, and above it a buffer is never a slice of Node's shared pool. */
const WORTH_MOVING = 4 * 1024 * 1024;

/** The large buffers in a message between threads, to be moved: copying 100 MB would stall every table. */
export function buffersIn(value: unknown): ArrayBuffer[] {
  if (value instanceof Uint8Array) return value.buffer.byteLength > WORTH_MOVING ? [value.buffer as ArrayBuffer] : [];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(buffersIn) : [];
}
