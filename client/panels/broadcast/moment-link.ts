import { readToken } from "../../../shared/protocol/links.ts";
import { table } from "../../net/state.ts";
import { linkFor } from "../table/Invite.tsx";

/** A link never carries a seat's secret: a player's opens whichever seat the reader's own browser remembers. */
export function linkToMoment(at: number): string {
  const { desk, token } = table.value;
  if (desk.viewer.role === "player") return `${location.origin}/table?of=${readToken(token)?.table}&at=${at}`;
  return (desk.invites ? linkFor("spectator") : `${location.origin}/table#${token}`).replace("#", `?at=${at}#`);
}
