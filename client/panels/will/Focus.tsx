import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { isFighting } from "../../../shared/rules/combat/order.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { hasShadowHands } from "../../../shared/rules/will/focus.ts";
import { bestAttribute, chanceOfSuccesses, totalWill, willOf } from "../../../shared/rules/will/pool.ts";
import { ATTRIBUTES, type Attribute, type Will } from "../../../shared/rules/will/records.ts";
import { plan, send, view, whyNot } from "../../net/state.ts";
import { TRAIT_NAMES } from "../../words/will.ts";
import { Act } from "../kit/Act.tsx";
import { Heading } from "../kit/Dialog.tsx";
import { Choice } from "../kit/fields.tsx";
import { useKey } from "../kit/keys.ts";
import { turnKeyOf } from "../play/aim.ts";
import { Tile } from "../play/Tile.tsx";

/** The creature whose ways to Focus are on offer. */
const focusing = signal<CreatureId | null>(null);

function shut(): void {
  focusing.value = null;
}

export const poolOdds = (size: number, least: number): string =>
  `${size}d10 · ${Math.round(100 * chanceOfSuccesses(size, least))}%`;

export function AttributeChoice({
  will,
  value,
  onChange,
}: {
  will: Will;
  value: Attribute;
  onChange(to: Attribute): void;
}): VNode {
  const options = ATTRIBUTES.map((it) => [it, `${TRAIT_NAMES[it]} ${will[it]}`] as const);
  return <Choice label="Attribute" value={value} options={options} onChange={onChange} />;
}

/** Outside a fight there is one way to Focus, so it takes one press. */
export function FocusTile({ creature }: { creature: CreatureId }): VNode | null {
  const now = view.value;
  if (!now.ruleset.the.will.enabled || !now.sheets[creature] || now.creatures[creature]?.entranced) return null;
  const intent = { type: "focusWill", creature } as const;
  const press = (): void => {
    if (isFighting(now, creature)) focusing.value = focusing.value ? null : creature;
    else void send(intent);
  };
  const count = totalWill(willOf(now, creature));
  const pressed = focusing.value === creature;
  return (
    <Tile
      icon="gi:meditation"
      name="Focus"
      note={`${count} Will`}
      count={count}
      hotkey="u"
      pressed={pressed}
      reason={whyNot(intent)}
      onPress={press}
    />
  );
}

function Ways({ sorcerer }: { sorcerer: Creature }): VNode {
  const { id: creature } = sorcerer;
  const element = useRef<HTMLElement>(null);
  const will = willOf(view.value, creature);
  const { flurryPenalty, flurryDefense, flurryCast } = view.value.ruleset.the.will;
  const [attribute, setAttribute] = useState(bestAttribute(will));
  const isAwake = hasShadowHands(view.value, creature);
  const other = flurryCast ? "another Major Action" : "a Major Action that is no spell";
  const ways: [Will["flurry"], string, string][] = [
    [null, "Focus", "Takes your Major Action."],
    ["plain", "Flurry", `Then ${other}, at −${flurryPenalty}. Attacks on you gain +${flurryDefense}.`],
    ["shadow", "Shadow-Hands", "Then anything but an attack, at no penalty."],
  ];
  useKey("Escape", "Shut the card", shut);
  useEffect(() => {
    element.current?.querySelector<HTMLElement>(".rolls-options button")?.focus();
    return shut;
  }, []);
  return (
    <section ref={element} class="panel stack combat-card magick-prompt will-card" aria-label="Focus Will">
      <Heading title="Focus Will" onClose={shut} />
      <AttributeChoice will={will} value={attribute} onChange={setAttribute} />
      <div class="rolls-options">
        {ways.slice(0, isAwake ? 3 : 2).map(([flurry, name, text]) => {
          const intent = { type: "focusWill", creature, attribute, flurry, turn: turnKeyOf(sorcerer) } as const;
          const planned = plan(intent);
          return (
            <Act key={name} intent={intent} onDone={shut}>
              <b>{name}</b>
              {planned.ok && (
                <span class="magick-gist">{poolOdds(planned.value.size, planned.value.difficulty + 1)} for Will</span>
              )}
              <small>{text}</small>
            </Act>
          );
        })}
        {!isAwake && (
          <Act intent={{ type: "wakeShadowHands", creature }}>
            <b>Wake your shadow</b>
            <small>1 Essence for the scene: flurry at no penalty with anything but an attack.</small>
          </Act>
        )}
      </div>
    </section>
  );
}

export function FocusCard(): VNode | null {
  const sorcerer = focusing.value && view.value.creatures[focusing.value];
  return sorcerer && !whyNot({ type: "focusWill", creature: sorcerer.id }) ? <Ways sorcerer={sorcerer} /> : null;
}
