import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Icon as IconName } from "../../../shared/engine/values.ts";
import { attackOptions } from "../../../shared/rules/combat/attack.ts";
import { isFighting } from "../../../shared/rules/combat/order.ts";
import { isBodiless } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { armsOf } from "../../../shared/rules/creatures/weapons.ts";
import { isByTheBook } from "../../../shared/rules/effects/house.ts";
import { choosesForItself } from "../../../shared/rules/rolls/roll.ts";
import { isGm, scene, view } from "../../net/state.ts";
import { optionName } from "../../words/options.ts";
import { Act } from "../kit/Act.tsx";
import { Choice } from "../kit/fields.tsx";
import { Icon } from "../kit/Icon.tsx";
import { facet, prefer, putDownChoices, takeUp, toggleCard, turn, usualAttack } from "../play/actor.ts";
import { turnKeyOf } from "../play/aim.ts";
import { UnderMore } from "../play/Tile.tsx";
import { Tiles } from "./Deeds.tsx";

function Face({ icon, name, note }: { icon: IconName; name: string; note: string }): VNode {
  return (
    <>
      <Icon name={icon} />
      <span>
        {name} <small>{note}</small>
      </span>
    </>
  );
}

function Sway({ creature: { id } }: { creature: Creature }): VNode | null {
  const { profiles, sheets, ruleset } = view.value;
  const ally = profiles[id]?.ally;
  const rival = sheets[id]?.rival;
  if (!ruleset.the.rolls.rivalsAndAllies || !(ally || rival)) return null;
  return (
    <>
      {ally && (
        <Act intent={{ type: "sway", creature: id, how: "aid" }} onDone={putDownChoices}>
          <Face icon="gi:shaking-hands" name={`Aid ${profiles[ally]?.name}`} note="+2, for 1 Influence" />
        </Act>
      )}
      {rival && (
        <Act class="danger" intent={{ type: "sway", creature: id, how: "sabotage" }} onDone={putDownChoices}>
          <Face icon="gi:backstab" name={`Sabotage ${profiles[rival]?.name}`} note="−2, for 1 Influence" />
        </Act>
      )}
    </>
  );
}

/** A6. An NPC's roll never waits, so a change from the table's usual option is made beforehand. */
function NextAttack({ creature }: { creature: Creature }): VNode | null {
  const arm = armsOf(creature)[usualAttack(creature).weapon];
  const { npcCombatComplication, npcCombatTriumph } = view.value.ruleset.the.rolls;
  const usual = { complication: npcCombatComplication, triumph: npcCombatTriumph };
  if (!arm) return null;
  return (
    <>
      {(["complication", "triumph"] as const).map((outcome) => (
        <div key={outcome} class="row wrap">
          <span class="muted">Next attack, on a {outcome === "triumph" ? "Triumph" : "Complication"}</span>
          <Choice
            label={`On a ${outcome}`}
            value={prefer.value[outcome] ?? usual[outcome]}
            options={(attackOptions(arm)[outcome] ?? []).map((it) => [it.id, optionName(it)])}
            onChange={(id) => {
              prefer.value = { ...prefer.value, [outcome]: id };
            }}
          />
        </div>
      ))}
    </>
  );
}

function Improvise({ creature }: { creature: Creature }): VNode {
  const [text, setText] = useState("");
  const { id } = creature;
  const other = { type: "useAction", creature: id, text, turn: turnKeyOf(creature) } as const;
  return (
    <div class="combat-improvise">
      <input
        type="text"
        maxLength={120}
        aria-label="Try something else"
        placeholder="Or try anything: kick over the brazier"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Act intent={{ type: "rollMundane", creature: id, task: text, facet: facet.value }} onDone={putDownChoices}>
        Roll for it
      </Act>
      {isFighting(view.value, id) && (
        <>
          <Act intent={{ ...other, size: "major" }} onDone={putDownChoices}>
            Use the Major
          </Act>
          <Act intent={{ ...other, size: "minor" }} onDone={putDownChoices}>
            Use the Minor
          </Act>
        </>
      )}
    </div>
  );
}

export function More({ creature }: { creature: Creature }): VNode {
  const arms = armsOf(creature);
  const melee = arms.findIndex(({ ranged, ammo }) => !ranged && ammo === null);
  const bare = arms.length > 1 && !isBodiless(creature) ? arms.at(-1) : undefined;
  return (
    <>
      <div class="combat-more">
        <UnderMore.Provider value={true}>
          <Tiles creature={creature} />
        </UnderMore.Provider>
        <Sway creature={creature} />
        {bare && (
          <button type="button" onClick={() => takeUp(creature, arms.length - 1)}>
            <Face icon="gi:fist" name={`Attack with ${bare.name}`} note={`${bare.damage} damage`} />
          </button>
        )}
        {!isBodiless(creature) && !isByTheBook(view.value) && (
          <button
            type="button"
            onClick={() => toggleCard({ kind: "attack", weapon: melee, subdue: false, shove: true })}
          >
            <Face icon="gi:push" name="Shove" note={`${view.value.ruleset.the.effects.shoveFeet} feet, past armor`} />
          </button>
        )}
        {!isBodiless(creature) && (
          <button type="button" onClick={() => toggleCard({ kind: "handle", how: "lift" })}>
            <Face icon="gi:coffin" name="Carry a body" note="a Minor Action" />
          </button>
        )}
        {isGm.value && scene.value && turn.value && (
          <Act
            intent={{ type: "waiveLimits", scene: scene.value, waived: !turn.value.waived }}
            pressed={turn.value.waived}
          >
            <Face icon="gi:unlocking" name="Waive the limits" note="for this turn" />
          </Act>
        )}
      </div>
      <Improvise creature={creature} />
      {!choosesForItself(view.value, creature.id) && <NextAttack creature={creature} />}
    </>
  );
}
