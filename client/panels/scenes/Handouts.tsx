import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Holders } from "../../../shared/rules/scenes/records.ts";
import { playerSeats } from "../../../shared/rules/table/control.ts";
import { isGm, isSeated, onNews, send, view } from "../../net/state.ts";
import { readingMs } from "../../words/pages.ts";
import { holdersOf } from "../../words/scenes.ts";
import { useLapse } from "../forms/lapse.ts";
import { Act } from "../kit/Act.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { chooseFile } from "../kit/files.ts";
import { Icon } from "../kit/Icon.tsx";
import { lazy } from "../kit/lazy.tsx";
import { asking, PICTURE_TYPES } from "../pictures/uploads.ts";
import { isFightOn } from "../play/fight-on.ts";
import { typeHandout } from "./state.ts";

const Letter = lazy(async () => (await import("./Letter.tsx")).Letter);

/** Nobody may be at a spectator's screen to shut it. */
const SHOWN_TO_SPECTATORS_MS = 15_000;

const reading = signal<string | null>(null);
/** Those that came in mid-fight. */
const unread = signal<readonly string[]>([]);

export function read(id: string | null): void {
  reading.value = id;
  unread.value = unread.value.filter((it) => it !== id);
}

export function Unread(): VNode | null {
  const [handout] = unread.value.flatMap((id) => view.value.handouts[id] ?? []);
  if (!handout) return null;
  return (
    <section class="panel row" aria-label={`A handout, ${handout.title}`}>
      <p class="grow">
        You are handed <b>{handout.title}</b>.
      </p>
      <button type="button" class="primary" onClick={() => read(handout.id)}>
        Read it
      </button>
    </section>
  );
}

export function HolderPicker({
  value: { seats, open },
  onChange,
}: {
  value: Holders;
  onChange(to: Holders): unknown;
}): VNode {
  return (
    <fieldset class="row wrap" aria-label="Who holds it">
      <button type="button" class="small" aria-pressed={open} onClick={() => onChange({ seats: [], open: !open })}>
        Everyone, spectators too
      </button>
      {playerSeats(view.value).map(({ id, name }) => {
        const others = seats.filter((seat) => seat !== id && view.value.seats[seat]);
        const toggle = (): unknown => onChange({ open: false, seats: seats.includes(id) ? others : [...others, id] });
        return (
          <button key={id} type="button" class="small" aria-pressed={seats.includes(id)} onClick={toggle}>
            {name}
          </button>
        );
      })}
    </fieldset>
  );
}

async function addHandout(): Promise<void> {
  const file = await chooseFile(PICTURE_TYPES);
  if (file) asking.value = { file, about: "holders" };
}

export function Handouts(): VNode {
  const handouts = Object.values(view.value.handouts).sort((a, b) => a.title.localeCompare(b.title));
  return (
    <div class="scenes-handouts">
      {handouts.map((handout) => (
        <button key={handout.id} type="button" onClick={() => read(handout.id)}>
          {handout.url ? <img src={handout.url} alt="" loading="lazy" /> : <Icon name="gi:scroll-unfurled" />}
          {handout.title}
          {isGm.value && <small class="muted">{holdersOf(view.value, handout)}</small>}
        </button>
      ))}
      {isGm.value && (
        <>
          <button type="button" class="scenes-add" onClick={addHandout}>
            + New handout from a picture
          </button>
          <button type="button" class="scenes-add" onClick={() => typeHandout(null)}>
            + Type a handout
          </button>
        </>
      )}
    </div>
  );
}

/** Shows a handout at full size, and by itself when it is handed over. */
export function Reader(): VNode | null {
  useEffect(
    () =>
      onNews((entries) => {
        for (const entry of entries) {
          if (entry.kind !== "handoutGiven" || isGm.value) continue;
          if (isSeated.value && isFightOn.peek()) unread.value = [...unread.value, entry.handout];
          else read(entry.handout);
        }
      }),
    [],
  );
  const handout = reading.value ? view.value.handouts[reading.value] : undefined;
  useLapse(!isSeated.value && handout, SHOWN_TO_SPECTATORS_MS + readingMs(handout?.text ?? ""), () => read(null));
  if (!handout) return null;
  return (
    <Dialog title={handout.title} width={handout.url ? 860 : 720} onClose={() => read(null)}>
      {handout.url && (
        <a href={handout.url} target="_blank" rel="noreferrer" title="Open at full size">
          <img class="scenes-handout" src={handout.url} alt={handout.title} />
        </a>
      )}
      {handout.text && <Letter text={handout.text} look={handout.look} />}
      {isGm.value && (
        <div class="row wrap">
          <span class="muted">Held by</span>
          <div class="grow">
            <HolderPicker
              value={handout}
              onChange={(to) => send({ type: "shareHandout", handout: handout.id, ...to })}
            />
          </div>
          <button type="button" class="small" onClick={() => typeHandout(handout)}>
            Edit
          </button>
          <Act class="small danger" intent={{ type: "removeHandout", handout: handout.id }} onDone={() => read(null)}>
            Delete
          </Act>
        </div>
      )}
    </Dialog>
  );
}
