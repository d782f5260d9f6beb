import type { VNode } from "preact";
import { type Counts, meanOf, type Tally } from "../../../shared/forecast/tally.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { Portrait } from "../kit/Icon.tsx";

/** The most columns that a chart has room for. The last takes all beyond it. */
const COLUMNS = 7;

/** Never rounds a chance to certainty, or to nothing. */
function percent(count: number, plays: number): string {
  const exact = (100 * count) / plays;
  if (exact > 0 && exact < 1) return "<1%";
  return exact > 99 && exact < 100 ? ">99%" : `${Math.round(exact)}%`;
}

function Columns({
  title,
  counts,
  plays,
  from,
}: {
  title: string;
  counts: Counts;
  plays: number;
  from: number;
}): VNode {
  const entries = Object.entries(counts).map(([value, count = 0]) => ({ value: Number(value), count }));
  const highest = Math.max(from + 3, ...entries.map(({ value }) => value));
  const last = Math.min(highest, from + COLUMNS - 1);
  const columns = Array.from({ length: last - from + 1 }, (_, index) => {
    const value = from + index;
    const within = entries.filter((entry) => Math.min(entry.value, last) === value);
    return {
      name: value === last && highest > last ? `${value}+` : `${value}`,
      count: within.reduce((sum, it) => sum + it.count, 0),
    };
  });
  const tallest = Math.max(...columns.map(({ count }) => count));
  return (
    <figure class="pack-chart" data-of={title}>
      <figcaption>
        {title} <span class="muted">{meanOf(counts, plays).toFixed(1)} on average</span>
      </figcaption>
      <ol>
        {columns.map(({ name, count }) => (
          <li key={name} title={percent(count, plays)}>
            <i style={{ height: `${(38 * count) / tallest}px` }} />
            {name}
            <span class="for-readers">: {percent(count, plays)}</span>
          </li>
        ))}
      </ol>
    </figure>
  );
}

export function Charts({ tally, cult }: { tally: Tally; cult: readonly Creature[] }): VNode {
  const { plays, won, lost, rounds, deaths, deathsOf, fallsOf } = tally;
  const undecided = plays - won - lost;
  return (
    <>
      <p class="pack-verdict">
        <b>{percent(won, plays)}</b> the cult wins
        <span class="muted">
          {percent(lost, plays)} it falls
          {undecided > 0 && `, ${percent(undecided, plays)} undecided`}
        </span>
      </p>
      <div class="pack-split" aria-hidden="true">
        <i style={{ flex: won }} />
        <i style={{ flex: undecided }} />
        <i style={{ flex: lost }} />
      </div>
      <div class="pack-charts">
        <Columns title="Deaths" counts={deaths} plays={plays} from={0} />
        <Columns title="Rounds" counts={rounds} plays={plays} from={Math.min(...Object.keys(rounds).map(Number))} />
      </div>
      <ul class="pack-fates">
        {cult.map((member) => (
          <li key={member.id} class="row">
            <Portrait of={member} size={26} />
            <span>
              {member.name}
              <small>
                falls {percent(fallsOf[member.id] ?? 0, plays)}, dies {percent(deathsOf[member.id] ?? 0, plays)}
              </small>
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}
