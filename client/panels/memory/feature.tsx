import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { desk, isSeated } from "../../net/state.ts";
import type { Feature } from "../kit/slots.tsx";
import { Cards } from "./Cards.tsx";
import { Notes } from "./Notes.tsx";
import { RecapButton, Recaps } from "./Recap.tsx";
import { RollCall } from "./RollCall.tsx";
import { Results } from "./Search.tsx";
import { SessionLine } from "./Session.tsx";
import { ShownCard } from "./ShownCard.tsx";
import "./memory.css";

function Memory(): VNode {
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

export const feature: Feature = {
  slots: { status: [SessionLine], layer: [Recaps] },
  prompts: [
    { urgency: "now", Content: RollCall },
    { urgency: "soon", Content: ShownCard },
  ],
  sections: [
    { id: "notes", place: "notes", label: "Notes", about: "people, places, search, recap", order: 30, Content: Memory },
  ],
  findings: () => [
    { kind: "Action", label: "Start a session", intent: { type: "startSession" } },
    { kind: "Action", label: "End the session", intent: { type: "endSession" } },
  ],
};
