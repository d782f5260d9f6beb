import type { VNode } from "preact";
import { isGm } from "../../net/state.ts";
import { Choice } from "../kit/fields.tsx";
import { MuteCrowd } from "./Crowd.tsx";
import { CurtainControls, Monitor, OnAir } from "./OnAir.tsx";
import { TablePoll } from "./Poll.tsx";
import { openWatch, PAGES, page } from "./pages.ts";
import { Sessions } from "./Sessions.tsx";
import { Streaming } from "./Streaming.tsx";

export function WatchDrawer(): VNode {
  const shown = isGm.value ? page.value : null;
  return (
    <>
      {shown && (
        <>
          <Monitor />
          <CurtainControls />
          <div class="watch-pages">
            <Choice label="Pages" value={shown} options={PAGES.map((name) => [name, name])} onChange={openWatch} />
          </div>
        </>
      )}
      {shown === "On air" && <OnAir />}
      {(!shown || shown === "Poll") && <TablePoll />}
      {shown === "OBS" && <Streaming />}
      {(!shown || shown === "Replays") && <Sessions />}
      {(!shown || shown === "Poll") && <MuteCrowd />}
    </>
  );
}
