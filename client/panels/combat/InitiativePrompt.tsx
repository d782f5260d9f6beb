import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CreatureId } from "../../../shared/engine/values.ts";
import type { IntentOf } from "../../../shared/game.ts";
import { combatantsIn, yetToRoll } from "../../../shared/rules/combat/order.ts";
import type { Facet } from "../../../shared/rules/rolls/facets.ts";
import { playerOf } from "../../../shared/rules/table/control.ts";
import { me, plan, scene, send, view } from "../../net/state.ts";
import { inSentence, listed } from "../../words/line.ts";
import { Act } from "../kit/Act.tsx";
import { announce } from "../kit/announce.ts";
import { Heading } from "../kit/Dialog.tsx";
import { useKey } from "../kit/keys.ts";
import { Prompt } from "../kit/Prompt.tsx";
import { turn } from "../play/actor.ts";
import { Facets } from "../rolls/Facets.tsx";

const isOwn = (id: CreatureId): boolean => playerOf(view.value, id)?.id === me.value.seat;

export function InitiativePrompt(): VNode | null {
  const now = view.value;
  const id = scene.value && yetToRoll(now, scene.value).find(isOwn);
  if (!id) return null;
  return (
    <Prompt class="rolls-prompt" label="Your initiative">
      <div class="row">
        <h2 class="grow">A fight begins</h2>
        <Act
          class="primary shows-key"
          hotkey="r"
          label={`Roll initiative for ${now.creatures[id]?.name}`}
          intent={{ type: "rollInitiative", creature: id }}
        >
          Roll initiative
        </Act>
      </div>
      <Facets
        creature={id}
        lead="Or spend 1 Influence for +2, if a Facet makes you quick:"
        onPick={(facet) => send({ type: "rollInitiative", creature: id, facet })}
      />
    </Prompt>
  );
}

const hastening = (creature: CreatureId, facet: Facet): IntentOf<"hastenInitiative"> => ({
  type: "hastenInitiative",
  creature,
  facet,
  turn: turn.value?.key ?? null,
});

/** G6. Those whom a player minds besides their own. */
const borrowed = (): readonly CreatureId[] => (me.value.seat && view.value.seats[me.value.seat]?.borrows) || [];

function Offer({ creature, passed }: { creature: CreatureId; passed: string }): VNode {
  const [isOpen, setOpen] = useState(false);
  const title = `${borrowed().length > 0 ? `${view.value.creatures[creature]?.name} can act` : "Act"} before ${passed}`;
  const label = `${title}, for 1 Influence`;
  useKey("r", label, () => setOpen(!isOpen));
  useEffect(() => announce(`R offers to act before ${passed}.`), []);
  return isOpen ? (
    <Prompt class="rolls-prompt" label={label}>
      <Heading title={title} onClose={() => setOpen(false)} />
      <Facets
        creature={creature}
        lead="Spend 1 Influence, if a Facet makes you quick:"
        onPick={(facet) => send(hastening(creature, facet))}
      />
    </Prompt>
  ) : (
    <button type="button" class="small shows-key combat-hasten" aria-keyshortcuts="r" onClick={() => setOpen(true)}>
      {label}
    </button>
  );
}

/** A2. Influence on initiative after the dice. Nobody waits for it, so it is a small button until it is wanted. */
export function Hasten(): VNode | null {
  if (!scene.value || turn.value?.round !== 1) return null;
  for (const creature of combatantsIn(view.value, scene.value).filter(isOwn)) {
    if (borrowed().includes(creature)) continue;
    const planned = plan(hastening(creature, "past"));
    if (!planned.ok || planned.value.before.every(isOwn)) continue;
    const names = planned.value.before.flatMap((id) => view.value.creatures[id]?.name ?? []).map(inSentence);
    const passed = names.length > 2 ? `${names[0]} and ${names.length - 1} others` : listed(names);
    return <Offer key={creature} creature={creature} passed={passed} />;
  }
  return null;
}
