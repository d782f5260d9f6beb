import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SceneId } from "../../../shared/engine/values.ts";
import { ADVENTURE_EXTENSION, type AdventureReport } from "../../../shared/protocol/adventures.ts";
import { scenesInOrder } from "../../../shared/rules/scenes/scenes.ts";
import { callApi, reasonFor } from "../../net/api.ts";
import { notify, table, view } from "../../net/state.ts";
import { LiveText } from "../forms/inputs.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { kept } from "../kit/drafts.ts";
import { download } from "../kit/files.ts";
import { holdPressed } from "../kit/presses.tsx";
import { contentsOf, Problems } from "./Problems.tsx";
import { closeDialog } from "./state.ts";

type Check = AdventureReport & { readonly leftBehind: readonly string[] };

/** It stays after a save, for the next edition. */
const draft = kept("adventure", {
  title: "",
  author: "",
  licence: "",
  pitch: "",
  leftOut: [] as SceneId[],
  first: null as SceneId | null,
});

const change = (fields: Partial<typeof draft.value>): void => {
  draft.value = { ...draft.value, ...fields };
};

const post = (path: string, json: object, signal?: AbortSignal): Promise<Response> =>
  callApi(`/api/adventures/${path}`, table.value.token, { method: "POST", json, signal });

function SceneList({ chosen, first }: { chosen: readonly SceneId[]; first: SceneId | undefined }): VNode {
  const all = scenesInOrder(view.value);
  const pick = (ids: readonly SceneId[]): void =>
    change({ leftOut: all.flatMap(({ id }) => (ids.includes(id) ? [] : id)) });
  const isAll = chosen.length === all.length;
  return (
    <fieldset class="stack adventures-scenes" aria-label="Scenes to save">
      <div class="row">
        <b class="grow">Scenes</b>
        <button type="button" class="quiet small" onClick={() => pick(isAll ? [] : all.map(({ id }) => id))}>
          {isAll ? "Untick all" : "Tick all"}
        </button>
      </div>
      <ul>
        {all.map(({ id, name }) => (
          <li key={id} class="row">
            <label class="row grow">
              <input
                type="checkbox"
                checked={chosen.includes(id)}
                onChange={() => pick(chosen.includes(id) ? chosen.filter((it) => it !== id) : [...chosen, id])}
              />
              {name}
            </label>
            {chosen.includes(id) && (
              <button
                type="button"
                class={id === first ? "small" : "quiet small"}
                aria-label={`Begin in ${name}`}
                aria-pressed={id === first}
                onClick={() => change({ first: id })}
              >
                {id === first ? "Begins here" : "Begin here"}
              </button>
            )}
          </li>
        ))}
      </ul>
    </fieldset>
  );
}

export function SaveDialog(): VNode {
  const { leftOut, first: wanted, ...about } = draft.value;
  const scenes = scenesInOrder(view.value).flatMap(({ id }) => (leftOut.includes(id) ? [] : id));
  const first = scenes.find((id) => id === wanted) ?? scenes[0];
  const [check, setCheck] = useState<Check | null>(null);
  const [fault, setFault] = useState("");
  useEffect(() => {
    const asking = new AbortController();
    setFault("");
    if (!first) return setCheck(null);
    post("check", { scenes, first }, asking.signal)
      .then(async (response) => setCheck(await response.json()))
      .catch((error) => asking.signal.aborted || setFault(reasonFor(error)));
    return () => asking.abort();
  }, [scenes.join(), first]);

  const save = async (): Promise<void> => {
    const file = await (await post("export", { ...about, scenes, first })).blob();
    download(`${about.title.trim()}${ADVENTURE_EXTENSION}`, file);
    notify(`${about.title.trim()} is saved.`);
    closeDialog();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    holdPressed(save().catch((error) => setFault(reasonFor(error))));
  };
  const problems = check ? [...check.problems, ...check.leftBehind] : [];
  const verdict =
    check &&
    `${contentsOf(check)}, as prepared. ${problems.length > 0 ? "It can be saved as it is." : "Nothing is amiss."}`;
  return (
    <Dialog title="Save as an adventure" width={760} onClose={closeDialog}>
      <form class="stack" data-kept onSubmit={submit}>
        <div class="adventures-form">
          <div class="stack">
            <LiveText
              label="Title"
              max={60}
              required
              autofocus
              value={about.title}
              onInput={(title) => change({ title })}
            />
            <LiveText label="Author" max={80} value={about.author} onInput={(author) => change({ author })} />
            <LiveText
              label="Licence"
              max={120}
              placeholder="Such as CC BY 4.0"
              value={about.licence}
              onInput={(licence) => change({ licence })}
            />
            <LiveText
              label="What it is about"
              max={600}
              rows={3}
              value={about.pitch}
              onInput={(pitch) => change({ pitch })}
            />
          </div>
          <SceneList chosen={scenes} first={first} />
        </div>
        <Problems of={problems} />
        {fault && (
          <p class="error" role="alert">
            {fault}
          </p>
        )}
        <div class="row">
          <p class="muted grow" role="status">
            {first ? verdict : "Choose a scene."}
          </p>
          <button type="submit" class="primary" disabled={!first}>
            Save the file
          </button>
        </div>
      </form>
    </Dialog>
  );
}
