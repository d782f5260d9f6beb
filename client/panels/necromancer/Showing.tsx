import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SeatId } from "../../../shared/engine/values.ts";
import { PRIVATE_PARTS } from "../../../shared/rules/necromancer/news.ts";
import type { Papers } from "../../../shared/rules/necromancer/papers.ts";
import { playerSeats } from "../../../shared/rules/table/control.ts";
import { view } from "../../net/state.ts";
import { PART_NAMES } from "../../words/necromancer.ts";
import { Act } from "../kit/Act.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { Choice } from "../kit/fields.tsx";

interface Props {
  readonly papers: Papers;
  onClose(): void;
}

export function Showing({ papers: { profile }, onClose }: Props): VNode {
  const [to, setTo] = useState<SeatId | null>(null);
  const others = playerSeats(view.value).filter(({ owns }) => !owns.includes(profile.id));
  return (
    <Dialog title="Show a secret" width={460} onClose={onClose}>
      <h3>To whom</h3>
      <Choice<SeatId | null>
        label="To whom"
        value={to}
        options={[[null, "Everyone"], ...others.map(({ id, name }) => [id, name] as const)]}
        onChange={setTo}
      />
      <h3>What</h3>
      <div class="row wrap">
        {PRIVATE_PARTS.map((part) => (
          <Act key={part} intent={{ type: "showSheet", creature: profile.id, part, to }} onDone={onClose}>
            <span class="necromancer-secret">{PART_NAMES[part]}</span>
          </Act>
        ))}
      </div>
      <p class="muted">It goes in their chronicle as it stands now.</p>
    </Dialog>
  );
}
