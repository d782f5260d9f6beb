import { join } from "../../../client/net/library.ts";
import type { Order } from "../../../shared/protocol/messages.ts";
import type { Venue } from "../../support/browser.ts";

/** A new demo table, and a GM with no page who makes things happen. */
export async function demo(venue: Venue) {
  const { links } = await venue.server.createTable("demo");
  const gm = await join(links.gm);
  const send = async (order: object) => {
    const result = await gm.send(order as Order);
    if (!result.ok) throw new Error(result.reason);
  };
  return { links, gm, send, scene: gm.view.spotlight.the.scene! };
}
