import { Encoder, StateView } from "@colyseus/schema";
import { expect, test } from "vitest";
import { Mirror, Pane } from "../../server/rooms/mirror.ts";
import { applyChanges } from "../../shared/engine/changes.ts";
import type { Game } from "../../shared/engine/game.ts";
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

test("P8 a record that changes in the command that hides it is not sent in its new form", () => {
  const show = room();
  show(table.game, table.game);
  expect(show(renamed, withRecord(null))).toEqual([true, false]);
});

test("P8 a view that keeps a record as it was does not get the game's change to it", () => {
  const show = room();
  show(table.game, table.game);
  expect(show(renamed, table.game)).toEqual([true, false]);
  expect(show(renamed, renamed)).toEqual([false, true]);
});
