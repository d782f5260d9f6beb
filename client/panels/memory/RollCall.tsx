import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { playerSeats } from "../../../shared/rules/table/control.ts";
import { desk, isGm, onNews, view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { Heading } from "../kit/Dialog.tsx";
import { openDrawer } from "../kit/slots.tsx";

function openInvite(): void {
  openDrawer.value = "invite";
}

/** When a session starts, asks the GM about each player who has not come, or is back but still marked away. */
export function RollCall(): VNode | null {
  const [isAsking, setAsking] = useState(false);
  useEffect(
    () =>
      onNews((news) => {
        if (news.some(({ kind }) => kind === "sessionStarted")) setAsking(true);
        if (news.some(({ kind }) => kind === "fightBegan" || kind === "sessionEnded")) setAsking(false);
      }),
    [],
  );
  const seats = isAsking && isGm.value ? playerSeats(view.value) : [];
  const unsettled = seats.filter(({ id, away }) => desk.value.online.includes(id) === away);
  useEffect(() => {
    if (unsettled.length === 0) setAsking(false);
  }, [unsettled.length, isAsking]);
  if (unsettled.length === 0) return null;
  return (
    <section class="panel stack" aria-label="Roll call">
      <Heading title="Who is here tonight?" onClose={() => setAsking(false)} />
      {unsettled.map(({ id, name, away }) => (
        <div key={id} class="row wrap">
          <p class="grow">
            <b>{name}</b> {away ? "is back, but marked away." : "is not connected."}
          </p>
          <Act class="small" intent={{ type: "editSeat", seat: id, away: !away }}>
            {away ? "Count them in" : "Skip their turns"}
          </Act>
          {!away && (
            <button type="button" class="small" onClick={openInvite}>
              Lend their character…
            </button>
          )}
        </div>
      ))}
    </section>
  );
}
