import type { VNode } from "preact";
import { desk } from "../../net/state.ts";
import { AddressPicker, linkFor, SpectatorsLink, WHO_CAN_REACH } from "../table/Invite.tsx";
import { LinkCard } from "../table/LinkCard.tsx";

/** With no GM, any player may invite. */
export function Friends(): VNode | null {
  const { invites } = desk.value;
  if (!invites) return null;
  return (
    <>
      <p class="muted">{WHO_CAN_REACH[invites.reach]}</p>
      <AddressPicker />
      <LinkCard name="the players' link" holder="invite" url={linkFor("invite")}>
        <p>
          <b>Friends</b> <span class="muted">can join at any moment, and each takes over a Necromancer.</span>
        </p>
      </LinkCard>
      <SpectatorsLink />
      <p class="muted">
        This table has no GM. Its host can become one from the <a href="/">front page</a>.
      </p>
    </>
  );
}
