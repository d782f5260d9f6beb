import type { VNode } from "preact";
import { isByTheBook } from "../../../shared/rules/effects/house.ts";
import { hauntingsOf } from "../../../shared/rules/hauntings/offers.ts";
import { livingNecromancers } from "../../../shared/rules/necromancer/roster.ts";
import { scentOf } from "../../../shared/rules/thresholds/scent.ts";
import { view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { TryOrStart } from "./Offers.tsx";
import { editing } from "./state.ts";

function Scents(): VNode {
  return (
    <details class="haunt-shelf">
      <summary>Scent: whose notice it is</summary>
      {livingNecromancers(view.value).map(({ id, name }) => (
        <div key={id} class="row">
          <span class="grow">{name}</span>
          <b>{scentOf(view.value, id)}</b>
          <Act
            repeats
            class="small"
            label={`Lower ${name}'s Scent and the notice`}
            intent={{ type: "adjustNotice", by: -1, creature: id }}
          >
            −
          </Act>
          <Act
            repeats
            class="small"
            label={`Raise ${name}'s Scent and the notice`}
            intent={{ type: "adjustNotice", by: 1, creature: id }}
          >
            +
          </Act>
        </div>
      ))}
    </details>
  );
}

/** J1 and J2 on the GM's page of Thresholds. */
export function Shelf(): VNode | null {
  if (isByTheBook(view.value)) return null;
  const played = view.value.hauntingOffers.the?.played ?? [];
  const edit = (id: string) => (): void => {
    editing.value = id;
  };
  return (
    <section class="stack">
      <Scents />
      <details class="haunt-shelf">
        <summary>Hauntings</summary>
        {hauntingsOf(view.value).map((it) => (
          <div key={it.id} class="row">
            <span class="grow">
              {it.name} {played.includes(it.id) && <small class="muted">played</small>}
            </span>
            <button type="button" class="quiet small" aria-label={`Edit ${it.name}`} title="Edit" onClick={edit(it.id)}>
              ✎
            </button>
            <TryOrStart haunting={it} />
          </div>
        ))}
        <button type="button" class="small" onClick={edit("new")}>
          Write your own
        </button>
      </details>
    </section>
  );
}
