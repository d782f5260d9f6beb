import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Entry, EntryOf } from "../../../shared/engine/chronicle.ts";
import { dayOf, HOUR } from "../../../shared/rules/time/calendar.ts";
import { chronicle, onNews, view } from "../../net/state.ts";
import { haltInWords, MEASURE_NAMES, momentInWords, spanInWords } from "../../words/time.ts";
import { Heading } from "../kit/Dialog.tsx";
import { PassTheRest } from "./Advance.tsx";

const SEQUELS: readonly Entry["kind"][] = ["fightBegan", "plansAsked", "sacrificed", "sceneOpened", "veilTorn"];

/** It stays until it is shut or the story moves on. The chronicle keeps the same facts. */
export function Summary(): VNode | null {
  const [entry, setEntry] = useState<EntryOf<"timeAdvanced"> | null>(null);
  useEffect(
    () =>
      onNews((news) => {
        for (const told of news) {
          if (told.kind === "timeAdvanced")
            setEntry(told.to - told.from >= 8 * HOUR || told.stoppedBy.length > 0 ? told : null);
          else if (told.dice || SEQUELS.includes(told.kind)) setEntry(null);
        }
      }),
    [],
  );
  if (entry?.to !== view.value.clock.the.seconds) return null;
  const { from, to, start, differences, stoppedBy } = entry;
  const news = chronicle.value.flatMap((it) =>
    it.kind === "townNews" && it.at === entry.at && it.day >= dayOf(from) ? it : [],
  );
  return (
    <section class="panel stack time-summary" aria-label="What changed">
      <Heading title={`${spanInWords(to - from)} later`} onClose={() => setEntry(null)} />
      <p class="muted">{momentInWords(start, to)}</p>
      {stoppedBy.map(haltInWords).map((reason) => (
        <p key={reason} class="error">
          Time stopped: {reason}.
        </p>
      ))}
      {news.slice(-2).map(({ id, text }) => (
        <p key={id}>
          <i>{text}</i>
        </p>
      ))}
      {differences.map(({ name, changes }, index) => (
        <p key={index} class="row wrap">
          <b>{name}</b>
          {changes.map((change) => (
            <span
              key={change.measure}
              class="time-change"
              data-good={change.to > change.from !== (change.measure === "depravity")}
            >
              {MEASURE_NAMES[change.measure]} {change.from} → {change.to}
            </span>
          ))}
        </p>
      ))}
      <PassTheRest from={from} to={to} />
    </section>
  );
}
