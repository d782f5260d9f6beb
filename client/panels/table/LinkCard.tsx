import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { isGm, notify } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { copyText } from "../kit/files.ts";
import { lazy } from "../kit/lazy.tsx";

const QrCode = lazy(async () => (await import("./QrCode.tsx")).QrCode);

interface Props {
  /** Such as "the players' link". */
  readonly name: string;
  readonly url: string;
  readonly holder: string;
  readonly children?: ComponentChildren;
}

/** A link is a key, so it shows only on being asked for: the screen may be on a stream. */
export function LinkCard({ name, url, holder, children }: Props): VNode {
  const [isShown, setShown] = useState(false);
  const copy = (): void => {
    copyText(url);
    notify(`Copied ${name}.`);
  };
  return (
    <div class="card stack">
      {children}
      <div class="row wrap">
        <button type="button" class="small" aria-label={`Copy ${name}`} onClick={copy}>
          Copy
        </button>
        <button
          type="button"
          class="small"
          aria-label={`Show ${name} and its QR code`}
          aria-pressed={isShown}
          onClick={() => setShown(!isShown)}
        >
          QR code
        </button>
        <button
          type="button"
          class="small"
          aria-label={`Open ${name} in a new tab`}
          onClick={() => open(url, "_blank", "noopener")}
        >
          Open
        </button>
        {isGm.value && (
          <Act
            class="quiet small"
            label={`Replace ${name}`}
            intent={{ type: "replaceLink", holder }}
            onDone={() => notify("The old link no longer works.")}
          >
            Replace
          </Act>
        )}
      </div>
      {isShown && (
        <>
          <QrCode text={url} />
          <input type="text" readOnly value={url} aria-label={name} onFocus={(event) => event.currentTarget.select()} />
        </>
      )}
    </div>
  );
}
