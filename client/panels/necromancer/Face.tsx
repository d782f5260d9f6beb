import type { VNode } from "preact";
import type { Icon as IconName } from "../../../shared/engine/values.ts";
import type { Profile } from "../../../shared/rules/necromancer/records.ts";
import { view } from "../../net/state.ts";
import { Icon, Portrait } from "../kit/Icon.tsx";

export function Face({ of, size }: { of: Pick<Profile, "icon"> & Partial<Profile>; size?: number }): VNode {
  const side = (of.standing ?? "living") === "living" ? "cult" : "";
  return <Portrait of={{ ...of, side }} size={size} />;
}

function Badge({ icon, tone, children }: { icon: IconName; tone?: string; children: string }): VNode {
  return (
    <span class="necromancer-badge" data-tone={tone}>
      <Icon name={icon} /> {children}
    </span>
  );
}

const STANDING_NAMES = { spirit: "Spirit", dead: "Dead", gone: "Out of play" } as const;

export function Titles({ of: { id, standing } }: { of: Profile }): VNode {
  const { cult, warren } = view.value;
  const isPontiff = cult.the.pontiff === id;
  return (
    <span class="necromancer-titles">
      {isPontiff && <Badge icon="gi:pope-crown">Pontiff</Badge>}
      {isPontiff && cult.the.starving && (
        <Badge icon="gi:fangs" tone="harm">
          Marked
        </Badge>
      )}
      {warren.the.childe === id && <Badge icon="gi:crowned-skull">Favoured Childe</Badge>}
      {standing !== "living" && (
        <Badge icon="gi:tombstone" tone="harm">
          {STANDING_NAMES[standing]}
        </Badge>
      )}
    </span>
  );
}
