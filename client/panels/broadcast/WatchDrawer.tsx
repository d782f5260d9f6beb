import type { VNode } from "preact";
import { isGm } from "../../net/state.ts";
import { MuteCrowd } from "./Crowd.tsx";
import { CurtainControls, Monitor, OnAir } from "./OnAir.tsx";
import { TablePoll } from "./Poll.tsx";
import { openWatch, PAGES, page } from "./pages.ts";
import { Sessions } from "./Sessions.tsx";
import { Streaming } from "./Streaming.tsx";
import { Withheld } from "./Withheld.tsx";

export function WatchDrawer(): VNode {
  const shown = isGm.value ? page.value : null;
  return (
    <>
      {shown && (
        <>
          <Monitor />
          <CurtainControls />
          <fieldset class="tabs" aria-label="Pages">
            {PAGES.map((name) => (
              <button key={name} type="button" aria-current={name === shown} onClick={() => openWatch(name)}>
                {name}
              </button>
            ))}
          </fieldset>
        </>
      )}
      {shown === "On air" && <OnAir />}
      {shown === "On air" && <Withheld />}
      {(!shown || shown === "Poll") && <TablePoll />}
      {shown === "OBS" && <Streaming />}
      {(!shown || shown === "Replays") && <Sessions />}
      {(!shown || shown === "Poll") && <MuteCrowd />}
    </>
  );
}
