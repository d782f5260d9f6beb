import type { VNode } from "preact";
import { READY_MADE, type ReadyMade } from "../../../shared/rules/necromancer/ready-made-party.ts";
import { whyNot } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { Heading } from "../kit/Dialog.tsx";
import { Icon } from "../kit/Icon.tsx";
import { Prompt } from "../kit/Prompt.tsx";
import { Face } from "./Face.tsx";
import { needsCharacter, played, startMaking, wantsChoice } from "./state.ts";

function Card({ made: { key, epithet, creature, profile } }: { made: ReadyMade }): VNode {
  const intent = { type: "takeReadyMade", key } as const;
  const traits = [
    creature.weapons[0]?.name,
    creature.armor !== "none" && `${creature.armor} armor`,
    profile.healer && "healer",
  ];
  return (
    <div class="necromancer-card">
      <Face of={creature} />
      <Act intent={intent} label={`Play ${creature.name}`}>
        {creature.name}
      </Act>
      <span class="necromancer-epithet">{epithet}</span>
      <q>{profile.facets.motivation}</q>
      <span class="muted">{whyNot(intent) ?? traits.filter(Boolean).join(" · ")}</span>
    </div>
  );
}

/** Offered by itself to a newcomer. One whose Necromancer has fallen asks for it from the sheet, in their own time. */
export function Chooser(): VNode | null {
  if (!needsCharacter.value || !(wantsChoice.value ?? played.value.length === 0)) return null;
  const close = (): void => {
    wantsChoice.value = false;
  };
  return (
    <Prompt class="necromancer-chooser" label="Choose your Necromancer">
      <Heading title="Who will you be?" onClose={close} />
      <div class="necromancer-cards">
        {READY_MADE.map((made) => (
          <Card key={made.key} made={made} />
        ))}
      </div>
      <button type="button" class="necromancer-own" onClick={startMaking}>
        <Icon name="gi:quill-ink" /> Make my own Necromancer
      </button>
    </Prompt>
  );
}
