import { setImmediate as nextTurn } from "node:timers/promises";

let line: Promise<void> = Promise.resolve();

/**
 * Long work awaits this before each short slice. One slice runs in a turn of the event loop, however many are waiting,
 * so a command never queues behind everyone who is seeking or opening a table.
 */
export function nextSlice(): Promise<void> {
  line = line.then(() => nextTurn());
  return line;
}

/** A commit with more changes than this, such as an adventure, would hold the process if it were done in one go. */
export const MANY_CHANGES = 500;

/** Between two long steps. Unlike one `nextSlice`, it lets sockets be read whatever phase the event loop is in. */
export const longBreath = (): Promise<void> => nextSlice().then(nextSlice);
