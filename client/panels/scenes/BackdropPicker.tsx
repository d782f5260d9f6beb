import type { ComponentChildren, VNode } from "preact";
import { BACKDROPS, type Backdrop } from "../../../shared/rules/scenes/records.ts";
import { backdropUrl } from "./backdrops/index.ts";

interface Props {
  readonly value?: string;
  readonly children?: ComponentChildren;
  onPick(backdrop: Backdrop): unknown;
}

export function BackdropPicker({ value, onPick, children }: Props): VNode {
  return (
    <fieldset class="scenes-backdrops" aria-label="Backdrop">
      {BACKDROPS.map((backdrop) => (
        <button
          key={backdrop}
          type="button"
          aria-pressed={value === undefined ? undefined : value === backdrop}
          onClick={() => onPick(backdrop)}
        >
          <img src={backdropUrl(backdrop)} alt="" decoding="async" />
          <span>{backdrop}</span>
        </button>
      ))}
      {children}
    </fieldset>
  );
}
