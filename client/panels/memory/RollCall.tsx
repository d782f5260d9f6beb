import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { CreatureId, SeatId } from "../../../shared/engine/values.ts";
import { GM } from "../../../shared/engine/viewer.ts";
import { livingCharacterOf } from "../../../shared/rules/necromancer/join.ts";
import { playerSeats } from "../../../shared/rules/table/control.ts";
import type { Seat } from "../../../shared/rules/table/records.ts";
import { desk, isGm, onNews, send, view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { Heading } from "../kit/Dialog.tsx";
import { Select } from "../kit/fields.tsx";

const isHere = (seat: SeatId): boolean => desk.value.online.includes(seat);
const isLent = (creature: CreatureId): boolean =>
  Object.values(view.value.seats).some(({ borrows }) => borrows.includes(creature));

/** Back but marked away, or missing with nobody to play for them. */
const isUnsettled = ({ id, away, owns }: Seat): boolean => (away ? isHere(id) : !isHere(id) && !owns.some(isLent));

function Lending({ seat }: { seat: SeatId }): VNode | null {
  const character = livingCharacterOf(view.value, seat);
  if (!character) return null;
  const label = `Lend ${character.name} to`;
  const present = playerSeats(view.value).filter(({ id }) => isHere(id));
  return (
    <Select<SeatId | null>
      label={label}
      value={null}
      options={[[null, `${label}…`], [GM.seat, "the GM"], ...present.map(({ id, name }) => [id, name] as const)]}
      onChange={(to) => send({ type: "lendCharacter", creature: character.id, seat: to })}
    />
  );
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
  const unsettled = seats.filter(isUnsettled);
  // At once: a frame later it could close the roll call of a session that has begun meanwhile.
  useLayoutEffect(() => {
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
          <Act intent={{ type: "editSeat", seat: id, away: !away }}>{away ? "Count them in" : "Skip their turns"}</Act>
          {!away && <Lending seat={id} />}
        </div>
      ))}
    </section>
  );
}
