import type { VNode } from "preact";
import { notify } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { copyText } from "../kit/files.ts";
import { Icon } from "../kit/Icon.tsx";
import { linkFor } from "../table/Invite.tsx";

const OVERLAYS = [
  { part: "board", icon: "gi:treasure-map", name: "The board alone", note: "Put it at the bottom." },
  {
    part: "hud",
    icon: "gi:rolling-dices",
    name: "Dice, initiative and captions",
    note: "Transparent, and carries the sound.",
  },
] as const;

const linkTo = (part: string): string => linkFor("overlay").replace("#", `?overlay=${part}#`);

function copy(part: string): void {
  copyText(linkTo(part));
  notify("Copied. In OBS, paste it as the URL of a Browser source.");
}

export function Streaming(): VNode {
  return (
    <>
      <p class="muted">In OBS, add each as a Browser source of 1920×1080 or 1280×720.</p>
      {OVERLAYS.map(({ part, icon, name, note }) => (
        <div key={part} class="card streaming-source">
          <Icon name={icon} />
          <p>
            <b>{name}</b> <span class="muted">{note}</span>
          </p>
          <p class="row">
            <button type="button" class="small" aria-label={`Copy link: ${name}`} onClick={() => copy(part)}>
              Copy link
            </button>
            <button
              type="button"
              class="quiet small"
              aria-label={`Preview: ${name}`}
              onClick={() => window.open(linkTo(part), "_blank", "noopener")}
            >
              Preview
            </button>
          </p>
        </div>
      ))}
      <p class="row">
        <span class="muted grow">They have no delay: keep them to yourself.</span>
        <Act
          class="quiet small"
          intent={{ type: "replaceLink", holder: "overlay" }}
          onDone={() => notify("The old overlay links no longer work.")}
        >
          Replace both
        </Act>
      </p>
    </>
  );
}
