import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readToken, writeToken } from "../../../shared/protocol/links.ts";
import { knownSeats } from "../../net/seats.ts";
import { fieldsOf } from "../kit/forms.ts";
import { EntryLayout } from "./EntryLayout.tsx";
import { Host } from "./Host.tsx";

export function Front(): VNode {
  const seats = knownSeats();
  const [isBroken, setBroken] = useState(false);
  // Only the secret is taken, so a link from when this server had another address still works.
  const follow = (event: SubmitEvent): void => {
    const token = readToken(fieldsOf(event).link ?? "");
    if (token) location.assign(`/table#${writeToken(token)}`);
    else setBroken(true);
  };
  return (
    <EntryLayout>
      <section class="panel stack">
        <h2>{seats.length > 0 ? "Your seats" : "Playing?"}</h2>
        {seats.map(({ token, table, name }) => (
          <a key={token} class="button entry-layout-seat" href={`/table#${token}`}>
            <b>{table}</b> <span class="muted">{name}</span>
          </a>
        ))}
        <form class="row" onSubmit={follow}>
          <input
            class="grow"
            type="password"
            name="link"
            aria-label="Your link"
            placeholder="Paste the link from your GM"
            autocomplete="off"
            required
          />
          <button type="submit">Go</button>
        </form>
        {isBroken && (
          <p class="error" role="alert">
            That link is not whole. Copy all of it, with the part after the #.
          </p>
        )}
      </section>
      <Host />
    </EntryLayout>
  );
}
