import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../../shared/map/model.ts";
import { HANDLINGS } from "../../../shared/rules/combat/bodies.ts";
import { byName, creaturesIn, isAble, isInPlay } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { modifiersOn } from "../../../shared/rules/rolls/modifiers.ts";
import { isGm, send, view } from "../../net/state.ts";
import { counted, signed } from "../../words/line.ts";
import { bonusName } from "../../words/rolls.ts";
import { Conditions } from "../conditions/Conditions.tsx";
import { Act } from "../kit/Act.tsx";
import { Select } from "../kit/fields.tsx";
import { Portrait } from "../kit/Icon.tsx";
import { useKey } from "../kit/keys.ts";
import { lazy } from "../kit/lazy.tsx";
import { hint, selection } from "../kit/pointer.ts";
import { Slot } from "../kit/slots.tsx";
import { PortraitButtons } from "../pictures/PortraitButtons.tsx";
import { actor, type Deed, isMine, mayActNow, steered, usualAttack } from "../play/actor.ts";
import { aimAt, carryOut, suits } from "../play/aim.ts";
import { GmControls } from "./GmControls.tsx";
import { inspected } from "./inspect.ts";
import { Quick } from "./Quick.tsx";
import { Summary } from "./Summary.tsx";

const EveryNumber = lazy(async () => (await import("./EveryNumber.tsx")).EveryNumber);

const MARGIN = 8;

function shut(): void {
  inspected.value = null;
}

function Modifiers({ creature }: { creature: Creature }): VNode {
  const others = creaturesIn(view.value, creature.scene)
    .filter((it) => isAble(it) || it === creature)
    .sort(byName);
  return (
    <>
      {modifiersOn(view.value, creature.id).map(({ id, uses, ...bonus }) => (
        <div key={id} class="row muted">
          <span class="grow">
            {signed(bonus.value)} {bonusName(bonus)}
            {uses > 1 && `, ${counted(uses, "roll")}`}
          </span>
          {isGm.value && bonus.source === "misstep" && (
            <Select
              label="Who gains from the Misstep"
              value={creature.id}
              options={others.map((it) => [it.id, it.name])}
              onChange={(to) => send({ type: "passModifier", modifier: id, creature: to })}
            />
          )}
          {isGm.value && (
            <Act
              class="quiet small"
              label={`Remove ${bonusName(bonus)}`}
              intent={{ type: "removeModifier", modifier: id }}
            >
              ✕
            </Act>
          )}
        </div>
      ))}
    </>
  );
}

/** What the creature in hand can do to this one just now. */
function Deeds({ target }: { target: Creature }): VNode | null {
  const doer = actor.value;
  const deeds: Deed[] = doer ? [usualAttack(doer), ...HANDLINGS.map((how) => ({ kind: "handle", how }) as const)] : [];
  const aims = deeds
    .flatMap((deed) => (doer && suits(doer, deed, target) ? aimAt(doer, deed, target) : []))
    .filter(({ reason }) => !reason);
  const canPick = isMine(target.id) && isInPlay(target) && mayActNow(target.id) && steered.value?.id !== target.id;
  if (aims.length === 0 && !canPick) return null;
  return (
    <div class="creatures-deeds">
      {" "}
      {canPick && (
        <button
          type="button"
          class="small"
          onClick={() => {
            selection.value = [target.id];
            shut();
          }}
        >
          Play {target.name}
        </button>
      )}
      {aims.map((aim) => (
        <button
          key={aim.title}
          type="button"
          class="small"
          onClick={() => {
            shut();
            return carryOut(aim);
          }}
        >
          {isGm.value && `${doer?.name}: `}
          {aim.title}
        </button>
      ))}
    </div>
  );
}

function OpenMenu({ creature, at }: { creature: Creature; at: Point }): VNode {
  const element = useRef<HTMLElement>(null);
  useKey("Escape", "Shut the menu", shut);
  useLayoutEffect(() => {
    const menu = element.current;
    const opener = document.activeElement as HTMLElement | null;
    if (!menu) return;
    const within = (wanted: number, room: number): number => Math.max(MARGIN, Math.min(wanted, room - MARGIN));
    // Placed once, so that its buttons stay under the pointer when a wound or a mark adds a line.
    const observer = new ResizeObserver(() => {
      menu.style.maxHeight = "";
      const top = within(at.y + 4, innerHeight - menu.offsetHeight);
      menu.style.left = `${within(at.x + 24, innerWidth - menu.offsetWidth)}px`;
      menu.style.top = `${top}px`;
      menu.style.maxHeight = `${innerHeight - top - MARGIN}px`;
    });
    // A click on the board or the stage is the tool's to judge: it shuts the menu, and then moves nobody.
    const shutFromHud = ({ target }: Event): void => {
      if ((target as Element).closest(".hud")) shut();
    };
    observer.observe(document.documentElement);
    addEventListener("pointerdown", shutFromHud);
    hint.value = null;
    menu.focus();
    return () => {
      observer.disconnect();
      removeEventListener("pointerdown", shutFromHud);
      opener?.focus();
    };
  }, [at]);
  const weapons = creature.weapons.map(
    ({ name, damage, ammo }) => `${name}, ${damage} damage${ammo ? `, ${ammo}` : ""}`,
  );
  return (
    <section ref={element} class="creatures-menu panel stack" aria-label={creature.name} tabIndex={-1}>
      <div class="row">
        <Portrait of={creature} size={48} />
        <Summary creature={creature} />
        <button type="button" class="quiet small" aria-label="Close" onClick={shut}>
          ✕
        </button>
      </div>
      {weapons.length > 0 && <p class="muted">{weapons.join(" · ")}</p>}
      {isGm.value && creature.nature !== "jailer" && <Quick creature={creature} />}
      <Conditions creature={creature.id} />
      <Modifiers creature={creature} />
      <Deeds target={creature} />
      {isGm.value && <GmControls creature={creature} />}
      <Slot name="creature" creature={creature.id} />
      {isGm.value ? <EveryNumber creature={creature} /> : <PortraitButtons creature={creature.id} />}
    </section>
  );
}

export function Menu(): VNode | null {
  const open = inspected.value;
  const creature = open && view.value.creatures[open.id];
  useLayoutEffect(() => {
    if (open && !creature) shut();
  });
  return creature ? <OpenMenu key={creature.id} creature={creature} at={open.at} /> : null;
}
