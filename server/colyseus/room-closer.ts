import { CLOSED } from "../../shared/protocol/messages.ts";
import { log } from "../log.ts";

/** Closes one room, once. The parts that do a room's work hold this, and not the room. */
export class RoomCloser {
  isClosed = false;
  readonly #room: { readonly roomId: string };
  readonly #close: (code: number) => void;

  constructor(room: { readonly roomId: string }, close: (code: number) => void) {
    this.#room = room;
    this.#close = close;
  }

  close(code: number): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.#close(code);
  }

  /** For work that no request waits on. If it throws, this room closes and the process's other rooms play on. */
  guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      log.error({ room: this.#room.roomId, err: error }, "a table cannot be shown");
      this.close(CLOSED.damaged);
    }
  }
}
