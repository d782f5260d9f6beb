import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readToken, writeToken } from "../../../shared/protocol/links.ts";
import { knownSeats } from "../../net/seats.ts";
import { fieldsOf } from "../kit/forms.ts";
import { EntryLayout } from "./EntryLayout.tsx";
import { Host } from "./Host.tsx";

const BROKEN = "That link is not whole. Copy all of it, with the part after the #.";
const NO_SEAT = "That link is to a moment at a table where this browser has no seat. Paste your own link to it here.";

const queryIn = (link: string): URLSearchParams => new URLSearchParams(/\?[\w=&]*/.exec(link)?.[0]);

export function Front(): VNode {
  const seats = knownSeats();
  /** A player's link to a moment names the table and holds no secret, so it waits here for one. */
  const [wanted, setWanted] = useState(() => queryIn(location.search));
  const [fault, setFault] = useState(wanted.has("of") ? NO_SEAT : null);
  // Only the secret and the moment are taken, so a link from when this server had another address still works.
  const follow = (event: SubmitEvent): void => {
    const { link = "" } = fieldsOf(event);
    const query = queryIn(link);
    const known = seats.map(({ token }) => readToken(token)).find((it) => it?.table === query.get("of"));
    const token = readToken(link) ?? known;
    if (!token) {
      if (query.has("of")) setWanted(query);
      setFault(query.has("of") ? NO_SEAT : BROKEN);
      return;
    }
    const at = Number(query.get("at") ?? (wanted.get("of") === token.table && wanted.get("at")));
    location.assign(`/table${at ? `?at=${at}` : ""}#${writeToken(token)}`);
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
        {fault && (
          <p class="error" role="alert">
            {fault}
          </p>
        )}
      </section>
      <Host />
    </EntryLayout>
  );
}
