import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SeatId } from "../../../shared/engine/values.ts";
import { PRIVATE_PARTS } from "../../../shared/rules/necromancer/news.ts";
import type { Papers } from "../../../shared/rules/necromancer/papers.ts";
import { ownerOf, playerSeats } from "../../../shared/rules/table/control.ts";
import { send, view } from "../../net/state.ts";
import { PART_NAMES } from "../../words/necromancer.ts";
import { Act } from "../kit/Act.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { Choice, Select } from "../kit/fields.tsx";
import { Corrections } from "./Numbers.tsx";
import { Ask } from "./parts.tsx";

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

export function Overruling({ papers, onClose }: Props): VNode {
  const { id: creature, name, marks } = papers.profile;
  const { grimoires } = papers.sheet;
  const seats = playerSeats(view.value).map((seat) => [seat.id, seat.name] as const);
  return (
    <Dialog title={`${name}'s numbers`} width={400} onClose={onClose}>
      <Corrections papers={papers} />
      <div class="row">
        <span class="grow">Played by</span>
        <Select<SeatId | null>
          label="Played by"
          value={ownerOf(view.value, creature)?.id ?? null}
          options={[[null, "The GM"], ...seats]}
          onChange={(seat) => send({ type: "giveNecromancer", creature, seat })}
        />
      </div>
      <Ask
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
