import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Icon as IconName } from "../../../shared/engine/values.ts";
import { REACTIONS, type Reaction } from "../../../shared/protocol/contract.ts";
import type { Poll } from "../../../shared/rules/broadcast/records.ts";
import { desk, isGm, isSeated, notify, replay, status, table, view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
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
const isMuted = signal(localStorage.getItem(MUTED) === "yes");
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
  if (isMuted.value || replay.value || (watching === 0 && isSeated.value)) return null;
  return (
    <p class="audience row">
      <span>
        <Icon name="gi:all-seeing-eye" /> {Math.max(1, watching).toLocaleString()} watching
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

function Ballot({ poll }: { poll: Poll }): VNode {
  const [mine, setMine] = useState<number | null>(null);
  const { votes } = desk.value.crowd;
  const total = votes.reduce((sum, count) => sum + count, 0);
  const isLive = status.value.state === "live";
  // A vote lasts as long as its socket, so it is cast again after a drop.
  useEffect(() => {
    if (isLive && mine !== null) void table.value.vote(poll.id, mine);
  }, [isLive, mine]);
  return (
    <section class="poll panel stack" aria-label="Poll">
      <b>{poll.question}</b>
      {poll.options.map((option, index) => (
        <button
          key={index}
          type="button"
          class="small"
          disabled={isSeated.value}
          aria-pressed={mine === index}
          style={{ "--share": `${(100 * (votes[index] ?? 0)) / Math.max(1, total)}%` }}
          onClick={() => setMine(index)}
        >
          <span class="grow">{option}</span>
          {votes[index] ?? 0}
        </button>
      ))}
      {isGm.value && (
        <Act class="small" intent={{ type: "closePoll", poll: poll.id, votes: [...votes] }}>
          Close the poll
        </Act>
      )}
    </section>
  );
}

export function OpenPoll(): VNode | null {
  const { poll } = view.value.broadcast.the;
  return poll && !replay.value && (!isMuted.value || isGm.value) ? <Ballot key={poll.id} poll={poll} /> : null;
}
