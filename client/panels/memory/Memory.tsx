import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { desk, isSeated } from "../../net/state.ts";
import { Cards } from "./Cards.tsx";
import { Notes } from "./Notes.tsx";
import { RecapButton } from "./Recap.tsx";
import { Results } from "./Search.tsx";

export function Memory(): VNode {
  const [query, setQuery] = useState("");
  return (
    <>
      <div class="row">
        <input
          class="grow"
          type="search"
          aria-label="Search"
          placeholder="Search all that you know…"
          maxLength={200}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <RecapButton />
      </div>
      {query.trim() ? (
        <Results key={JSON.stringify(desk.value.through)} query={query} />
      ) : (
        <>
          <Cards sort="person" />
          <Cards sort="place" />
          {isSeated.value && <Notes />}
        </>
      )}
    </>
  );
}
