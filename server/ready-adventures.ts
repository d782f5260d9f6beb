import type { Adventure } from "../shared/adventures/adventure.ts";
import { READY_ADVENTURES } from "../shared/content/adventures/index.ts";
import { nextSlice } from "./pace.ts";
import { PlainError } from "./problem.ts";

const SLICE_MS = 4;

/** Each is made once, when it is first asked for, in slices between which the tables go on. */
export async function readyMade(id: string): Promise<Adventure> {
  const ready = READY_ADVENTURES.find((it) => it.id === id);
  const known = READY_ADVENTURES.map((it) => it.id).join(", ");
  if (!ready) throw new PlainError("input", `There is no such ready adventure. There are: ${known}.`);
  for (;;) {
    await nextSlice();
    const until = performance.now() + SLICE_MS;
    const made = ready.makeUntil(() => performance.now() > until);
    if (made) return made;
  }
}
