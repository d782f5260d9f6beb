import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Icon as IconName } from "../../../shared/engine/values.ts";
import { REACTIONS, type Reaction } from "../../../shared/protocol/desk.ts";
import { desk, isSeated, notify, replay, table, view } from "../../net/state.ts";
import { Toggle } from "../kit/fields.tsx";
import { Icon } from "../kit/Icon.tsx";

const LOOKS: Record<Reaction, { icon: IconName; label: string }> = {
  skull: { icon: "gi:death-skull", label: "Doomed" },
  candle: { icon: "gi:candle-light", label: "Light a candle" },
  gasp: { icon: "gi:screaming", label: "Gasp" },
  laugh: { icon: "gi:jester-hat", label: "Laugh" },
  applause: { icon: "gi:laurels", label: "Applaud" },
};

const MUTED = "ossuary.crowdMuted";
export const isMuted = signal(localStorage.getItem(MUTED) === "yes");
const isWatchingLive = (): boolean => !isSeated.value && !replay.value;

export function MuteCrowd(): VNode {
  const mute = (value: boolean): void => {
    isMuted.value = value;
    localStorage.setItem(MUTED, value ? "yes" : "no");
  };
  return <Toggle label="Mute the audience: no count, reactions or polls" value={isMuted.value} onChange={mute} />;
}

export const spanOfDelay = (seconds: number): string =>
  seconds < 60 ? `${seconds} s` : `${+(seconds / 60).toFixed(1)} min`;

/** The audience's size, and its reactions as they come. */
export function Audience(): VNode | null {
  const { watching, cheers } = desk.value.crowd;
  const stale = useRef(cheers?.at);
  const { delay } = view.value.broadcast.the;
  if (replay.value)
    return (
      <p class="audience row">
        <b class="audience-tag">Replay</b>
      </p>
    );
  if (isMuted.value || (watching === 0 && isSeated.value)) return null;
  return (
    <p class="audience row">
      {!isSeated.value && (
        <b class="audience-tag" data-live>
          Live
        </b>
      )}
      <span>
        <Icon name="gi:semi-closed-eye" /> {Math.max(1, watching).toLocaleString()} watching
        {delay > 0 && `, ${spanOfDelay(delay)} behind`}
      </span>
      {cheers?.at !== stale.current &&
        REACTIONS.map((reaction, index) => {
          const count = cheers?.counts[index] ?? 0;
          return (
            count > 0 && (
              <span key={`${reaction}${cheers?.at}`} class="cheer" title={LOOKS[reaction].label}>
                <Icon name={LOOKS[reaction].icon} />
                {count}
              </span>
            )
          );
        })}
    </p>
  );
}

export function Reactions(): VNode | null {
  if (!isWatchingLive() || isMuted.value) return null;
  const react = async (reaction: Reaction): Promise<void> => {
    const result = await table.value.react(reaction);
    if (!result.ok) notify(result.reason);
  };
  return (
    <fieldset class="reactions row" aria-label="React">
      {REACTIONS.map((reaction) => (
        <button
          key={reaction}
          type="button"
          title={LOOKS[reaction].label}
          aria-label={LOOKS[reaction].label}
          onClick={() => react(reaction)}
        >
          <Icon name={LOOKS[reaction].icon} />
        </button>
      ))}
    </fieldset>
  );
}
