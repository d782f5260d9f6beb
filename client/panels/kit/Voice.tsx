import type { VNode } from "preact";

/** The live region that `announce` writes to. Each dialog has its own, since it silences the page behind it. */
export const Voice = (): VNode => <div class="voice for-readers" aria-live="polite" />;
