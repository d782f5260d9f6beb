import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Links } from "../../../shared/protocol/links.ts";
import type { SavePoint } from "../../../shared/rules/table/records.ts";
import { callApi, reasonFor } from "../../net/api.ts";
import { isGm, liveView, notify, send, table } from "../../net/state.ts";
import { dayAndTime } from "../../words/table.ts";
import { Act } from "../kit/Act.tsx";
import { download } from "../kit/files.ts";

function Point({ point: { id, name, at } }: { point: SavePoint }): VNode {
  const goBack = async (): Promise<void> => {
    if (await send({ type: "restoreSavePoint", point: id })) notify(`Back at ${name}. Undo brings the present back.`);
  };
  return (
    <div class="card row">
      <p class="grow">
        <b>{name}</b>
        <br />
        <small class="muted">{dayAndTime(at)}</small>
      </p>
      <button type="button" class="small" aria-label={`Go back to ${name}`} onClick={goBack}>
        Go back
      </button>
      <Act class="quiet small" label={`Remove the save point ${name}`} intent={{ type: "dropSavePoint", point: id }}>
        ✕
      </Act>
    </div>
  );
}

function SavePoints(): VNode {
  const [name, setName] = useState("");
  const { savePoints } = liveView.value.table.the;
  const save = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await send({ type: "makeSavePoint", name: name.trim() || `Save point ${savePoints.length + 1}` })) setName("");
  };
  return (
    <>
      <h3>Save points</h3>
      <p class="muted">Every move is saved already. Name a moment to be able to go back to it.</p>
      <form class="row" onSubmit={save}>
        <input
          class="grow"
          type="text"
          aria-label="Name of a new save point"
          placeholder="Before the Monarch"
          maxLength={60}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button type="submit">Save</button>
      </form>
      {savePoints.toReversed().map((point) => (
        <Point key={point.id} point={point} />
      ))}
    </>
  );
}

function Copies(): VNode {
  const [isBusy, setBusy] = useState(false);
  const [copy, setCopy] = useState<string | null>(null);
  const call = (path: string, method: string, use: (response: Response) => Promise<void>) => (): void => {
    setBusy(true);
    void callApi(path, table.value.token, { method })
      .then(use)
      .catch((error) => notify(reasonFor(error)))
      .finally(() => setBusy(false));
  };
  const save = call("/api/export", "GET", async (response) =>
    download(`${liveView.value.table.the.name}.ossuary`, await response.blob()),
  );
  const duplicate = call("/api/copy", "POST", async (response) => {
    const { links } = (await response.json()) as { links: Links };
    setCopy(`/table${new URL(links.gm).hash}`);
  });
  return (
    <>
      <h3>Copies</h3>
      <p class="muted">Players' whispers and private notes stay here.</p>
      <div class="row wrap" aria-busy={isBusy}>
        <button type="button" disabled={isBusy} title="One file, with its pictures and its past" onClick={save}>
          Export
        </button>
        <button type="button" disabled={isBusy} title="A new table, as this one stands now" onClick={duplicate}>
          Copy to rehearse on
        </button>
      </div>
      <p role="status">
        {isBusy && "Working…"}
        {copy && !isBusy && (
          <a href={copy} target="_blank" rel="noopener">
            Open the copy in a new tab
          </a>
        )}
      </p>
    </>
  );
}

export function Keeping(): VNode | null {
  if (!isGm.value) return null;
  return (
    <>
      <SavePoints />
      <Copies />
    </>
  );
}
