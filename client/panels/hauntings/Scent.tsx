import type { VNode } from "preact";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { isByTheBook } from "../../../shared/rules/effects/house.ts";
import { hintOf, scentOf } from "../../../shared/rules/thresholds/scent.ts";
import { isGm, view } from "../../net/state.ts";
import { SCENT_WORDS } from "../../words/scent.ts";
import { Act } from "../kit/Act.tsx";

export function ScentOnSheet({ creature }: { creature: CreatureId }): VNode | null {
  const { sheets, profiles, ruleset } = view.value;
  const sheet = sheets[creature];
  if (!sheet || profiles[creature]?.standing !== "living" || isByTheBook(view.value)) return null;
  const { strength } = hintOf(view.value, creature);
  const rival = ruleset.the.rolls.rivalsAndAllies && sheet.rival && profiles[sheet.rival];
  const felt = strength
    ? `At the last omen it was ${SCENT_WORDS[strength].name}.`
    : "An omen will tell how strong it is.";
  return (
    <section class="stack" aria-label="Scent">
      <h3>Scent{isGm.value && ` · ${scentOf(view.value, creature)}`}</h3>
      <p class="muted">Magick leaves a Scent, and the Jailers hunt the strongest. {felt}</p>
      {rival && (
        <>
          <Act class="small" intent={{ type: "passScent", creature }}>
            Pass some to {rival.name}, for 1 Influence
          </Act>
          <small class="muted">Once a session. You are named if it turns a Jailer on them.</small>
        </>
      )}
    </section>
  );
}
