import * as z from "zod";
import { command } from "../../engine/command.ts";
import { refuse } from "../../engine/refusal.ts";
import { creatureId, seatId } from "../../engine/values.ts";
import { findSeat } from "../table/control.ts";
import { findCreature } from "./find.ts";

/** To another player or to the GM, so that its turns are not skipped. With a null seat, takes it back. */
export const lendCharacter = command({
  by: "gm",
  shape: z.object({ creature: creatureId, seat: seatId.nullable() }),
  plan(view, args) {
    const { name } = findCreature(view, args.creature);
    if (args.seat && findSeat(view, args.seat).owns.includes(args.creature)) refuse(`${name} is already theirs.`);
    return args;
  },
  apply(play, { creature, seat }): void {
    for (const { id, borrows } of Object.values(play.game.seats)) {
      const others = borrows.filter((it) => it !== creature);
      if (id === seat) play.patch("seats", id, { borrows: [...others, creature] });
      else if (others.length < borrows.length) play.patch("seats", id, { borrows: others });
    }
  },
});
