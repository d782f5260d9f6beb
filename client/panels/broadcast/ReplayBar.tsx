import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { actingIn } from "../../../shared/rules/combat/order.ts";
import { playerOf } from "../../../shared/rules/table/control.ts";
import { entriesOf, type Replay } from "../../net/replay.ts";
import { liveView, notify, notifyOf, replay, startReplay, stopReplay, table } from "../../net/state.ts";
import { Flag } from "../kit/Flag.tsx";
import { Select } from "../kit/fields.tsx";
import { copyText } from "../kit/files.ts";
import { Icon } from "../kit/Icon.tsx";
import { useKey } from "../kit/keys.ts";
import { rollersIn } from "../play/awaited.ts";
import { linkToMoment } from "./moment-link.ts";
import { type Moment, momentsIn } from "./moments.ts";

const SPEEDS = [0.5, 1, 2, 4, 8];
const SCRUB_MS = 300;
/** Browsers refuse a page that rewrites its address much more often. */
const BOOKMARK_MS = 1000;
/** As many as fit side by side over the track. The list has all of them. */
const MOST_MARKS = 32;

const clockOf = (ms: number): string =>
  `${Math.floor(ms / 3_600_000)}:${new Date(Math.max(0, ms)).toISOString().slice(14, 19)}`;

function isAwaitedLive(): boolean {
  const live = liveView.value;
  const { seat } = table.value.desk.viewer;
  const here = live.spotlight.the.scene;
  const awaited = [...actingIn(live, here).map(({ id }) => id), ...rollersIn(live, here)];
  return awaited.some((id) => playerOf(live, id)?.id === seat);
}

function jumpTo(tape: Replay, { entry }: Moment): void {
  tape.isPlaying.value = true;
  tape.seek(entry.at - 1).catch(notifyOf);
}

function Marks({ tape, moments }: { tape: Replay; moments: readonly Moment[] }): VNode {
  const shareOf = ({ entry }: Moment): number => (entry.at - tape.from) / Math.max(1, tape.to - tape.from);
  const spaced = new Map(moments.toReversed().map((moment) => [Math.round(shareOf(moment) * MOST_MARKS), moment]));
  return (
    <>
      {[...spaced.values()].map((moment) => (
        <button
          key={moment.entry.id}
          type="button"
          class="quiet"
          tabIndex={-1}
          title={moment.text}
          aria-hidden="true"
          style={{ left: `${100 * shareOf(moment)}%` }}
          onClick={() => jumpTo(tape, moment)}
        >
          <Icon name={moment.icon} />
        </button>
      ))}
    </>
  );
}

function MomentList({ tape, moments }: { tape: Replay; moments: readonly Moment[] }): VNode {
  return (
    <Select<Moment | null>
      label="Jump to a moment"
      value={null}
      options={[
        [null, "Jump to…"],
        ...moments.map((it) => [it, `${clockOf(it.entry.at - tape.from)} ${it.text}`] as const),
      ]}
      onChange={(moment) => moment && jumpTo(tape, moment)}
    />
  );
}

/** Keeps the place in the address, so that a reload comes back to it. */
function useBookmark(tape: Replay): void {
  useEffect(() => {
    const mark = (): void => {
      const search = `?at=${tape.position.value}`;
      if (location.search !== search) history.replaceState(null, "", `/table${search}`);
    };
    mark();
    const timer = setInterval(mark, BOOKMARK_MS);
    return () => {
      clearInterval(timer);
      history.replaceState(null, "", "/table");
    };
  }, [tape]);
}

function Bar({ tape }: { tape: Replay }): VNode {
  const [moments, setMoments] = useState<Moment[]>([]);
  const [held, setHeld] = useState<number | null>(null);
  useEffect(
    () => void entriesOf(table.value, tape.reel).then((entries) => setMoments(momentsIn(entries)), notifyOf),
    [tape],
  );
  useBookmark(tape);
  const seek = (at: number): void => void tape.seek(at).catch(notifyOf);
  useEffect(() => {
    if (held === null) return;
    const timer = setTimeout(() => seek(held), SCRUB_MS);
    return () => clearTimeout(timer);
  }, [held]);
  const toggle = (): void => (tape.isPlaying.value ? tape.pause() : void tape.resume().catch(notifyOf));
  useKey("k", "Play or pause the replay", toggle);
  // A long session has hundreds of moments, and the bar is drawn again at every step of it.
  const marks = useMemo(() => <Marks tape={tape} moments={moments} />, [tape, moments]);
  const at = held ?? tape.position.value;
  const timeAt = (slider: HTMLInputElement): number =>
    Math.round(tape.from + (slider.valueAsNumber * (tape.to - tape.from)) / 1000);
  const share = (): void => {
    copyText(linkToMoment(at));
    notify("Copied a link to this moment.");
  };
  return (
    <section class="replay panel" aria-label="Replay">
      <Flag name="replay" />
      <p class="replay-call" role="status">
        {isAwaitedLive() && "The table is waiting for you. Go back to live to play."}
      </p>
      <div class="replay-track">
        {marks}
        <input
          type="range"
          aria-label="Place in the session"
          aria-valuetext={clockOf(at - tape.from)}
          max={1000}
          value={(1000 * (at - tape.from)) / Math.max(1, tape.to - tape.from)}
          onInput={(event) => setHeld(timeAt(event.currentTarget))}
          onChange={(event) => {
            seek(timeAt(event.currentTarget));
            setHeld(null);
          }}
        />
      </div>
      <div class="row wrap">
        <button type="button" class="primary" onClick={toggle}>
          {tape.isPlaying.value ? "Pause" : "Play"}
        </button>
        <Select
          label="Speed"
          value={tape.speed.value}
          options={SPEEDS.map((speed) => [speed, `${speed}×`])}
          onChange={(speed) => {
            tape.speed.value = speed;
          }}
        />
        <span class="muted grow">
          Session {tape.reel.session} · {clockOf(at - tape.from)} of {clockOf(tape.to - tape.from)}
        </span>
        <MomentList tape={tape} moments={moments} />
        <button type="button" onClick={share}>
          Link to here
        </button>
        <button type="button" onClick={() => stopReplay().catch(notifyOf)}>
          Back to live
        </button>
      </div>
    </section>
  );
}

export function ReplayBar(): VNode | null {
  useEffect(() => {
    const at = Number(new URLSearchParams(location.search).get("at"));
    if (!at || replay.value) return;
    history.replaceState(null, "", "/table");
    const reel = Object.values(liveView.value.reels).find(({ from, end }) => from <= at && at <= (end?.at ?? at));
    if (reel) startReplay(reel, at).catch(notifyOf);
    else notify("That moment is in no session that you can watch yet.");
  }, []);
  return replay.value && <Bar tape={replay.value} />;
}
