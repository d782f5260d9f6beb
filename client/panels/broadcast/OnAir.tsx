import type { VNode } from "preact";
import { delayInForce, sceneOnAir } from "../../../shared/rules/broadcast/on-air.ts";
import { scenesInOrder } from "../../../shared/rules/scenes/scenes.ts";
import { desk, notify, send, view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { Field, Select, Toggle } from "../kit/fields.tsx";
import { copyText } from "../kit/files.ts";
import { Icon } from "../kit/Icon.tsx";
import { linkFor } from "../table/Invite.tsx";
import { spanOfDelay } from "./Crowd.tsx";
import { openWatch } from "./pages.ts";

const DELAYS = [0, 10, 30, 60, 120, 300, 600];

function copySpectatorsLink(): void {
  copyText(linkFor("spectator"));
  notify("Copied the spectators' link.");
}

/** What the spectators have before them, in a line. */
export function Monitor(): VNode {
  const now = view.value;
  const { open, delay, curtain } = now.broadcast.the;
  const aired = sceneOnAir(now);
  const dark = !open
    ? "Closed to spectators"
    : curtain || now.care.the.paused
      ? "The curtain is drawn"
      : !aired && "No scene is on air";
  return (
    <div class="card row monitor" role="status" data-live={!dark}>
      <Icon name={dark ? "gi:theater-curtains" : "gi:all-seeing-eye"} />
      <p class="grow">
        <b>{dark || `On air: ${aired && now.scenes[aired]?.name}`}</b>
        <br />
        <span class="muted">
          {desk.value.crowd.watching} watching{delay > 0 && `, ${spanOfDelay(delay)} behind`}
        </span>
      </p>
      <button type="button" class="small" aria-label="Copy link for spectators" onClick={copySpectatorsLink}>
        Copy link
      </button>
    </div>
  );
}

/** The curtain is for emergencies, so it stays in view on every page of the drawer. */
export function CurtainControls(): VNode {
  const { curtain } = view.value.broadcast.the;
  return (
    <div class="row wrap">
      <Act class="grow" pressed={curtain} intent={{ type: "setBroadcast", curtain: !curtain }}>
        <Icon name="gi:theater-curtains" /> {curtain ? "Lift the curtain" : "Draw the curtain"}
      </Act>
      {delayInForce(view.value) > 0 && (
        <Act
          class="danger"
          intent={{ type: "dropUnaired" }}
          onDone={() => notify("What had not aired is dropped for good.")}
        >
          Drop what has not aired
        </Act>
      )}
    </div>
  );
}

export function OnAir(): VNode {
  const now = view.value;
  const { open, air, delay } = now.broadcast.the;
  return (
    <>
      <Toggle label="Open to spectators" value={open} onChange={(to) => send({ type: "setBroadcast", open: to })} />
      <Field label="On air" hint="Players can open the spectators' link too.">
        <Select
          label="On air"
          value={air}
          options={[
            ["together", "The scene in play, unless the party splits"],
            ["spotlight", "The scene in play, always"],
            ...scenesInOrder(now).map(({ id, name }) => [id, name] as const),
          ]}
          onChange={(to) => send({ type: "setBroadcast", air: to })}
        />
      </Field>
      <Field
        label="Delay"
        hint={delay === delayInForce(now) ? undefined : "The change counts from when you are back on air."}
      >
        <Select
          label="Delay"
          value={delay}
          options={[...new Set([...DELAYS, delay])].map((seconds) => [
            seconds,
            seconds ? spanOfDelay(seconds) : "None",
          ])}
          onChange={(to) => send({ type: "setBroadcast", delay: to })}
        />
      </Field>
    </>
  );
}

/** Tells the GM when the spectators are looking at nothing. */
export function OffAir(): VNode | null {
  const { invites, crowd, through } = desk.value;
  const { curtain } = view.value.broadcast.the;
  if (!invites || through || !(curtain || (crowd.watching > 0 && sceneOnAir(view.value) === null))) return null;
  return (
    <button type="button" class="small" onClick={() => openWatch("On air")}>
      <Icon name="gi:theater-curtains" /> {curtain ? "The curtain is drawn" : "No scene is on air"}
    </button>
  );
}
