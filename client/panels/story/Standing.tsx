import type { VNode } from "preact";
import { playerSeats } from "../../../shared/rules/table/control.ts";
import { runsItself } from "../../../shared/rules/table/no-gm.ts";
import { isGm, me, view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { Icon } from "../kit/Icon.tsx";
import { Prompt } from "../kit/Prompt.tsx";
import { openSection } from "../kit/slots.tsx";

/** Under the title: the GM's way back in, and a lone player's way to company. */
export function Standing(): VNode | null {
  const now = view.value;
  if (!runsItself(now)) return null;
  if (isGm.value)
    return (
      <Act class="small primary" intent={{ type: "setRunsItself", on: false }}>
        Take over as the GM
      </Act>
    );
  if (me.value.role !== "player" || playerSeats(now).length > 1 || Object.keys(now.turns).length > 0) return null;
  return (
    <button type="button" class="small" onClick={() => openSection("friends")}>
      <Icon name="gi:envelope" />
      Invite friends
    </button>
  );
}

/** G6. For a player whom the table has gone on without. */
export function Away(): VNode | null {
  const { seat } = me.value;
  if (!seat || !view.value.seats[seat]?.away || !runsItself(view.value)) return null;
  return (
    <Prompt label="You are away">
      <div class="row">
        <p class="grow">
          <b>You are marked away,</b> so whoever is here plays your Necromancer.
        </p>
        <Act class="primary shows-key" hotkey="g" intent={{ type: "editSeat", seat, away: false }}>
          I am back
        </Act>
      </div>
    </Prompt>
  );
}
