import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { FEET_PER_CELL, FLOORS, type Floor, PROPS, type PropKind } from "../../../shared/map/model.ts";
import { Choice } from "../kit/fields.tsx";
import * as chosen from "./choices.ts";
import { PropPicture } from "./PropPicture.tsx";
import { titled } from "./tools.ts";

/** The props of a `Choice` that sets a signal. */
const bound = <T,>(signal: Signal<T>): { value: T; onChange(value: T): void } => ({
  value: signal.value,
  onChange(value) {
    signal.value = value;
  },
});

const FLOOR_OPTIONS = (Object.keys(FLOORS) as Floor[])
  .filter((it) => it !== "bare")
  .map((it) => [it, titled(it)] as const);
const inFeet = (cells: number): string => `${cells * FEET_PER_CELL} ft`;

export const RoomOptions = (): VNode => <Choice label="Floor" options={FLOOR_OPTIONS} {...bound(chosen.dugFloor)} />;
export const PaintOptions = (): VNode => (
  <Choice label="Floor" options={FLOOR_OPTIONS} {...bound(chosen.paintedFloor)} />
);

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

const GLOWS = { Candle: "#ffb060", Ember: "#ff6a3c", Verdigris: "#5fcfae", Moonlight: "#8db4dc", Violet: "#a583e0" };

export const LightOptions = (): VNode => (
  <>
    <Choice label="Reach" options={[2, 4, 6, 10].map((it) => [it, inFeet(it)])} {...bound(chosen.lightRadius)} />
    <Swatches of={GLOWS} into={chosen.lightColor} />
  </>
);

export function PropOptions(): VNode {
  const { value, onChange } = bound(chosen.propKind);
  return (
    <fieldset class="lair-props" aria-label="Props">
      {(Object.keys(PROPS) as PropKind[]).map((kind) => (
        <button
          key={kind}
          type="button"
          title={`${titled(kind)}${PROPS[kind].solid ? " (blocks the way)" : ""}`}
          aria-label={titled(kind)}
          aria-pressed={kind === value}
          onClick={() => onChange(kind)}
        >
          <PropPicture kind={kind} />
        </button>
      ))}
    </fieldset>
  );
}
