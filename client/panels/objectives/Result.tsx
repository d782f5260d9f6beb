import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { EntryOf } from "../../../shared/engine/chronicle.ts";
import { isVictory } from "../../../shared/rules/objectives/records.ts";
import { chronicle, onNews } from "../../net/state.ts";
import { reasonText, resultTitle, tollText } from "../../words/objectives.ts";
import { Icon } from "../kit/Icon.tsx";
import "./objectives.css";

const SHOWN_MS = 8000;

/** Who won, across the screen for a while. It goes sooner at a click or a key, an undo, or a replay's seek. */
export function Result(): VNode | null {
  const [shown, setShown] = useState<EntryOf<"fightDecided"> | null>(null);
  useEffect(
    () =>
      onNews((entries) => {
        for (const entry of entries) {
          if (entry.kind === "fightDecided") setShown(entry);
          if (entry.kind === "struck") setShown((now) => (now?.id === entry.entry ? null : now));
        }
      }),
    [],
  );
  useEffect(() => {
    if (!shown) return;
    const stopping = new AbortController();
    const hide = (): void => setShown(null);
    const timer = setTimeout(hide, SHOWN_MS);
    addEventListener("pointerdown", hide, { signal: stopping.signal });
    addEventListener("keydown", (event) => event.repeat || hide(), { signal: stopping.signal });
    return () => {
      clearTimeout(timer);
      stopping.abort();
    };
  }, [shown]);
  if (!shown || !chronicle.value.some(({ id }) => id === shown.id)) return null;
  const { id, reason, task, place } = shown;
  return (
    <div key={id} class="objectives-result" data-won={isVictory(reason)} aria-hidden="true">
      <Icon name={isVictory(reason) ? "gi:laurels" : "gi:broken-skull"} />
      <h2>{resultTitle(reason)}</h2>
      <p>{reasonText(reason, task)}</p>
      <p class="muted">
        {place} · {tollText(shown)}
      </p>
    </div>
  );
}
