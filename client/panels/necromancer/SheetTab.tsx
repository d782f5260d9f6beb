import type { VNode } from "preact";
import { roster } from "../../../shared/rules/necromancer/roster.ts";
import { isGm, view } from "../../net/state.ts";
import { Face } from "./Face.tsx";
import { Sheet } from "./Sheet.tsx";
import { chosenSheet, needsCharacter, offerChoice, openSheet, played, startMaking } from "./state.ts";

export function SheetTab(): VNode {
  const members = roster(view.value);
  const shown = members.find(({ id }) => id === chosenSheet.value) ?? played.value[0] ?? members[0];
  return (
    <>
      {needsCharacter.value && (
        <button type="button" class="primary" onClick={offerChoice}>
          {played.value.length > 0 ? "Begin a new Necromancer" : "Choose your Necromancer"}
        </button>
      )}
      <nav class="row wrap necromancer-members" aria-label="Sheets">
        {members.length > 1 &&
          members.map((member) => (
            <button
              key={member.id}
              type="button"
              aria-label={member.name}
              title={member.name}
              aria-pressed={member === shown}
              onClick={() => openSheet(member.id)}
            >
              <Face of={member} size={34} />
            </button>
          ))}
        {isGm.value && (
          <button type="button" class="quiet small" onClick={startMaking}>
            + NPC
          </button>
        )}
      </nav>
      {shown ? <Sheet key={shown.id} profile={shown} /> : <p class="muted">Nobody has joined the cult yet.</p>}
    </>
  );
}
