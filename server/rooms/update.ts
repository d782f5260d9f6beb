import { getMessageBytes, Protocol } from "@colyseus/core";
import { eachDifference } from "../../shared/engine/changes.ts";
import { isShallowEqual } from "../../shared/engine/memo.ts";
import type { Desk } from "../../shared/protocol/desk.ts";
import type { UpdateMessage } from "../../shared/protocol/messages.ts";

/** What `client.send` would send, for when many get the same. */
export const messageOf = (type: string, message: object): Buffer =>
  getMessageBytes.raw(Protocol.ROOM_DATA, type, message);

function hasUndefined(value: unknown): boolean {
  if (typeof value !== "object") return value === undefined;
  for (const key in value) if (hasUndefined(value[key as keyof object])) return true;
  return false;
}

type News = UpdateMessage["news"];

/** MessagePack has no standard form for a field that is undefined, so it is left out, as in the journal. */
const asStored = (news: News): News => (hasUndefined(news) ? JSON.parse(JSON.stringify(news)) : news);

/** The players of a table get the same entries as a rule, one after another. */
let last: { news: News; message: Buffer } | null = null;

function newsMessage(news: News): Buffer {
  if (!last || !isShallowEqual(last.news, news))
    last = { news, message: messageOf("update", { news: asStored(news) }) };
  return last.message;
}

/** The fields of a desk that are not the very same as before, if there are any. */
export function deskChanges(before: Desk, after: Desk): Partial<Desk> | undefined {
  let changes: Partial<Desk> | undefined;
  eachDifference<unknown>(before, after, (field, _, value) => {
    changes = { ...changes, [field]: value };
  });
  return changes;
}

/** All that a viewer gets of one change: the patch, if there is one, and then the message that goes with it. */
export function updateOf(patch: Buffer | null, news: News, desk?: Partial<Desk>): Buffer[] {
  if (!patch && !desk && news.length === 0) return [];
  const message = desk ? messageOf("update", { news: asStored(news), desk }) : newsMessage(news);
  return patch ? [patch, message] : [message];
}
