import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DAYS_IN_BIN, type TableListing } from "../../../shared/protocol/http.ts";
import type { HostLinks } from "../../../shared/protocol/links.ts";
import { type Call, callApi, reasonFor } from "../../net/api.ts";
import type { Question } from "../../words/questions.ts";
import { chooseFile } from "../kit/files.ts";
import { fieldsOf } from "../kit/forms.ts";
import { holdPressed } from "../kit/presses.tsx";
import { ask } from "../kit/Question.tsx";
import { goTo, NoGmLinks } from "./NoGmLinks.tsx";

interface Opened {
  readonly id: string;
  readonly links: HostLinks;
}

const ALONE = { name: "The Drowned Crypt", template: "demo", gm: false };

const LAST_STAND = { name: "The last stand", template: "stand", gm: false };
const KEY = "ossuary.host";
const day = (at: number): string => new Date(at).toLocaleDateString(undefined, { dateStyle: "medium" });
/** Each play of the demo makes a table of the same name, so the hour tells them apart. */
const hour = (at: number): string => new Date(at).toLocaleTimeString(undefined, { timeStyle: "short" });

const erasing = (name: string): Question => ({
  title: `Erase ${name} for good?`,
  text: "It cannot be brought back.",
  yes: "Erase it",
});

const relinking = (name: string): Question => ({
  title: `Replace the GM's link to ${name}?`,
  text: "Whoever runs this table by the old link is shut out.",
  yes: "Replace the link",
});

/** Makes, reopens, imports and deletes tables, for whoever has the host key. */
export function Host(): VNode {
  const [key, setKey] = useState(() => localStorage.getItem(KEY));
  const [tables, setTables] = useState<readonly TableListing[] | null>(null);
  const [problem, setProblem] = useState("");
  const [opened, setOpened] = useState<Opened | null>(null);
  const [picker, setPicker] = useState<VNode | null>(null);
  const [isWaiting, setWaiting] = useState(false);

  const call = (path: string, options?: Call, secret = key ?? ""): Promise<Response> =>
    callApi(`/api/tables${path}`, secret, options);
  const attempt = (work: Promise<unknown>): void => {
    setProblem("");
    setWaiting(true);
    holdPressed(work);
    void work.catch((error) => setProblem(reasonFor(error))).finally(() => setWaiting(false));
  };
  const list = async (secret = key ?? ""): Promise<void> => {
    setTables((await (await call("", {}, secret)).json()).tables);
    localStorage.setItem(KEY, secret);
    setKey(secret);
  };
  const enter = (path: string, options?: Call): void =>
    attempt(
      call(path, options).then(async (response) => {
        const table = (await response.json()) as Opened;
        if (table.links.gm || response.status === 201) goTo(table.links.gm ?? table.links.player);
        else setOpened(table);
      }),
    );
  const change = (path: string, method: string): void => attempt(call(path, { method }).then(() => list()));
  const pickAdventure = async (): Promise<void> => {
    const { StartDialog } = await import("../adventures/StartDialog.tsx");
    setPicker(<StartDialog onStart={enter} onClose={() => setPicker(null)} />);
  };
  useEffect(() => {
    if (key) attempt(list());
  }, []);

  return (
    <section class="panel stack" aria-busy={isWaiting}>
      <h2>{tables ? "Your tables" : "Hosting?"}</h2>
      {!tables && <p class="muted">Unlock to play the demo alone, with no GM, or to start a campaign.</p>}
      {!tables && (
        <form class="row" onSubmit={(event) => attempt(list(fieldsOf(event).key?.trim()))}>
          <input
            class="grow"
            type="password"
            name="key"
            aria-label="Host key"
            placeholder="The key in the file data/host-key"
            required
          />
          <button type="submit">Unlock</button>
        </form>
      )}
      {tables && (
        <button type="button" class="primary" onClick={() => enter("", { method: "POST", json: ALONE })}>
          Play the demo: half an hour, no GM
        </button>
      )}
      {tables && (
        <button type="button" onClick={() => enter("", { method: "POST", json: LAST_STAND })}>
          Make a last stand: ten minutes, no GM
        </button>
      )}
      {tables?.map(({ id, name, playedAt, deletedAt }) => (
        <div key={id} class="card row wrap">
          <span class="grow" style={{ flexBasis: "100%" }}>
            <b>{name}</b>
            <br />
            <span class="muted">
              {deletedAt
                ? `Deleted ${day(deletedAt)}; kept for ${DAYS_IN_BIN} days`
                : `Played ${day(playedAt)}, ${hour(playedAt)}`}
            </span>
          </span>
          {deletedAt ? (
            <>
              <button
                type="button"
                class="quiet small"
                onClick={async () => (await ask(erasing(name))) && change(`/${id}/erase`, "POST")}
              >
                Erase now
              </button>
              <button type="button" class="small" onClick={() => change(`/${id}/restore`, "POST")}>
                Bring back
              </button>
            </>
          ) : opened?.id === id ? (
            <NoGmLinks links={opened.links} onTakeOver={() => enter(`/${id}/take-over`, { method: "POST" })} />
          ) : (
            <>
              <button
                type="button"
                class="quiet small"
                title="The old GM link stops working"
                onClick={async () => (await ask(relinking(name))) && enter(`/${id}/gm-link`, { method: "POST" })}
              >
                New GM link
              </button>
              <button
                type="button"
                class="quiet small"
                aria-label={`Delete ${name}`}
                onClick={() => change(`/${id}`, "DELETE")}
              >
                Delete
              </button>
              <button type="button" class="small" aria-label={`Open ${name}`} onClick={() => enter(`/${id}`)}>
                Open
              </button>
            </>
          )}
        </div>
      ))}
      {tables && (
        <form class="stack" onSubmit={(event) => enter("", { method: "POST", json: fieldsOf(event) })}>
          <input
            type="text"
            name="name"
            aria-label="Name of a new table"
            placeholder="Name a new table"
            maxLength={60}
            required
          />
          <div class="row wrap">
            <button type="submit" class="grow" name="template" value="blank">
              New campaign
            </button>
            <button type="submit" name="template" value="demo" title="The demo, with you as its GM">
              New demo
            </button>
            <button
              type="button"
              disabled={isWaiting}
              onClick={() => chooseFile(".ossuary").then((body) => body && enter("/import", { method: "POST", body }))}
            >
              Import…
            </button>
          </div>
        </form>
      )}
      {tables && (
        <button type="button" disabled={isWaiting} onClick={() => attempt(pickAdventure())}>
          Start an adventure…
        </button>
      )}
      {picker}
      {problem && (
        <p class="error" role="alert">
          {problem}
        </p>
      )}
    </section>
  );
}
