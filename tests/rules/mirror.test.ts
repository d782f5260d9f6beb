import { Encoder, StateView } from "@colyseus/schema";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Mirror, Pane } from "../../server/rooms/mirror.ts";
import { applyChanges } from "../../shared/engine/changes.ts";
import type { Game } from "../../shared/engine/game.ts";
import { NO_RECORDS } from "../../shared/game.ts";
import { TableState } from "../../shared/protocol/state.ts";
import { LocalTable } from "../support/local-table.ts";

/** Shows the GM a game and a player a view of it, and returns the bytes that each is sent. */
function room() {
  const state = new TableState();
  const encoder = new Encoder(state);
  const mirror = new Mirror(state);
  const panes = [new Pane(new StateView()), new Pane(new StateView())];
  return (game: Game, view: Game) => {
    for (const [index, pane] of panes.entries()) mirror.show(pane, index ? view : game);
    mirror.finish();
    const cursor = { offset: 1 };
    encoder.encode(cursor);
    const shared = cursor.offset;
    const bytes = panes.map((pane) => Buffer.from(encoder.encodeView(pane.stateView!, shared, cursor)));
    encoder.discardChanges();
    return bytes.map((sent) => sent.includes("MARKER"));
  };
}

const table = new LocalTable();
const key = table.creature("Feral");
const withRecord = (after: object | null) => applyChanges(table.game, [{ collection: "creatures", key, after }]);
const renamed = withRecord({ ...table.game.creatures[key], name: "MARKER" });

test("a record that changes in the command that hides it is not sent in its new form", () => {
  const show = room();
  show(table.game, table.game);
  expect(show(renamed, withRecord(null))).toEqual([true, false]);
});

test("a view that keeps a record as it was does not get the game's change to it", () => {
  const show = room();
  show(table.game, table.game);
  expect(show(renamed, table.game)).toEqual([true, false]);
  expect(show(renamed, renamed)).toEqual([false, true]);
});

test("panes that were touched alike are due the same bytes, and one that was not is due none", () => {
  const keys = ["Feral", "Monarch"].map((name) => table.creature(name));
  const versions = keys.map((id) => [null, ...["A", "B", "C"].map((name) => ({ ...table.game.creatures[id], name }))]);
  const picks = fc.array(fc.nat(3), { minLength: 2, maxLength: 2 });
  const patches = fc.array(
    // Most viewers see the same, and now and then one sees something else.
    fc.tuple(picks, picks, fc.nat(7)).map(([usual, odd, who]) => [0, 1, 2, 3].map((n) => (n === who ? odd : usual))),
    { maxLength: 12 },
  );
  let shared = 0;
  fc.assert(
    fc.property(patches, (all) => {
      const state = new TableState();
      const [encoder, mirror] = [new Encoder(state), new Mirror(state)];
      const panes = [0, 1, 2, 3].map(() => new Pane(new StateView()));
      for (const patch of all) {
        for (const [index, pane] of panes.entries()) {
          const changes = keys.map(
            (key, n) => ({ collection: "creatures", key, after: versions[n]![patch[index]![n]!]! }) as const,
          );
          mirror.show(pane, applyChanges(NO_RECORDS, changes));
        }
        mirror.finish();
        const due = new Map([["", ""]]);
        for (const { touched, stateView } of panes) {
          const isAlone = stateView!.changes.size > 0;
          const bytes = encoder.encodeView(stateView!, 0, { offset: 0 }).join();
          if (!due.has(touched)) due.set(touched, bytes);
          else expect([bytes, isAlone]).toEqual([due.get(touched), false]);
        }
        shared += Number(due.size <= panes.filter(({ touched }) => touched).length);
        encoder.discardChanges();
      }
      for (const pane of panes) mirror.drop(pane);
    }),
    { seed: 1349, numRuns: 150 },
  );
  expect(shared).toBeGreaterThan(100);
});
