import { useEffect, useState } from "preact/hooks";
import type { Entry } from "../../../shared/engine/chronicle.ts";
import { table } from "../../net/state.ts";

const COMMANDS_A_PAGE = 1000;

interface Archive {
  /** Oldest first. */
  readonly entries: readonly Entry[];
  readonly more: boolean;
  readonly fault: string | null;
}

/** Pages back through this viewer's chronicle until what it has is enough, or there is no more. */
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
  return { ...archive, isReading };
}
