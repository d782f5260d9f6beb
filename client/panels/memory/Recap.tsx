import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { isSeated, onNews, view } from "../../net/state.ts";
import { counted, listed } from "../../words/line.ts";
import { useLapse } from "../forms/lapse.ts";
import { Dialog } from "../kit/Dialog.tsx";
import { EntryLine } from "../kit/EntryLine.tsx";
import { isFightOn } from "../play/fight-on.ts";
import { Frieze } from "../scenes/Frieze.tsx";
import { useArchive } from "./archive.ts";
import { howThingsStand, reachesStartOf, recapOf } from "./moments.ts";

const UNATTENDED_MS = 40_000;

/** The session whose recap is open. */
const recalled = signal<number | null>(null);

function Recap({ session }: { session: number }): VNode {
  // Spectators are not told of a start or an end behind the curtain, so the recording marks the session too.
  const reel = Object.values(view.value.reels).find((it) => it.session === session);
  const [from, to] = [reel?.from ?? 0, reel?.end?.at ?? Number.POSITIVE_INFINITY];
  const { entries, fault, isReading } = useArchive(
    (read) => (read[0]?.at ?? from) < from || reachesStartOf(read, session),
  );
  const next = Object.values(view.value.reels).find((it) => it.from > to)?.from ?? Number.POSITIVE_INFINITY;
  const { places, fights, rolls, moments } = recapOf(
    entries.filter(({ at, kind }) => kind === "struck" || (from <= at && at < next)),
    session,
  );
  const standing = howThingsStand(view.value);
  const close = (): void => {
    recalled.value = null;
  };
  // A spectator's screen may be on a stream, with nobody there to close it.
  useLapse(!isSeated.value, UNATTENDED_MS, close);
  const tally = [fights > 0 && counted(fights, "fight"), rolls > 0 && counted(rolls, "roll"), listed(places)];
  return (
    <Dialog title={`Recap of session ${session}`} width={620} onClose={close}>
      <Frieze backdrop="chapel" icon="gi:candle-skull" />
      <header class="memory-previously">
        <h3>When last the cult met</h3>
        <p class="muted">{!isReading && tally.filter(Boolean).join(" · ")}</p>
      </header>
      <div class="memory-moments stack" aria-busy={isReading}>
        {fault && <p class="error">{fault}</p>}
        {isReading ? (
          <p class="muted">Turning back the pages…</p>
        ) : (
          moments.map((it) => <EntryLine key={it.id} entry={it} />)
        )}
        {!isReading && !fault && moments.length + fights === 0 && (
          <p class="muted">A quiet night, so far as you know.</p>
        )}
      </div>
      {standing && (
        <p>
          <b>As things stand.</b> {standing}
        </p>
      )}
      <button type="button" class="primary" onClick={close}>
        Light the candles
      </button>
    </Dialog>
  );
}

/** Opens by itself on every screen when a session after the first starts, unless that is in mid-fight. */
export function Recaps(): VNode | null {
  useEffect(
    () =>
      onNews((entries) => {
        if (isFightOn.peek()) return;
        for (const it of entries) if (it.kind === "sessionStarted" && it.number > 1) recalled.value = it.number - 1;
      }),
    [],
  );
  return recalled.value === null ? null : <Recap key={recalled.value} session={recalled.value} />;
}

export function RecapButton(): VNode | null {
  const { number, open } = view.value.gameSession.the;
  const last = open ? number - 1 : number;
  const recall = (): void => {
    recalled.value = last;
  };
  return last < 1 ? null : (
    <button type="button" class="small" onClick={recall}>
      Recap
    </button>
  );
}
