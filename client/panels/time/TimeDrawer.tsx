import type { VNode } from "preact";
import type { Profile } from "../../../shared/rules/necromancer/records.ts";
import { livingMembers } from "../../../shared/rules/necromancer/roster.ts";
import { playerOf } from "../../../shared/rules/table/control.ts";
import { detailOf } from "../../../shared/rules/time/pursuit.ts";
import { deadlinesOf } from "../../../shared/rules/week/deadlines.ts";
import { pursuitsOf } from "../../../shared/rules/week/plans.ts";
import { isGm, view } from "../../net/state.ts";
import { haltInWords, momentInWords, spanInWords } from "../../words/time.ts";
import { Part } from "../forms/Part.tsx";
import { Act } from "../kit/Act.tsx";
import { Icon } from "../kit/Icon.tsx";
import { openDrawer } from "../kit/slots.tsx";
import { Face } from "../necromancer/Face.tsx";
import { commanded } from "../necromancer/state.ts";
import { Advance } from "./Advance.tsx";
import { openPlanner } from "./state.ts";

function planInWords({ id }: Profile): string {
  const plan = view.value.plans[id];
  const isAwaited = !plan?.ready && view.value.clock.the.planning && playerOf(view.value, id);
  if (!plan) return isAwaited ? "Still planning…" : "No plans";
  if (!view.value.sheets[id]) return "Handed in";
  const keys = plan.days.flat();
  const names = pursuitsOf(view.value, id).flatMap((it) =>
    keys.flatMap((key) => (detailOf(it, key) === null ? [] : it.name)),
  );
  const counts = [...new Set(names)].map((name) => `${name} ×${names.filter((it) => it === name).length}`);
  const week = counts.join(", ") || "Rests";
  return isAwaited ? `Still planning… As it stands: ${week}` : week;
}

/** The prompt that follows the plans would lie under the drawer. */
function uncoverPrompt(): void {
  if (view.value.clock.the.planning) openDrawer.value = null;
}

export function TimeDrawer(): VNode {
  const { start, seconds, planning } = view.value.clock.the;
  const deadlines = deadlinesOf(view.value);
  const ask = isGm.value && (
    <Act class="small" pressed={planning} intent={{ type: "askForPlans", asking: !planning }} onDone={uncoverPrompt}>
      Ask for plans
    </Act>
  );
  return (
    <>
      <p class="time-now">{momentInWords(start, seconds)}</p>
      {isGm.value && <Advance />}
      {deadlines.length > 0 && (
        <Part title="Time stops when">
          {deadlines.map(({ at, ...halt }) => (
            <p key={haltInWords(halt)} class="row">
              <Icon name="gi:sands-of-time" /> <span class="grow">{haltInWords(halt)}</span>{" "}
              <span class="muted">in {spanInWords(at - seconds)}</span>
            </p>
          ))}
        </Part>
      )}
      <Part title="The week's plans" tools={ask}>
        {livingMembers(view.value).map((member) => (
          <div key={member.id} class="row">
            <Face of={member} size={32} />
            <p class="grow">
              {member.name} <span class="muted">{planInWords(member)}</span>
            </p>
            {commanded.value.includes(member) && (
              <button
                type="button"
                class="small"
                aria-label={`Plan ${member.name}'s week`}
                onClick={() => openPlanner(member.id)}
              >
                Plan
              </button>
            )}
          </div>
        ))}
      </Part>
    </>
  );
}
