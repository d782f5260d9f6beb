import { computed, signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { notify } from "../../net/state.ts";

const FAILED = "This part of the page could not be loaded. Reload the page to try again.";

const fetches: (() => Promise<unknown>)[] = [];

/** For the GM, who will open most of them, and should not wait for any. */
export function fetchAhead(): void {
  for (const fetch of fetches.splice(0)) void fetch().then(fetchAhead);
}

/**
 * A component whose code is fetched when it is first drawn. Nothing stands in for it meanwhile.
 * One that is always on the page, such as a dialog in the `layer` slot, says `when` it has something to show.
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  when?: () => unknown,
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props> | "failed" | null>(null);
  const isWanted = computed(() => !when || Boolean(when()));
  const fetch = async (): Promise<boolean> => {
    loaded.value = await load().catch(() => "failed" as const);
    return loaded.value !== "failed";
  };
  fetches.push(fetch);

  return function Lazy(props) {
    const Content = loaded.value;
    useLayoutEffect(() => {
      if (!isWanted.value || typeof Content === "function") return;
      // A dialog has no place of its own in which to say so.
      void fetch().then((isLoaded) => !isLoaded && when && notify(FAILED));
    }, [isWanted.value]);
    if (Content !== "failed") return Content && isWanted.value ? <Content {...props} /> : null;
    return when ? null : (
      <p class="error" role="alert">
        {FAILED}
      </p>
    );
  };
}
