import type { VNode } from "preact";
import { type ExhibitSort, withheldIn } from "../../../shared/rules/broadcast/exhibits.ts";
import { view } from "../../net/state.ts";
import { counted } from "../../words/line.ts";
import { Act } from "../kit/Act.tsx";

const SORTS: Record<ExhibitSort, string> = {
  handouts: "Handout",
  clues: "Clue",
  cards: "Card",
  recitals: "Passage",
  guides: "What to do next",
  people: "Person",
  leads: "Lead",
  gmClocks: "Clock",
  marks: "Label",
  openChoices: "Choice",
  haunts: "Haunting",
  drawings: "On the map",
  scenes: "Backdrop",
  creatures: "Portrait",
  profiles: "Portrait",
  broadcast: "Poll",
};

type Titled = {
  title?: string;
  name?: string;
  text?: string;
  question?: string;
  place?: string;
  poll?: { question: string };
};
const titleOf = ({ title, name, text, question, place, poll }: Titled): string =>
  title ?? name ?? text ?? question ?? place ?? poll?.question ?? "";

/** What a drop has kept from the spectators, for the GM to show again. */
export function Withheld(): VNode | null {
  const all = withheldIn(view.value);
  if (all.length === 0) return null;
  const drawings = all.flatMap(({ id, sort }) => (sort === "drawings" ? id : []));
  const rows = all.flatMap(({ id, sort, record }) =>
    sort === "drawings" ? [] : { sort: SORTS[sort], title: titleOf(record), exhibits: [id] },
  );
  if (drawings.length > 0)
    rows.push({ sort: SORTS.drawings, title: counted(drawings.length, "drawing"), exhibits: drawings });
  return (
    <section class="stack" aria-label="Withheld from spectators">
      <h3>Withheld from spectators</h3>
      {rows.map(({ sort, title, exhibits }) => (
        <div key={exhibits[0]} class="row">
          <span class="grow">
            <span class="muted">{sort}:</span> {title}
          </span>
          <Act class="small" intent={{ type: "airWithheld", exhibits }}>
            Show
          </Act>
        </div>
      ))}
    </section>
  );
}
