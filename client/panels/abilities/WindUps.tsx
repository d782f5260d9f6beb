import type { VNode } from "preact";
import { view } from "../../net/state.ts";
import { caughtText, windUpTitle } from "../../words/abilities.ts";
import { Icon } from "../kit/Icon.tsx";
import { windUps } from "../play/wound-up.ts";

/** The rest are still marked on the map. */
const MOST_TOLD = 3;

/** E3. What is about to land, on every screen, with a map or without. */
export const WindUps = (): VNode => (
  <>
    {windUps.value.slice(0, MOST_TOLD).map((it) => (
      <p key={it.id} class="panel abilities-wind-up" role="status">
        <Icon name="gi:sands-of-time" />
        <span>
          <b>{windUpTitle(view.value, it)}.</b> {caughtText(view.value, it)}
        </span>
      </p>
    ))}
  </>
);
