import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Reel } from "../../../shared/rules/broadcast/records.ts";
import { entriesOf } from "../../net/replay.ts";
import { isGm, liveView, notifyOf, send, startReplay, table } from "../../net/state.ts";
import { markdownOf } from "../../words/markdown.ts";
import { Toggle } from "../kit/fields.tsx";
import { chooseFile, download } from "../kit/files.ts";
import { shutDrawer } from "../kit/slots.tsx";
import { reportOn } from "./dice-check.ts";

const trying = (work: () => Promise<unknown>) => (): void => void work().catch(notifyOf);

function Session({ reel }: { reel: Reel }): VNode {
  const [report, setReport] = useState<{ ok: boolean; text: string } | null>(null);
  const title = `${liveView.value.table.the.name}, session ${reel.session}`;
  const watch = trying(() => {
    shutDrawer();
    return startReplay(reel, reel.from);
  });
  const saveChronicle = trying(async () => {
    download(
      `${title}.md`,
      new Blob([markdownOf(title, await entriesOf(table.value, reel))], { type: "text/markdown" }),
    );
  });
  const check = async (file: unknown): Promise<void> =>
    setReport(reportOn(file, reel, await entriesOf(table.value, reel)));
  const checkFile = trying(async () => {
    const file = await chooseFile(".json");
    if (file) await check(await new Response(file).json().catch(() => null));
  });
  const saveDice = trying(async () => {
    download(`${title} dice.json`, new Blob([JSON.stringify(await table.value.ledger(reel.id), null, 1)]));
  });
  return (
    <section class="card stack" aria-label={`Session ${reel.session}`}>
      <p>
        <b>Session {reel.session}</b>{" "}
        <span class="muted">
          {reel.end ? new Date(reel.from).toLocaleDateString(undefined, { dateStyle: "medium" }) : "under way"}
          {reel.session > liveView.value.gameSession.the.number && ", its start undone"}
        </span>
      </p>
      <div class="row wrap">
        <button type="button" class="small" onClick={watch}>
          Replay
        </button>
        <button type="button" class="small" onClick={saveChronicle}>
          Save chronicle
        </button>
        {reel.end && (
          <button type="button" class="small" onClick={trying(async () => check(await table.value.ledger(reel.id)))}>
            Check dice
          </button>
        )}
      </div>
      {report && (
        <p role="status" class={report.ok ? "" : "error"}>
          {report.text}
        </p>
      )}
      <details class="muted">
        <summary>Proof of the dice</summary>
        <div class="stack">
          <p class="hash">Commitment {reel.commitment}</p>
          <p class="hash">{reel.end ? `Seal ${reel.end.seal}` : "The seed is revealed when the session ends."}</p>
          {reel.end && (
            <div class="row wrap">
              <button type="button" class="small" onClick={saveDice}>
                Save dice record
              </button>
              <button type="button" class="small" onClick={checkFile}>
                Check a file…
              </button>
            </div>
          )}
        </div>
      </details>
    </section>
  );
}

export function Sessions(): VNode {
  const reels = Object.values(liveView.value.reels).sort((a, b) => b.from - a.from);
  const { laidBare } = liveView.value.broadcast.the;
  return (
    <>
      {reels.length === 0 && <p class="muted">Each game session is recorded from when the GM starts it.</p>}
      {reels.map((reel) => (
        <Session key={reel.id} reel={reel} />
      ))}
      {isGm.value && (
        <Toggle
          label="Lay the finished campaign bare: replays show every plot, but no whisper or private note"
          value={laidBare}
          onChange={(to) => send({ type: "setBroadcast", laidBare: to })}
        />
      )}
    </>
  );
}
