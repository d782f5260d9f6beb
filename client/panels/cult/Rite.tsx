import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { EntryOf } from "../../../shared/engine/chronicle.ts";
import type { View } from "../../../shared/engine/game.ts";
import { makeFace } from "../../../shared/faces/face.ts";
import type { Traits } from "../../../shared/faces/traits.ts";
import type { Census } from "../../../shared/rules/cult/records.ts";
import { drawingOf } from "../../art/faces/index.ts";
import { onNews, view } from "../../net/state.ts";
import { lineOf } from "../../words/index.ts";
import { useLapse } from "../forms/lapse.ts";
import { Picture, type Pictured, setting } from "../kit/Icon.tsx";
import { isTouching, useKey } from "../kit/keys.ts";
import "./rite.css";

const LASTS_MS = 8500;
/** Where each Ghoul ends up, the nearest first: how far out, how low, and how large. They take the sides in turn. */
const RANKS = [
  [215, 30, 1.5],
  [385, 70, 1.75],
  [300, -105, 1.05],
] as const;
const CANDLES = [-150, -100, -52, 52, 100, 150];

interface Staging {
  readonly entry: EntryOf<"sacrificed">;
  readonly victim: Pictured;
}

/** A captive whom this viewer had before them keeps their face. Anyone else has one from their name. */
function victimOf(name: string, before: View, after: View): Pictured {
  const isGone = ({ id }: { id: keyof View["creatures"] }): boolean =>
    (after.creatures[id]?.state ?? "gone") === "gone";
  const captive = Object.values(before.creatures).find((it) => it.name === name && isGone(it));
  return captive ?? { icon: "gi:person", face: makeFace(name) };
}

function gathering({ monarchs, talkers, ferals }: Census): Traits["form"][] {
  const forms = [...Array(monarchs).fill("monarch"), ...Array(Math.min(talkers, 2)).fill("talker")];
  return [...forms, ...Array(Math.max(ferals, 2)).fill("feral")].slice(0, RANKS.length * 2);
}

/** Its eyes are drawn apart from it, since they are all that the dark leaves. */
function Ghoul({ form, place }: { form: Traits["form"]; place: number }): VNode {
  const [out, down, size] = RANKS[place >> 1] ?? RANKS[0];
  const { layers } = drawingOf(makeFace(`ghoul ${place}`, { form }), setting.value);
  const part = (name: string, shown: typeof layers): VNode => (
    <svg class={name} viewBox="-10 0 210 230" aria-hidden="true">
      {shown.map(({ path, color }, index) => (
        <path key={index} d={path} fill={color} />
      ))}
    </svg>
  );
  return (
    <div
      class="rite-ghoul"
      style={{ "--side": place % 2 ? -1 : 1, "--out": out, "--down": down, "--size": size, "--place": place }}
    >
      {part("rite-body", layers)}
      {part(
        "rite-eyes",
        layers.filter(({ shines }) => shines),
      )}
    </div>
  );
}

function Showing({ staging, onEnd }: { staging: Staging; onEnd(): void }): VNode {
  const line = lineOf(staging.entry);
  useLapse(staging, LASTS_MS, onEnd);
  useKey("Escape", "Go on", onEnd);
  return (
    <button
      type="button"
      class="rite"
      aria-label="Skip the sacrifice"
      style={{ "--lasts": `${LASTS_MS}ms` }}
      onClick={onEnd}
    >
      <span class="rite-light" />
      <span class="rite-frame">
        <Picture of={staging.victim} />
      </span>
      {gathering(view.value.cult.the.census)
        .map((form, place) => <Ghoul key={place} form={form} place={place} />)
        .reverse()}
      {CANDLES.map((x) => (
        <span key={x} class="rite-candle" style={{ "--x": x, "--out-at": `${3.5 - Math.abs(x + 9) / 110}s` }} />
      ))}
      <span class="rite-words">
        <small>{staging.entry.concealed ? "A secret sacrifice" : "A sacrifice"}</small>
        {line?.lead} {line?.text}
        <small>{isTouching() ? "Tap" : "Click"} to go on</small>
      </span>
    </button>
  );
}

/** Stages a sacrifice over the map or the stage, for whoever is told of it: the Ghouls gather, and the light goes. */
export function Rite(): VNode | null {
  const [staging, setStaging] = useState<Staging | null>(null);
  useEffect(() => {
    let [before, after] = [view.peek(), view.peek()];
    const stopWatching = view.subscribe((next) => {
      [before, after] = [after, next];
    });
    const stopHearing = onNews((entries) => {
      for (const entry of entries) {
        if (entry.kind === "sacrificed") setStaging({ entry, victim: victimOf(entry.victim, before, after) });
        if (entry.kind === "struck" && entry.struck)
          setStaging((shown) => (shown?.entry.id === entry.entry ? null : shown));
      }
    });
    return () => {
      stopWatching();
      stopHearing();
    };
  }, []);
  return staging && <Showing key={staging.entry.id} staging={staging} onEnd={() => setStaging(null)} />;
}
