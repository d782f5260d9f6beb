import type { VNode } from "preact";
import type { Seat } from "../../../shared/rules/table/records.ts";
import { desk, isGm, view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";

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
