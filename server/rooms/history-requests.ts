import * as z from "zod";
import type { View } from "../../shared/engine/game.ts";
import { idShape, type SceneId, whole } from "../../shared/engine/values.ts";
import { CHRONICLE_PAGE, MAX_CHRONICLE_PAGE } from "../../shared/protocol/messages.ts";
import { type Handler, type Requester, refusal, request } from "../colyseus/requests.ts";
import type { Archive } from "../table/archive.ts";
import type { HistoryFilter } from "../views/history.ts";

/** A table's past, as one viewer may know it. */
export interface Past {
  readonly archive: Archive;
  readonly view: View;
  /** The scene that the GM has open. */
  readonly scene?: SceneId | null;
  filter(isReplay: boolean): HistoryFilter;
}

/** Reading the store takes this many of a socket's allowance of requests. */
const READ_COST = 5;

const time = z.int().min(0);
const pageRequest = z.object({
  before: time,
  limit: whole(1, MAX_CHRONICLE_PAGE).default(CHRONICLE_PAGE),
  isReplay: z.boolean().default(false),
});

/** The requests for the past, which table rooms and galleries both answer. */
export function historyRequests<From extends Requester>(pastOf: (from: From) => Past): Record<string, Handler> {
  return {
    older: request(
      pageRequest,
      (from: From, { before, limit, isReplay }) => {
        const past = pastOf(from);
        return past.archive.page(past.filter(isReplay), before, limit);
      },
      READ_COST,
    ),
    footage: request(
      time,
      (from: From, at) => {
        const past = pastOf(from);
        return past.archive.footage(past.filter(true), at, past.scene);
      },
      READ_COST,
    ),
    ledger: request(
      idShape,
      async (from: From, id) => {
        const { archive, view } = pastOf(from);
        const reel = view.reels[id];
        if (!reel?.end) return refusal("The dice can be checked once that session has ended.");
        return { ledger: await archive.ledger(view, reel, reel.end) };
      },
      4 * READ_COST,
    ),
  };
}
