import type { VNode } from "preact";
import { attempt } from "../../../shared/engine/refusal.ts";
import type { Icon } from "../../../shared/engine/values.ts";
import { cellDistance } from "../../../shared/map/cells.ts";
import { type ActionSize, checkAction, checkTurn } from "../../../shared/rules/combat/actions.ts";
import { HANDLING_SIZES, HANDLINGS, type Handling } from "../../../shared/rules/combat/bodies.ts";
import { areFoes, creaturesIn, isAble, isBodiless } from "../../../shared/rules/creatures/condition.ts";
import type { Creature, Weapon } from "../../../shared/rules/creatures/records.ts";
import { armsOf } from "../../../shared/rules/creatures/weapons.ts";
import { thrownRollOf } from "../../../shared/rules/rolls/roll.ts";
import { send, view, whyNot } from "../../net/state.ts";
import { board } from "../kit/pointer.ts";
import { Slot } from "../kit/slots.tsx";
import { armed, card, type Deed, takeUp, toggleCard, turn, usualAttack } from "../play/actor.ts";
import { aimAt, carryOut, HANDLING_NAMES, suits, turnKeyOf } from "../play/aim.ts";
import { hasMap } from "../play/frame.ts";
import { Tile, type TileProps } from "../play/Tile.tsx";

/** In the bar. The rest are under More. */
const MOST_WEAPONS = 2;

const HANDLING_ICONS: Record<Handling, Icon> = {
  bind: "gi:rope-coil",
  free: "gi:breaking-chain",
  lift: "gi:grab",
  setDown: "gi:hand-grip",
  firstAid: "gi:bandage-roll",
};

function iconOf({ heft, ranged, name }: Weapon, { nature }: Creature): Icon {
  if (ranged)
    return /bow|sling/i.test(name) ? "gi:crossbow" : heft === "heavy" ? "gi:winchester-rifle" : "gi:pistol-gun";
  if (heft === "unarmed") return nature === "ghoul" || nature === "undead" ? "gi:claw-slashes" : "gi:fist";
  return ({ improvised: "gi:wood-club", light: "gi:plain-dagger", heavy: "gi:broadsword" } as const)[heft];
}

function whyNoAction(creature: Creature, size?: ActionSize): string | null {
  const checked = attempt(() => (size ? checkAction(view.value, creature, size) : checkTurn(view.value, creature)));
  return checked.ok ? null : checked.reason;
}

/** No weapon is of use against the Jailers, so a last stand's own deeds get the bar. */
const isAtBay = (): boolean => view.value.veil.the.phase === "stand";

function attackTiles(creature: Creature): TileProps[] {
  const arms = armsOf(creature);
  const inHand = armed.value ?? (creature.id in view.value.combatants && !isAtBay() ? usualAttack(creature) : null);
  const reason = whyNoAction(creature, "major");
  const others = creaturesIn(view.value, creature.scene).filter((it) => isAble(it) && it.side !== creature.side);
  const isAtPeace = isAtBay() || (!inHand && !others.some((it) => areFoes(creature, it)));
  const tiles = arms.flatMap((arm, weapon): TileProps[] => {
    const pressed = inHand?.kind === "attack" && !inHand.subdue && !inHand.shove && inHand.weapon === weapon;
    // Bare hands are under More for anyone who has something better.
    if (weapon >= creature.weapons.length && weapon > 0 && !pressed) return [];
    const note = `${arm.damage} damage${arm.ammo && arm.ammo !== "full" ? `, ${arm.ammo}` : ""}`;
    const why = reason ?? (arm.ammo === "empty" ? `The ${arm.name} is empty. Reload it first.` : null);
    const tile = {
      icon: iconOf(arm, creature),
      name: arm.name,
      note,
      pressed,
      reason: why,
      rare: isAtPeace || weapon >= MOST_WEAPONS,
      onPress: () => takeUp(creature, weapon),
    };
    if (!arm.ammo || arm.ammo === "full") return [tile];
    const intent = { type: "reload", creature: creature.id, weapon, turn: turnKeyOf(creature) } as const;
    const spares = view.value.sheets[creature.id]?.spareAmmo;
    const left = spares === undefined ? "Major" : `${spares} spare`;
    return [
      tile,
      { icon: "gi:quiver", name: "Reload", note: left, reason: whyNot(intent), onPress: () => send(intent) },
    ];
  });
  const usual = usualAttack(creature).weapon;
  const subdue: Deed = {
    kind: "attack",
    weapon: arms[usual]?.ranged ? arms.findIndex(({ ranged }) => !ranged) : usual,
    subdue: true,
  };
  const pressed = inHand?.kind === "attack" && inHand.subdue;
  return [
    ...tiles,
    {
      icon: "gi:knocked-out-stars",
      name: "Subdue",
      note: "take alive",
      rare: isAtBay() || !others.some(({ nature }) => nature === "human"),
      pressed,
      reason,
      onPress: () => toggleCard(subdue),
    },
  ];
}

/** Only what there is someone here to do it to. */
function handlingTiles(creature: Creature): TileProps[] {
  return HANDLINGS.flatMap((how) => {
    const deed: Deed = { kind: "handle", how };
    const targets = creaturesIn(view.value, creature.scene).filter((target) => suits(creature, deed, target));
    // Corpses lie everywhere after a fight, so carrying one is under More.
    if (!targets.some(({ state }) => how !== "lift" || state !== "dead")) return [];
    const isAtHand = (it: Creature): boolean => !hasMap.value || !turn.value || cellDistance(creature, it) <= 1;
    const only = targets.length === 1 ? targets[0] : undefined;
    // With one answer there is nothing to ask, unless they are out of reach.
    const press = (): unknown => {
      const aim = only && aimAt(creature, deed, only);
      return aim && !aim.reason ? carryOut(aim) : toggleCard(deed);
    };
    return {
      icon: HANDLING_ICONS[how],
      name: HANDLING_NAMES[how],
      note: only?.name ?? (HANDLING_SIZES[how] === "major" ? "Major" : "Minor"),
      pressed: armed.value?.kind === "handle" && armed.value.how === how,
      reason: whyNoAction(creature, HANDLING_SIZES[how]),
      rare: isAtBay() || (how === "lift" && !targets.some(isAtHand)),
      onPress: press,
    };
  });
}

/** Each tile shows itself either in the bar or under More. */
export function Tiles({ creature }: { creature: Creature }): VNode {
  const tiles = isBodiless(creature) ? [] : [...attackTiles(creature), ...handlingTiles(creature)];
  const open = card.value?.kind;
  // The numbers belong to the options of a roll that waits.
  const isChoosing = thrownRollOf(view.value, creature.id) !== undefined;
  return (
    <>
      {tiles.map((tile, index) => (
        <Tile key={index} {...tile} hotkey={index < 9 && !isChoosing ? `${index + 1}` : undefined} />
      ))}
      <Slot name="actions" creature={creature.id} />
      {creature.scene && view.value.maps[creature.scene] && (
        <Tile
          rare={board.value !== null}
          icon="gi:boot-prints"
          name="Walk"
          note="step by step"
          hotkey="w"
          pressed={open === "move"}
          reason={whyNoAction(creature)}
          onPress={() => toggleCard({ kind: "move" })}
        />
      )}
    </>
  );
}

export function Deeds({ creature }: { creature: Creature }): VNode {
  return (
    <div class="combat-deeds">
      <Tiles creature={creature} />
      <Tile
        slim
        icon="gi:swap-bag"
        name="More"
        note="all else that can be done"
        hotkey="x"
        pressed={card.value?.kind === "more"}
        onPress={() => toggleCard({ kind: "more" })}
      />
    </div>
  );
}
