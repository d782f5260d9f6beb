import { setTimeout as sleep } from "node:timers/promises";
import type { Order, Table } from "../../client/net/library.ts";
import type { SceneId } from "../../shared/engine/values.ts";
import { actingIn } from "../../shared/rules/combat/order.ts";
import type { Creature } from "../../shared/rules/creatures/records.ts";

export const TOO_MUCH = "That is too much at once. Wait a moment and try again.";

/** The answer to a command. A fast machine outruns a socket's allowance, and then this waits as it is told to. */
export async function answerTo(table: Table, order: Order) {
  for (let waits = 0; ; waits++) {
    const result = await table.send(order);
    if (result.ok || result.reason !== TOO_MUCH || waits === 20) return result;
    await sleep(100);
  }
}

export async function must(table: Table, order: Order) {
  const result = await answerTo(table, order);
  if (!result.ok) throw new Error(`${order.type} was refused: ${result.reason}`);
}

export const pass = (gm: Table, scene: SceneId) =>
  must(gm, { type: "endTurn", scene, turn: gm.view.turns[scene]!.key });

/** Ends turns until one that is wanted has come. */
export async function passUntil(gm: Table, scene: SceneId, isWanted: (actor: Creature) => boolean) {
  await caughtUp(gm);
  for (let turns = 0; !actingIn(gm.view, scene).some(isWanted); turns++) {
    if (turns === 100) throw new Error("The wanted turn never came");
    await pass(gm, scene);
  }
}

/** Resolves once a seat's view holds all that anyone has been shown, since an answer travels behind the patches. */
export const caughtUp = (table: Table) => table.older(0, 1);
