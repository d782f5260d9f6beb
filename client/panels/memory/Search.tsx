import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { struckIn } from "../../../shared/engine/chronicle.ts";
import { view } from "../../net/state.ts";
import { EntryLine } from "../kit/EntryLine.tsx";
import { openPage } from "../pages/state.ts";
import { useArchive } from "./archive.ts";
import { findEntries, findPapers } from "./find.ts";
import { useMarksElsewhere } from "./marks.ts";

const AT_A_TIME = 30;

const dayOf = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

export function Results({ query }: { query: string }): VNode {
  const [most, setMost] = useState(AT_A_TIME);
  const { entries, fault, isReading } = useArchive((read) => findEntries(read, query).length > most);
  const papers = findPapers(view.value, query, useMarksElsewhere());
  const found = findEntries(entries, query);
  const struck = struckIn(entries);
  const shown = found.slice(0, most);
  const dates = shown.map(({ at }) => dayOf.format(at));
  return (
    <section class="stack" aria-label="Search results" aria-busy={isReading}>
      {papers.slice(0, most).map(({ sort, title, lines, page, piece }, index) => (
        <article key={index} class="card">
          <p class="row">
            <b class="grow">{title}</b>
            <span class="muted">{sort}</span>
            {page && (
              <button type="button" class="small" onClick={() => openPage(page, piece)}>
                Open
              </button>
            )}
          </p>
          <p class="memory-text muted">{lines.join("\n")}</p>
        </article>
      ))}
      {shown.map((entry, index) => (
        <div key={entry.id} class="stack">
          {dates[index] !== dates[index - 1] && <h3>Chronicle, {dates[index]}</h3>}
          <EntryLine entry={entry} isStruck={struck.has(entry.id)} />
        </div>
      ))}
      {Math.max(found.length, papers.length) > most && (
        <button type="button" class="small" onClick={() => setMost(most + AT_A_TIME)}>
          Show more
        </button>
      )}
      <p class={fault ? "error" : "muted"} role="status">
        {fault ??
          (isReading ? "Searching further back…" : papers.length + found.length === 0 && "Nothing that you know of.")}
      </p>
    </section>
  );
}
