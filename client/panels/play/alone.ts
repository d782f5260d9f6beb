import { desk, send } from "../../net/state.ts";

/** The GM leaves the table to run itself, and goes round to the players' door. */
export async function playAlone(): Promise<void> {
  const invite = desk.peek().invites?.tokens.invite;
  if (invite && (await send({ type: "setRunsItself", on: true }))) location.assign(`/table#${invite}`);
}
