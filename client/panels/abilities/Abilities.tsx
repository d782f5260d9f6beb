import type { VNode } from "preact";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { whyUnready, windUpOf } from "../../../shared/rules/abilities/readiness.ts";
import type { Ability, Terms } from "../../../shared/rules/abilities/records.ts";
import { abilitiesOf, abilitiesOwnedBy, isAction } from "../../../shared/rules/abilities/repertoire.ts";
import { sightingsOf } from "../../../shared/rules/abilities/sightings.ts";
import { bestiaryOf } from "../../../shared/rules/creatures/bestiary.ts";
import { isAble } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { isByTheBook } from "../../../shared/rules/effects/house.ts";
import { isGm, view } from "../../net/state.ts";
import { abilityText, LOOK_ICONS } from "../../words/abilities.ts";
import { inspected } from "../creatures/inspect.ts";
import { Act } from "../kit/Act.tsx";
import { Icon } from "../kit/Icon.tsx";
import { isMine } from "../play/actor.ts";
import { Tile } from "../play/Tile.tsx";
import { takeUp } from "./Aiming.tsx";
import { type Draft, editAbility } from "./state.ts";

/** The first is the usual one. A person is one of a kind. */
function ownersOf({ id, kind, name, person }: Creature): Draft["owners"] {
  const entry = bestiaryOf(view.value).find((it) => it.id === kind);
  const owners: Draft["owners"] = [
    ...(entry ? [[kind, `For every ${entry.name}`] as const] : []),
    [id, `For ${name} alone`],
  ];
  return person ? owners.toReversed() : owners;
}

function edit(owners: Draft["owners"], ability?: Ability): void {
  inspected.value = null;
  editAbility(owners, ability);
}

function Editable({ ability, owners }: { ability: Ability; owners: Draft["owners"] }): VNode {
  const title = [abilityText(view.value, ability), ability.note].filter(Boolean).join("\n");
  return (
    <button
      type="button"
      class="small"
      title={title}
      aria-label={`Edit ${ability.name}`}
      onClick={() => edit(owners, ability)}
    >
      <Icon name={LOOK_ICONS[ability.look]} /> {ability.name}
    </button>
  );
}

const Adder = ({ owners }: { owners: Draft["owners"] }): VNode => (
  <button type="button" class="quiet small" onClick={() => edit(owners)}>
    + Ability
  </button>
);

const Readable = ({ terms }: { terms: Terms }): VNode => (
  <p class="muted">
    <Icon name={LOOK_ICONS[terms.look]} /> <b>{terms.name}.</b> {abilityText(view.value, terms)}
  </p>
);

/** In a creature's menu. A player reads those of their own creatures, and those that they have seen used. */
export function Abilities({ creature: id }: { creature: CreatureId }): VNode | null {
  const now = view.value;
  const creature = now.creatures[id];
  if (!creature || creature.nature === "jailer") return null;
  if (!isGm.value) {
    const known = isMine(id) ? abilitiesOf(now, creature) : sightingsOf(now, creature);
    return (
      <>
        {known.map((it) => (
          <Readable key={it.id} terms={it} />
        ))}
      </>
    );
  }
  const owners = ownersOf(creature);
  const wound = windUpOf(now, id);
  return (
    <fieldset class="abilities-list" aria-label="Abilities">
      {abilitiesOf(now, creature).map((ability) => (
        <span key={ability.id} class="abilities-pair">
          <Editable ability={ability} owners={owners} />
          {isAble(creature) && (
            <button
              type="button"
              class="small"
              aria-label={`Use ${ability.name}`}
              title={whyUnready(now, creature, ability) ?? undefined}
              aria-disabled={whyUnready(now, creature, ability) !== null}
              onClick={() => takeUp(creature, ability)}
            >
              Use
            </button>
          )}
        </span>
      ))}
      <Adder owners={owners} />
      {wound && (
        <span class="abilities-pair">
          <Act class="small" intent={{ type: "endWindUp", creature: id, lands: true }}>
            Land {wound.name} now
          </Act>
          <Act class="small" intent={{ type: "endWindUp", creature: id, lands: false }}>
            Break it off
          </Act>
        </span>
      )}
    </fieldset>
  );
}

/** In a kind's form. These are saved by themselves, and hold at once for those already placed. */
export function KindAbilities({ kind, name }: { kind: string; name: string }): VNode {
  const now = view.value;
  const owners = [[kind, `For every ${name}`] as const];
  const removed = isByTheBook(now) ? [] : Object.values(now.abilities).filter((it) => it.owner === kind && it.removed);
  return (
    <fieldset class="abilities-list" aria-label="Abilities">
      {abilitiesOwnedBy(now, kind).map((ability) => (
        <Editable key={ability.id} ability={ability} owners={owners} />
      ))}
      {removed.map(({ id, name: called }) => (
        <Act key={id} class="quiet small" intent={{ type: "removeAbility", id, reset: true }}>
          Bring back {called}
        </Act>
      ))}
      <Adder owners={owners} />
    </fieldset>
  );
}

/** The GM has them in the suggestion too, so there they lie under More. */
export function AbilityTiles({ creature: id }: { creature: CreatureId }): VNode | null {
  const now = view.value;
  const user = now.creatures[id];
  if (!user) return null;
  return (
    <>
      {abilitiesOf(now, user)
        .filter(isAction)
        .map((ability) => (
          <Tile
            key={ability.id}
            icon={LOOK_ICONS[ability.look]}
            name={ability.name}
            note={ability.moment === "major" ? "Major Action" : "Minor Action"}
            rare={isGm.value}
            reason={whyUnready(now, user, ability)}
            onPress={() => takeUp(user, ability)}
          />
        ))}
    </>
  );
}
