import type { VNode } from "preact";
import { uploads } from "../pictures/uploads.ts";

export function Progress(): VNode {
  return (
    <>
      {uploads.value.map(({ file, sent, failure, cancel }) => (
        <div
          key={cancel}
          class="panel stack scenes-upload"
          data-urgency={failure && "tool"}
          role={failure ? "alert" : "status"}
        >
          <div class="row">
            <b class="grow">{file.name}</b>
            <button type="button" class="small" onClick={cancel}>
              {failure ? "Dismiss" : "Cancel"}
            </button>
          </div>
          {!failure && (
            <progress aria-label={`Sending ${file.name}`} value={sent} data-working={sent >= 1 || undefined} />
          )}
          <p class={failure ? "error" : "muted"}>
            {failure ?? (sent < 1 ? `Sending, ${Math.floor(sent * 100)}%` : "Sent. The server is preparing it…")}
          </p>
        </div>
      ))}
    </>
  );
}
