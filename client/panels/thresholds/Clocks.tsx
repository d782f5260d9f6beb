import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../../../shared/engine/game.ts";
import type { GmClock } from "../../../shared/rules/thresholds/records.ts";
import { send, view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { Stepper, TextField, Toggle } from "../kit/fields.tsx";
import { Gauge } from "./Gauge.tsx";

export const clocksIn = ({ gmClocks }: View): GmClock[] =>
  Object.values(gmClocks).sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));

function Clock({ id: clock, name, count, threshold, open }: GmClock): VNode {
  const edit = (change: Partial<GmClock>): Promise<boolean> =>
    send({ type: "editClock", clock, name, threshold, open, ...change });
  return (
    <li class="card stack">
      <details>
        <summary>
          <b>{name}</b> <span class="muted">{open ? "open" : "secret"}</span>
        </summary>
        <div class="stack">
          <TextField label="Name" value={name} max={60} onChange={(to) => edit({ name: to })} />
          <div class="row wrap">
            <Stepper
              label={`Threshold of ${name}`}
              min={1}
              value={threshold}
              onChange={(to) => edit({ threshold: to })}
            />
            <Toggle label="Open" value={open} onChange={(to) => edit({ open: to })} />
            <Act class="danger small" intent={{ type: "removeClock", clock }}>
              Remove
            </Act>
          </div>
        </div>
      </details>
      <div class="row">
        <Gauge label={name} count={count} threshold={threshold} tone="law" />
        <Act repeats class="small" label={`Turn back ${name}`} intent={{ type: "tickClock", clock, by: -1 }}>
          −
        </Act>
        <Act repeats class="small" label={`Advance ${name}`} intent={{ type: "tickClock", clock, by: 1 }}>
          +
        </Act>
      </div>
    </li>
  );
}

function NewClock(): VNode {
  const [name, setName] = useState("");
  const [threshold, setThreshold] = useState(6);
  const [open, setOpen] = useState(false);
  const add = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (await send({ type: "addClock", name, threshold, open })) setName("");
  };
  return (
    <form class="stack" onSubmit={add}>
      <input
        type="text"
        aria-label="A new clock's name"
        placeholder="New clock: the Errant Star draws near…"
        maxLength={60}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      {name && (
        <div class="row wrap">
          <Stepper label="Threshold" min={1} value={threshold} onChange={setThreshold} />
          <Toggle label="Open" value={open} onChange={setOpen} />
          <button type="submit">Add clock</button>
        </div>
      )}
    </form>
  );
}

/** T7. */
export function Clocks(): VNode {
  return (
    <section class="stack">
      <h3>Your own clocks</h3>
      <ul class="stack">
        {clocksIn(view.value).map((clock) => (
          <Clock key={clock.id} {...clock} />
        ))}
      </ul>
      <NewClock />
    </section>
  );
}
