import { useEffect, useState } from "preact/hooks";
import type { Entry } from "../../../shared/engine/chronicle.ts";
import { chronicle, table } from "../../net/state.ts";

const COMMANDS_A_PAGE = 1000;

interface Archive {
  /** Oldest first. */
  readonly entries: readonly Entry[];
  readonly more: boolean;
  readonly fault: string | null;
}

/** Pages back through this viewer's chronicle until what it has is enough, or there is no more. New lines join it. */
export function useArchive(isEnough: (entries: readonly Entry[]) => boolean): Archive & { isReading: boolean } {
  const [archive, setArchive] = useState<Archive>({ entries: [], more: true, fault: null });
  const isReading = archive.more && archive.fault === null && !isEnough(archive.entries);
  useEffect(() => {
    if (!isReading) return;
    const extend = (next: Archive): void => setArchive((now) => (now === archive ? next : now));
    table.value.older(archive.entries[0]?.at ?? Number.MAX_SAFE_INTEGER, COMMANDS_A_PAGE).then(
      ({ entries, more }) => extend({ entries: [...entries, ...archive.entries], more, fault: null }),
      (error: Error) => extend({ ...archive, fault: error.message }),
    );
  }, [archive, isReading]);
  const latest = archive.entries.at(-1)?.at ?? (archive.more ? Number.POSITIVE_INFINITY : 0);
  const since = chronicle.value.filter(({ at }) => at > latest);
  useEffect(() => {
    // The page lets old lines go, so they are kept here.
    if (since.length > 0 && !isReading) setArchive({ ...archive, entries: [...archive.entries, ...since] });
  }, [since.length, isReading]);
  return { ...archive, entries: [...archive.entries, ...since], isReading };
}
