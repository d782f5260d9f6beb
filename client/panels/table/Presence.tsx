import type { VNode } from "preact";
import { linkTo } from "../../../shared/protocol/contract.ts";
import type { Seat } from "../../../shared/rules/table/records.ts";
import { desk, isGm, me, send, view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { TextField, Toggle } from "../kit/fields.tsx";
import { listKeys } from "../kit/KeyList.tsx";
import { Slot } from "../kit/slots.tsx";
import { Themes } from "./Care.tsx";
import { LinkCard } from "./LinkCard.tsx";

export function Presence({ seat }: { seat: Seat }): VNode {
  const isOnline = desk.value.online.includes(seat.id);
  const words = [
    seat.role === "gm" && seat.name !== "GM" && "GM",
    isOnline ? "connected" : "not connected",
    seat.away && "away",
  ];
  return (
    <p class="presence grow" data-online={isOnline}>
      <b>{seat.name}</b> <span class="muted">{words.filter(Boolean).join(", ")}</span>
    </p>
  );
}

export function Knocks(): VNode {
  const knocking = isGm.value ? Object.values(view.value.seats).filter((seat) => seat.knocking) : [];
  return (
    <>
      {knocking.map(({ id, name }) => (
        <section key={id} class="panel row wrap" aria-label={`${name} knocks`}>
          <p class="grow">
            <b>{name}</b> is knocking.
          </p>
          <Act class="primary" intent={{ type: "admitSeat", seat: id }}>
            Let in
          </Act>
          <Act intent={{ type: "removeSeat", seat: id }}>Turn away</Act>
        </section>
      ))}
    </>
  );
}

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
      <p class="row">
        <button type="button" class="small" aria-keyshortcuts="?" onClick={listKeys}>
          Keys <kbd>?</kbd>
        </button>
        <a class="button small" href="/">
          Front page
        </a>
      </p>
    </>
  );
}
