import type { VNode } from "preact";
import { areSated } from "../../../shared/rules/cult/hunger.ts";
import { isMissing } from "../../../shared/rules/cult/offer.ts";
import { isGm, plan, view } from "../../net/state.ts";
import { listed } from "../../words/line.ts";
import { Act } from "../kit/Act.tsx";
import { nameOf } from "../necromancer/state.ts";
import { absencesOf } from "./absence.ts";

export function Offerings(): VNode {
  return (
    <>
      {Object.values(view.value.offerings).map((offered) => {
        const { id: by, helpers, captive, victim, bereaved, concealed } = offered;
        const others = helpers.filter((id) => id !== by).map(nameOf);
        // Only the GM can tell who another's Relationship is.
        const allowed = plan({ type: "answerOffering", by, allow: true });
        const known = allowed.ok ? allowed.value.made?.victim.name : captive && view.value.creatures[captive]?.name;
        const name = known || victim || (bereaved ? "someone" : "a stranger");
        const dear = allowed.ok && allowed.value.made?.relationship;
        const notes = [
          others.length > 0 ? `With ${listed(others)}.` : "Alone.",
          bereaved && `It is ${nameOf(bereaved)}'s Relationship.`,
          dear && isMissing(view.value, dear.owner, dear.id) && "They are already dead, and will be found missing.",
          absencesOf(offered),
          isGm.value && !allowed.ok && allowed.reason,
          concealed && "Kept from the others.",
          isGm.value ? areSated(view.value) && "The Ghouls have already fed tonight." : "Waiting for the GM's word.",
        ];
        return (
          <section key={by} class="panel row wrap" aria-label="A sacrifice is asked">
            <div class="grow form-plea">
              <b>{nameOf(by)}</b> would sacrifice {name}
              <p class="muted">{notes.filter(Boolean).join(" ")}</p>
            </div>
            {isGm.value && (
              <Act class="primary" intent={{ type: "answerOffering", by, allow: true }}>
                Allow
              </Act>
            )}
            <Act intent={{ type: "answerOffering", by, allow: false }}>{isGm.value ? "Deny" : "Take it back"}</Act>
          </section>
        );
      })}
    </>
  );
}
