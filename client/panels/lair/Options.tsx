import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FEET_PER_CELL, FLOORS, type Floor, GLOWS, PROPS, type PropKind } from "../../../shared/map/model.ts";
import type { Brush } from "../../board/brush.ts";
import { floorSwatch, propSwatch } from "../../board/map/swatches.ts";
import { inWords } from "../forms/options.ts";
import { Choice } from "../kit/fields.tsx";
import * as chosen from "./choices.ts";

/** The props of a `Choice` that sets a signal. */
const bound = <T,>(signal: Signal<T>): { value: T; onChange(value: T): void } => ({
  value: signal.value,
  onChange(value) {
    signal.value = value;
  },
});

const inFeet = (cells: number): string => `${cells * FEET_PER_CELL} ft`;

function Picture({ paint }: { paint(): Brush }): VNode {
  const frame = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => frame.current?.replaceChildren(paint().canvas), []);
  return <span ref={frame} />;
}

interface PaletteProps<T> {
  readonly label: string;
  readonly of: readonly T[];
  readonly into: Signal<T>;
  paint(option: T): Brush;
  /** What to say of the chosen one, after its name. */
  remark?(option: T): string;
}

/** Options as the board paints them. */
function Palette<T extends string>({ label, of, into, paint, remark }: PaletteProps<T>): VNode {
  const { value, onChange } = bound(into);
  return (
    <fieldset>
      <legend>
        {label}: {inWords(value).toLowerCase()}
        {remark?.(value)}
      </legend>
      <div class="lair-palette">
        {of.map((option) => (
          <button
            key={option}
            type="button"
            title={inWords(option)}
            aria-label={inWords(option)}
            aria-pressed={option === value}
            onClick={() => onChange(option)}
          >
            <Picture paint={() => paint(option)} />
          </button>
        ))}
      </div>
    </fieldset>
  );
}

const DRAWN_FLOORS = (Object.keys(FLOORS) as Floor[]).filter((floor) => floor !== "bare");

const Floors = ({ into }: { into: Signal<chosen.DrawnFloor> }): VNode => (
  <Palette label="Floor" of={DRAWN_FLOORS} into={into} paint={(floor) => floorSwatch(floor, 1)} />
);

export const RoomOptions = (): VNode => <Floors into={chosen.dugFloor} />;
export const PaintOptions = (): VNode => <Floors into={chosen.paintedFloor} />;

export const CorridorOptions = (): VNode => (
  <>
    <Choice
      label="Width"
      options={[1, 2, 3].map((it) => [it, `${inFeet(it)} wide`])}
      {...bound(chosen.corridorWidth)}
    />
    <RoomOptions />
  </>
);

export const BrushOptions = (): VNode => (
  <Choice label="Brush" options={[0, 1, 3].map((it) => [it, inFeet(it * 2 + 1)])} {...bound(chosen.brushReach)} />
);

export function Swatches({ of, into }: { of: Readonly<Record<string, string>>; into: Signal<string> }): VNode {
  const { value, onChange } = bound(into);
  return (
    <fieldset class="row" aria-label="Colour">
      {Object.entries(of).map(([name, color]) => (
        <button
          key={name}
          type="button"
          class="lair-swatch"
          title={name}
          aria-label={name}
          aria-pressed={color === value}
          style={{ "--swatch": color }}
          onClick={() => onChange(color)}
        />
      ))}
    </fieldset>
  );
}

const LIGHT_COLOURS = {
  Candle: "#ffb060",
  Ember: "#ff6a3c",
  Verdigris: "#5fcfae",
  Moonlight: "#8db4dc",
  Violet: "#a583e0",
};

export const LightOptions = (): VNode => (
  <>
    <Choice label="Reach" options={[2, 4, 6, 10].map((it) => [it, inFeet(it)])} {...bound(chosen.lightRadius)} />
    <Swatches of={LIGHT_COLOURS} into={chosen.lightColor} />
  </>
);

export const PropOptions = (): VNode => (
  <Palette
    label="Prop"
    of={Object.keys(PROPS) as PropKind[]}
    into={chosen.propKind}
    paint={(kind) => propSwatch(kind, Math.max(...PROPS[kind].size))}
    remark={(kind) => `${GLOWS[kind] ? ", gives light" : ""}${PROPS[kind].solid ? ", blocks the way" : ""}`}
  />
);
