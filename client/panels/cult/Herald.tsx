import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Entry } from "../../../shared/engine/chronicle.ts";
import type { Icon as IconName } from "../../../shared/engine/values.ts";
import { onNews } from "../../net/state.ts";
import { lineOf } from "../../words/index.ts";
import { useLapse } from "../forms/lapse.ts";
import { Flag } from "../kit/Flag.tsx";
import { Icon } from "../kit/Icon.tsx";

const SHOWN_FOR_MS = 5000;

const EMBLEMS: Partial<Record<Entry["kind"], IconName>> = {
  ghoulsGathered: "gi:crowned-skull",
  pontiffChosen: "gi:pope-crown",
  weekMissed: "gi:fangs",
  ghoulCeremony: "gi:candle-skull",
};

/** The cult's great moments, for a few seconds over the map. Screen readers get them from the chronicle. */
export function Herald(): VNode | null {
  const [entry, setEntry] = useState<Entry | null>(null);
  useEffect(() => onNews((news) => setEntry((shown) => news.findLast(({ kind }) => kind in EMBLEMS) ?? shown)), []);
  useLapse(entry, SHOWN_FOR_MS, () => setEntry(null));
  const [line, emblem] = entry ? [lineOf(entry), EMBLEMS[entry.kind]] : [];
  if (!line || !emblem) return null;
  return (
    <div key={entry?.id} class="cult-herald" data-tone={line.tone} aria-hidden="true">
      <Flag name="herald" />
      <Icon name={emblem} />
      {line.lead} {line.text}
    </div>
  );
}
