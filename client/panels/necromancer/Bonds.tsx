import type { VNode } from "preact";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { isConfidant } from "../../../shared/rules/necromancer/papers.ts";
import { roster } from "../../../shared/rules/necromancer/roster.ts";
import { me, send, view } from "../../net/state.ts";
import { Choice, TextField } from "../kit/fields.tsx";

function Bond({
  creature,
  bond,
  member,
  reason,
}: {
  creature: CreatureId;
  bond: "ally" | "rival";
  member: CreatureId | null;
  reason: string;
}): VNode {
  const label = bond === "ally" ? "Ally" : "Rival";
  const others = roster(view.value).filter(
    ({ id, standing }) => id !== creature && (standing !== "gone" || id === member),
  );
  const choose = (chosen: CreatureId | null, why: string): Promise<boolean> =>
    send({ type: "chooseBond", creature, bond, member: chosen, reason: why });
  return (
    <div class="stack necromancer-bond">
      <p>
        <b>{label}</b>{" "}
        <span class="muted">
          {bond === "ally"
            ? "is known to all. You can Aid their rolls."
            : "is your secret. You can Sabotage their rolls."}
        </span>
      </p>
      <Choice<CreatureId | null>
        label={label}
        value={member}
        options={[[null, "Nobody"], ...others.map(({ id, name }) => [id, name] as const)]}
        onChange={(chosen) => choose(chosen, chosen === member ? reason : "")}
      />
      {member && (
        <TextField label={`Why this ${label}?`} max={200} value={reason} onChange={(why) => choose(member, why)} />
      )}
    </div>
  );
}

export function Bonds({ creature }: { creature: CreatureId }): VNode | null {
  const sheet = view.value.sheets[creature];
  if (!sheet || !view.value.ruleset.the.rolls.rivalsAndAllies) return null;
  return (
    <>
      <Bond
        creature={creature}
        bond="ally"
        member={view.value.profiles[creature]?.ally ?? null}
        reason={sheet.allyReason}
      />
      {isConfidant(view.value, me.value, creature) && (
        <Bond creature={creature} bond="rival" member={sheet.rival} reason={sheet.rivalReason} />
      )}
    </>
  );
}
