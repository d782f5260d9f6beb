import type { VNode } from "preact";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { gripOn, isBarred } from "../../../shared/rules/stand/holds.ts";
import { view } from "../../net/state.ts";
import { intentText } from "../../words/stand.ts";
import { Portrait } from "../kit/Icon.tsx";

/** On a portrait: whom a Jailer wants, and what holds a Necromancer or what they have pleaded for. */
export function Mark({ creature }: { creature: CreatureId }): VNode {
  const now = view.value;
  const pursuit = now.jailers[creature];
  if (pursuit) {
    const quarry = pursuit.quarry && now.creatures[pursuit.quarry];
    const intent = intentText(now, pursuit);
    return (
      <span
        class="stand-wants"
        data-next={pursuit.next}
        data-away={pursuit.away > 0 || undefined}
        title={`It ${intent}`}
      >
        {quarry && <Portrait of={quarry} size={22} />}
        <i>{intent}</i>
        <b aria-hidden="true">{quarry ? `→ ${quarry.name}` : "away"}</b>
      </span>
    );
  }
  const lacks = now.pleas[creature]?.lacks;
  return (
    <>
      {isBarred(now, creature) && <span class="stand-bars" />}
      {gripOn(now, creature) && <span class="stand-grip" />}
      {lacks !== undefined && (
        <span class="stand-plea" title={`Lacks ${lacks} Knowledge to escape`}>
          {lacks > 0 ? `needs ${lacks}` : "ready"}
        </span>
      )}
    </>
  );
}
