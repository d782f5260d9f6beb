import type { VNode } from "preact";
import type { SeatId } from "../../../shared/engine/values.ts";
import type { Papers } from "../../../shared/rules/necromancer/papers.ts";
import { MAX_INFLUENCE } from "../../../shared/rules/rolls/facets.ts";
import { ownerOf, playerSeats } from "../../../shared/rules/table/control.ts";
import { send, view } from "../../net/state.ts";
import { OneLiner } from "../forms/inputs.tsx";
import { Line } from "../forms/Part.tsx";
import { Act } from "../kit/Act.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { Select, Stepper } from "../kit/fields.tsx";

export function Overruling({ papers, onClose }: { papers: Papers; onClose(): void }): VNode {
  const { id: creature, name, marks } = papers.profile;
  const { grimoires } = papers.sheet;
  const seats = playerSeats(view.value).map((seat) => [seat.id, seat.name] as const);
  return (
    <Dialog title={`${name}'s numbers`} width={400} onClose={onClose}>
      <Corrections papers={papers} />
      <Line label="Played by">
        <Select<SeatId | null>
          label="Played by"
          value={ownerOf(view.value, creature)?.id ?? null}
          options={[[null, "The GM"], ...seats]}
          onChange={(seat) => send({ type: "giveNecromancer", creature, seat })}
        />
      </Line>
      <OneLiner
        label="A new mark"
        button="Add"
        max={200}
        onAnswer={(mark) => send({ type: "correctSheet", creature, marks: [...marks, mark] })}
      />
      {marks.map((mark, index) => (
        <Act
          key={mark}
          class="quiet small"
          intent={{ type: "correctSheet", creature, marks: marks.toSpliced(index, 1) }}
        >
          Remove the mark “{mark}”
        </Act>
      ))}
      {grimoires.map((title, index) => (
        <Act
          key={title}
          class="quiet small"
          intent={{ type: "correctSheet", creature, grimoires: grimoires.toSpliced(index, 1) }}
        >
          Strike out {title}
        </Act>
      ))}
    </Dialog>
  );
}

const CORRECTABLE = [
  ["maxEssence", "Maximum Essence"],
  ["influence", "Influence"],
  ["knowledge", "Knowledge"],
  ["depravity", "Depravity"],
] as const;

function Corrections({ papers: { creature, sheet } }: { papers: Papers }): VNode {
  const { id } = creature;
  const row = (label: string, value: number, onChange: (to: number) => unknown, min = 0, max = 999): VNode => (
    <Line key={label} label={label}>
      <Stepper label={label} value={value} min={min} max={max} onChange={onChange} />
    </Line>
  );
  return (
    <>
      {row(
        "Endurance",
        creature.endurance,
        (endurance) => send({ type: "editCreatures", creatures: [id], fields: { endurance } }),
        0,
        creature.maxEndurance,
      )}
      {row(
        "Maximum Endurance",
        creature.maxEndurance,
        (maxEndurance) => send({ type: "editCreatures", creatures: [id], fields: { maxEndurance } }),
        1,
      )}
      {CORRECTABLE.map(([field, label]) =>
        row(
          label,
          sheet[field],
          (to) => send({ type: "correctSheet", creature: id, [field]: to }),
          0,
          field === "influence" ? MAX_INFLUENCE : undefined,
        ),
      )}
    </>
  );
}
