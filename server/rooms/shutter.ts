import { CLOSED } from "../../shared/protocol/messages.ts";
import { log } from "../log.ts";

/** Closes one room, once. The parts that do a room's work hold this, and not the room. */
export class Shutter {
  isClosed = false;
  readonly #room: { readonly roomId: string };
  readonly #shut: (code: number) => void;

  constructor(room: { readonly roomId: string }, shut: (code: number) => void) {
    this.#room = room;
    this.#shut = shut;
  }

  close(code: number): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.#shut(code);
  }

  /** For work that no request waits on. If it throws, this room shuts and the process's other rooms play on. */
  guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      log.error({ room: this.#room.roomId, err: error }, "a table cannot be shown");
      this.close(CLOSED.damaged);
    }
  }
}
