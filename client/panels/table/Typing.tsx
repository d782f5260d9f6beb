import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SeatId } from "../../../shared/engine/values.ts";
import { onNews, table, view } from "../../net/state.ts";
import { listed } from "../../words/line.ts";
import { useLapse } from "../forms/lapse.ts";

const TOLD_EVERY_MS = 2500;
const SHOWN_MS = 4000;

let toldAt = Number.NEGATIVE_INFINITY;

export function tellTyping(): void {
  if (performance.now() - toldAt < TOLD_EVERY_MS) return;
  toldAt = performance.now();
  table.value.typing();
}

/** Who else is writing to the table. */
export function Typing(): VNode {
  const [typists, setTypists] = useState<readonly { seat: SeatId; at: number }[]>([]);
  const nameOf = (seat: SeatId): string => view.value.seats[seat]?.name ?? "Someone";
  useEffect(
    () =>
      table.value.on("typing", (seat) => {
        const at = performance.now();
        setTypists((all) => [...all.filter((it) => it.seat !== seat && at - it.at < SHOWN_MS), { seat, at }]);
      }),
    [],
  );
  useEffect(
    () =>
      onNews((entries) => {
        const speakers = entries.flatMap((entry) => (entry.kind === "said" ? entry.name : []));
        if (speakers.length > 0) setTypists((all) => all.filter(({ seat }) => !speakers.includes(nameOf(seat))));
      }),
    [],
  );
  useLapse(typists.length > 0 && typists, SHOWN_MS, () => setTypists([]));
  const names = typists.map(({ seat }) => nameOf(seat)).sort();
  return (
    <p class="composer-typing">
      {names.length > 0 && `${names.length > 2 ? "Several" : listed(names)} ${names.length > 1 ? "are" : "is"} typing…`}
    </p>
  );
}
