import type { VNode } from "preact";
import type { SeatId } from "../../../shared/engine/values.ts";
import { playerSeats } from "../../../shared/rules/table/control.ts";
import { desk, notify, notifyOf, playback, table, view } from "../../net/state.ts";
import { Choice } from "../kit/fields.tsx";
import { Icon } from "../kit/Icon.tsx";
import { pickUp } from "../kit/pointer.ts";

type Whose = SeatId | "spectator" | null;

async function lookThrough(whose: Whose): Promise<void> {
  pickUp(null);
  const result = await table.value.lookThrough(whose);
  if (!result.ok) return notify(result.reason);
  // The chronicle is theirs too.
  const history = await table.value.older(Number.MAX_SAFE_INTEGER).catch(notifyOf);
  if (history) playback.add({ view: table.value.view, desk: table.value.desk, news: [], history });
}

export function EyesChoice(): VNode {
  const { through } = desk.value;
  const players = playerSeats(view.value).sort((a, b) => a.name.localeCompare(b.name));
  const options: [Whose, string][] = [
    [null, "Your own"],
    ...players.map(({ id, name }): [Whose, string] => [id, name]),
    ["spectator", "Spectators"],
  ];
  const whose = through && (through.seat ?? "spectator");
  return (
    <>
      <h3>Look through the eyes of</h3>
      <Choice label="Look through the eyes of" options={options} value={whose} onChange={lookThrough} />
    </>
  );
}

/** A GM who forgot whose eyes these are would think that the Ghouls had gone. */
export function EyesBanner(): VNode | null {
  const { through } = desk.value;
  if (!through) return null;
  const name = through.seat ? view.value.seats[through.seat]?.name : "the spectators";
  return (
    <div class="panel row lair-banner" role="status">
      <Icon name="gi:eyeball" />
      <span class="grow">You see what {name} can see.</span>
      <button type="button" class="small" onClick={() => lookThrough(null)}>
        Back to your own eyes
      </button>
    </div>
  );
}
