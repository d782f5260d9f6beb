import type { VNode } from "preact";
import { knocksAt } from "../../../shared/rules/table/control.ts";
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

export function Knocks(): VNode | null {
  const knocking = isGm.value ? knocksAt(view.value) : [];
  if (knocking.length === 0) return null;
  return (
    <section class="panel stack" aria-label="Knocks">
      <div class="knocks stack">
        {knocking.map(({ id, name }) => (
          <section key={id} class="row" aria-label={`${name} knocks`}>
            <p class="grow">
              <b>{name}</b> is knocking.
            </p>
            <Act class="primary" intent={{ type: "admitSeat", seat: id }}>
              Let in
            </Act>
            <Act intent={{ type: "removeSeat", seat: id }}>Turn away</Act>
          </section>
        ))}
      </div>
      {knocking.length > 1 && <Act intent={{ type: "turnAllAway" }}>Turn all {knocking.length} away</Act>}
    </section>
  );
}
