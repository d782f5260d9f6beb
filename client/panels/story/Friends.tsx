import type { VNode } from "preact";
import { desk } from "../../net/state.ts";
import { AddressPicker, linkFor, WHO_CAN_REACH } from "../table/Invite.tsx";
import { LinkCard } from "../table/LinkCard.tsx";

/** With no GM, any player may invite. */
export function Friends(): VNode | null {
  const { invites, crowd } = desk.value;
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
      <LinkCard name="the spectators' link" holder="spectator" url={linkFor("spectator")}>
        <p>
          <b>Spectators</b> <span class="muted">see what is public and change nothing. {crowd.watching} watching.</span>
        </p>
      </LinkCard>
      <p class="muted">
        This table has no GM. Its host can become one from the <a href="/">front page</a>.
      </p>
    </>
  );
}
