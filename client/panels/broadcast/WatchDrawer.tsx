import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { isGm } from "../../net/state.ts";
import { Choice } from "../kit/fields.tsx";
import { MuteCrowd } from "./Crowd.tsx";
import { CurtainControls, Monitor, OnAir } from "./OnAir.tsx";
import { NewPoll } from "./Poll.tsx";
import { Sessions } from "./Sessions.tsx";
import { Streaming } from "./Streaming.tsx";

const PAGES = ["On air", "Poll", "OBS", "Replays"] as const;
const page = signal<(typeof PAGES)[number]>("On air");

function turnTo(name: (typeof PAGES)[number]): void {
  page.value = name;
}

export function WatchDrawer(): VNode {
  const shown = isGm.value ? page.value : null;
  return (
    <>
      {shown && (
        <>
          <Monitor />
          <CurtainControls />
          <div class="watch-pages">
            <Choice label="Pages" value={shown} options={PAGES.map((name) => [name, name])} onChange={turnTo} />
          </div>
        </>
      )}
      {shown === "On air" && <OnAir />}
      {shown === "Poll" && <NewPoll />}
      {shown === "OBS" && <Streaming />}
      {(!shown || shown === "Replays") && <Sessions />}
      {(!shown || shown === "Poll") && <MuteCrowd />}
    </>
  );
}
