import type { VNode } from "preact";
import { ownerOf } from "../../../shared/rules/table/control.ts";
import { runsItself } from "../../../shared/rules/table/no-gm.ts";
import { fatesInOrder } from "../../../shared/rules/thresholds/fates.ts";
import type { Fate } from "../../../shared/rules/thresholds/records.ts";
import { chronicle, me, notify, notifyOf, replay, send, view } from "../../net/state.ts";
import { closingOf, taleOf } from "../../words/doom.ts";
import { reclaimedIn, standingOf, storyOf } from "../../words/stories.ts";
import { linkToMoment } from "../broadcast/moment-link.ts";
import { OneLiner } from "../forms/inputs.tsx";
import { copyText, download } from "../kit/files.ts";
import { Portrait } from "../kit/Icon.tsx";
import { Motes } from "./art/Rift.tsx";
import { keepsakeOf } from "./keepsake.ts";

/** Asked of the player whose character it was, and of the GM for those that nobody played. */
function isMine({ id }: Fate): boolean {
  const owner = ownerOf(view.value, id);
  return owner ? owner.id === me.value.seat : me.value.role === "gm";
}

function LastWords({ fate }: { fate: Fate }): VNode | null {
  if (fate.lastWords) return <blockquote>“{fate.lastWords}”</blockquote>;
  if (!isMine(fate)) return null;
  return (
    <OneLiner
      label={`${fate.name}'s last words`}
      button="Say them"
      max={160}
      onAnswer={(text) => send({ type: "speakLastWords", creature: fate.id, text })}
    />
  );
}

function Niche({ fate, place }: { fate: Fate; place: number }): VNode {
  const motivation = view.value.profiles[fate.id]?.facets.motivation;
  return (
    <li class="doom-niche" data-fate={fate.fate} style={{ "--place": Math.min(place, 8) }}>
      <Portrait of={{ ...fate, side: "veil" }} />
      <h3>{fate.name}</h3>
      <p class="doom-over">{standingOf(fate)}</p>
      <p class="doom-story">{storyOf(view.value, fate)}</p>
      <p class="doom-niche-tale">{taleOf(fate)}</p>
      {motivation && <p class="doom-motive">{motivation}</p>}
      <LastWords fate={fate} />
    </li>
  );
}

/** From the tearing of the Veil, or else from the start of the session. Only sessions are recorded. */
function replayStart(): number | null {
  const [reel] = Object.values(view.value.reels).sort((a, b) => b.from - a.from);
  const latest = (kind: string): number => chronicle.value.findLast((it) => it.kind === kind)?.at ?? 0;
  if (!reel || (reel.end && reel.end.at < latest("epilogue"))) return null;
  return Math.max(reel.from, view.value.veil.the.unleashed ? latest("veilTorn") : 0);
}

function Keeping(): VNode {
  const start = replay.value?.reel.from ?? replayStart();
  const save = (): void =>
    void keepsakeOf(view.value).then((it) => download(`${view.value.table.the.name}, epilogue.png`, it), notifyOf);
  const link = (): void => {
    if (start !== null) copyText(linkToMoment(start));
    notify(
      start === null ? "This was played outside a session, so there is no replay." : "Copied a link to the replay.",
    );
  };
  return (
    <div class="row wrap doom-keeping">
      <button type="button" class="small" onClick={save}>
        Save as a picture
      </button>
      <button type="button" class="small" aria-disabled={start === null} onClick={link}>
        Copy a link to the replay
      </button>
      {runsItself(view.value) && me.value.role === "player" && (
        <a class="button small primary" href="/">
          Play again, or start a campaign
        </a>
      )}
    </div>
  );
}

export function Epilogue(): VNode {
  const fates = fatesInOrder(view.value);
  const { title, moral } = closingOf(view.value, fates);
  const reclaimed = reclaimedIn(fates);
  return (
    <div class="doom-card doom-epilogue">
      <Motes />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <article aria-label="Epilogue" tabIndex={0}>
        <header>
          <p class="doom-over">Epilogue</p>
          <h2>{title}</h2>
        </header>
        <ul>
          {fates
            .filter(({ fate }) => fate !== "reclaimed")
            .map((fate, place) => (
              <Niche key={fate.id} fate={fate} place={place} />
            ))}
        </ul>
        {reclaimed && <p class="doom-niche-tale">{reclaimed}</p>}
        <p class="doom-tale">{moral}</p>
        <Keeping />
      </article>
    </div>
  );
}
