import { useEffect } from "preact/hooks";

/** Calls `end` once `shown` has stayed the same for `ms`. While it is falsy, nothing is timed. */
export function useLapse(shown: unknown, ms: number, end: () => void): void {
  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(end, ms);
    return () => clearTimeout(timer);
  }, [shown]);
}
