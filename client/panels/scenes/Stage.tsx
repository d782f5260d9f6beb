import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Entry } from "../../../shared/engine/chronicle.ts";
import { type CreatureId, MAX_MAP_CELLS } from "../../../shared/engine/values.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import type { Scene } from "../../../shared/rules/scenes/records.ts";
import { playerSeats } from "../../../shared/rules/table/control.ts";
import { isGm, onNews, scene, view } from "../../net/state.ts";
import { useLapse } from "../forms/lapse.ts";
import { frame, hasMap, insets } from "../play/frame.ts";
import { backdropUrl } from "./backdrops/index.ts";
import { castOf, portraitWidth, SMALL } from "./cast.ts";
import { Figure, toolNow } from "./Figure.tsx";
import "./stage.css";
import "./figure.css";

/** The height kept above the cast for the title or a line of speech, where the window can spare it. */
const HEADROOM = 130;
/** The height kept below it in a fight for the GM's suggested move, which comes and goes with each turn. */
const FOOTROOM = 56;
const RAIL_WIDTH = 84;
const SPEECH_MS = 12_000;

interface Speech {
  readonly id: string;
  readonly name: string;
  readonly text: string;
}

/** A player who speaks out of character still lights their character. A whisper lights nobody. */
function doerOf(entry: Entry): CreatureId | null {
  if (entry.kind !== "said") return entry.dice ? (entry.actor?.id ?? null) : null;
  if (entry.whisperTo !== null) return null;
  return entry.actor?.id ?? playerSeats(view.value).find(({ name }) => name === entry.name)?.owns[0] ?? null;
}

function useLimelight(here: Scene): [CreatureId | null, Speech | null] {
  const [lit, setLit] = useState<CreatureId | null>(null);
  const [speech, setSpeech] = useState<Speech | null>(null);
  useEffect(
    () =>
      onNews((entries) => {
        for (const entry of entries) {
          const doer = doerOf(entry);
          if (!doer || view.value.creatures[doer]?.scene !== here.id) continue;
          setLit(doer);
          if (entry.kind === "said" && entry.actor)
            setSpeech({ id: entry.id, name: entry.actor.name, text: entry.text });
        }
      }),
    [here.id],
  );
  useLapse(speech, SPEECH_MS, () => setSpeech(null));
  return [lit, speech];
}

/** The cult faces everyone else: side by side while that leaves them as large, and otherwise from the front rank. */
function arrange(cast: readonly Creature[], width: number, height: number): { ranks: Creature[][]; size: number } {
  const facing = [cast.filter(({ side }) => side !== "cult"), cast.filter(({ side }) => side === "cult")].filter(
    (it) => it.length > 0,
  );
  const stacked = portraitWidth(
    facing.map((rank) => rank.length),
    width,
    height,
  );
  const abreast = Math.min(portraitWidth([1], width, height), Math.floor(width / 1.17 / cast.length));
  return abreast >= stacked ? { ranks: [[...cast]], size: abreast } : { ranks: facing, size: stacked };
}

function Boards({ here }: { here: Scene }): VNode {
  const { own, selected, acting, shapes } = frame.value;
  const [doer, speech] = useLimelight(here);
  const { top, right, bottom, left, prompt } = insets.value;
  // The cast rises clear of a prompt as far as it can.
  const prompts = prompt ? innerHeight - bottom - prompt.top : 0;
  const isFight = view.value.turns[here.id] !== undefined;
  const cast = castOf(view.value, here.id);
  const [width, height] = [innerWidth - left - right, innerHeight - top - bottom];
  const spare = isFight ? (isGm.value ? FOOTROOM : 0) : Math.min(HEADROOM, height / 5);
  const { ranks, size } = arrange(cast, width - 16, height - 24 - spare);
  const lit = cast.filter(({ id }) => (acting.length > 0 ? acting.includes(id) : id === doer));
  const aims = new Map(
    shapes.flatMap((shape) => (shape.kind === "target" ? [[shape.creature, shape.tone] as const] : [])),
  );
  const clickNothing = ({ target, clientX: x, clientY: y, shiftKey }: MouseEvent): void => {
    if ((target as HTMLElement).closest(".stage-figure")) return;
    const nowhere = { x: 0, y: 0 };
    toolNow().click?.({
      point: nowhere,
      cell: nowhere,
      creature: null,
      screen: { x, y },
      shift: shiftKey,
      touch: false,
    });
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a click on nothing lets go of the selection, as Escape does.
    <section class="stage" aria-label="The stage" data-lit={lit.length > 0 || undefined} onClick={clickNothing}>
      <img
        key={here.backdrop}
        class="stage-backdrop"
        src={backdropUrl(here.backdrop)}
        alt=""
        draggable={false}
        style={{ "--shift": `${Math.max(0, right - RAIL_WIDTH)}px` }}
      />
      <div
        class="stage-floor"
        style={{
          inset: `${top}px ${right}px ${bottom}px ${left}px`,
          "--prompts": `${prompts}px`,
          "--size": `${size}px`,
        }}
        data-crowded={size < 110 || undefined}
        data-small={size < SMALL || undefined}
      >
        <div class="stage-head" aria-hidden="true">
          {speech ? (
            <p key={speech.id} class="stage-speech">
              <b>{speech.name}</b>
              <q class="clamped">{speech.text}</q>
            </p>
          ) : (
            !isFight && <p class="stage-title">{here.name}</p>
          )}
        </div>
        {ranks.map((rank, index) => (
          <div key={ranks.length - index} class="stage-rank">
            {rank.map((creature, place) => (
              <Figure
                key={creature.id}
                creature={creature}
                cell={{ x: place % MAX_MAP_CELLS, y: index + 2 * Math.floor(place / MAX_MAP_CELLS) }}
                isLit={lit.includes(creature)}
                isOwn={own.includes(creature.id)}
                isSelected={selected.includes(creature.id)}
                aim={aims.get(creature.id)}
              />
            ))}
          </div>
        ))}
      </div>
    </section>
  );
}

/** A scene that has no map. */
export function Stage(): VNode | null {
  const here = scene.value && view.value.scenes[scene.value];
  return here && !hasMap.value ? <Boards key={here.id} here={here} /> : null;
}
