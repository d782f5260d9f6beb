import type { VNode } from "preact";
import { linkTo } from "../../../shared/protocol/links.ts";
import { desk, isGm, me, send, view } from "../../net/state.ts";
import { TextField, Toggle } from "../kit/fields.tsx";
import { Slot } from "../kit/slots.tsx";
import { Themes } from "./Care.tsx";
import { showHelp } from "./Help.tsx";
import { LinkCard } from "./LinkCard.tsx";
import { Presence } from "./Presence.tsx";

/** Who is here, this viewer's own seat, and the themes left out. */
export function TableTab(): VNode | null {
  const { seats } = view.value;
  const mine = me.value.seat && seats[me.value.seat];
  if (!mine) return null;
  return (
    <>
      <h3>At the table</h3>
      {Object.values(seats)
        .filter((seat) => !seat.knocking)
        .sort((a, b) => a.role.localeCompare(b.role) || a.name.localeCompare(b.name))
        .map((seat) => (
          <div key={seat.id} class="row">
            <Presence seat={seat} />
          </div>
        ))}
      <TextField
        label="Your name"
        value={mine.name}
        max={40}
        onChange={(name) => send({ type: "editSeat", seat: mine.id, name })}
      />
      {mine.role === "player" && (
        <>
          <Toggle
            label="I am away: skip my turns"
            value={mine.away}
            onChange={(away) => send({ type: "editSeat", seat: mine.id, away })}
          />
          <LinkCard name="your own link" holder={mine.id} url={linkTo(location.origin, desk.value.token ?? "")}>
            <p>
              <b>Your seat on another device.</b> <span class="muted">Keep this link to yourself.</span>
            </p>
          </LinkCard>
        </>
      )}
      <Themes />
      <Slot name="settings" />
      <p class="row wrap">
        <button type="button" class="small" aria-keyshortcuts="?" onClick={showHelp}>
          How to play <kbd>?</kbd>
        </button>
        <a class="button small" href="/">
          {isGm.value ? "Your own campaign, and other tables" : "Front page"}
        </a>
      </p>
    </>
  );
}
