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
