import { getMessageBytes, Protocol } from "@colyseus/core";
import { eachDifference } from "../../shared/engine/changes.ts";
import type { Desk } from "../../shared/protocol/desk.ts";
import type { UpdateMessage } from "../../shared/protocol/messages.ts";

/** What `client.send` would send, for when many get the same. */
export const messageOf = (type: string, message: object): Buffer =>
  getMessageBytes.raw(Protocol.ROOM_DATA, type, message);

/** Entries as the journal has them. MessagePack has no standard form for a field that is undefined. */
export const asStored = <T>(news: readonly T[]): readonly T[] =>
  news.length > 0 ? JSON.parse(JSON.stringify(news)) : news;

/** The fields of a desk that are not the very same as before, if there are any. */
export function deskChanges(before: Desk, after: Desk): Partial<Desk> | undefined {
  let changes: Partial<Desk> | undefined;
  eachDifference<unknown>(before, after, (field, _, value) => {
    changes = { ...changes, [field]: value };
  });
  return changes;
}

/** All that a viewer gets of one change: the patch, if there is one, and then the message that goes with it. */
export function updateOf(patch: Buffer | null, news: UpdateMessage["news"], desk?: Partial<Desk>): Buffer[] {
  if (!patch && !desk && news.length === 0) return [];
  const message = messageOf("update", desk ? { news, desk } : { news });
  return patch ? [patch, message] : [message];
}
