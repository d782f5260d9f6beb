import type { VNode } from "preact";
import { blocksLeft, woundsOf } from "../../../shared/rules/combat/harm.ts";
import { conditionsOn } from "../../../shared/rules/conditions/bearing.ts";
import { loadOf } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { DAY, MINUTE } from "../../../shared/rules/time/calendar.ts";
import { view } from "../../net/state.ts";
import { counted } from "../../words/line.ts";

export function EnduranceBar({ creature: { endurance, maxEndurance, side } }: { creature: Creature }): VNode {
  return <span class="creatures-bar" data-side={side} style={{ "--part": `${(100 * endurance) / maxEndurance}%` }} />;
}

function conditionsOf(creature: Creature): string[] {
  const now = view.value;
  const { id, state, armor, wards, exposed } = creature;
  if (state === "dead") return ["dead"];
  const wounds = woundsOf(now, id).map(({ kind, until, lost }) => {
    const left = until - now.clock.the.seconds;
    if (kind === "wounded") return `−${lost} maximum for ${counted(Math.ceil(left / DAY), "day")}`;
    return `dying, ${Math.floor(left / MINUTE)}:${String(left % MINUTE).padStart(2, "0")} left`;
  });
  const load = loadOf(now, id);
  return [
    state === "unconscious" && "unconscious",
    ...wounds,
    ...conditionsOn(now, id).map(({ name, secret }) => (secret ? `${name} (secret)` : name)),
    ...creature.traits,
    armor !== "none" &&
      `${armor} armor, ${blocksLeft(creature) > 0 ? counted(blocksLeft(creature), "block") : "spent"}`,
    wards > 0 && counted(wards, "Ward"),
    exposed > 0 && `Defense −${exposed}`,
    creature.bound && "bound",
    creature.entranced && "entranced",
    creature.carrier && "carried",
    load && `carrying ${load.name}`,
    now.combatants[id]?.staggered && "loses the next Major Action",
    creature.hidden && "hidden",
  ].flatMap((it) => it || []);
}

/** A creature's name, Endurance and conditions. */
export function Summary({ creature }: { creature: Creature }): VNode {
  const conditions = conditionsOf(creature);
  return (
    <div class="creatures-summary grow">
      <p class="row">
        <b class="grow">{creature.name}</b>
        {creature.nature !== "jailer" && (
          <span class="muted">
            {creature.endurance} of {creature.maxEndurance} <span class="for-readers">Endurance</span>
          </span>
        )}
      </p>
      <EnduranceBar creature={creature} />
      {conditions.length > 0 && <p class="muted">{conditions.join(" · ")}</p>}
    </div>
  );
}

/** A Jailer's record has an Endurance, but nothing can touch it. */
export const enduranceOf = ({ nature, endurance, maxEndurance }: Creature): string =>
  nature === "jailer" ? "Cannot be harmed" : `${endurance} of ${maxEndurance} Endurance`;
