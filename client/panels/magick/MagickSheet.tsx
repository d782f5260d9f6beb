import type { VNode } from "preact";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { isInPlay } from "../../../shared/rules/creatures/condition.ts";
import { EFFECT_RULES } from "../../../shared/rules/magick/effects.ts";
import { artOf } from "../../../shared/rules/magick/essence.ts";
import { WORK_NAMES } from "../../../shared/rules/magick/names.ts";
import type { Hold, Item } from "../../../shared/rules/magick/records.ts";
import { formOf } from "../../../shared/rules/magick/returned.ts";
import { spiritsKnown } from "../../../shared/rules/magick/spirits.ts";
import { livingMembers } from "../../../shared/rules/necromancer/roster.ts";
import { today } from "../../../shared/rules/time/calendar.ts";
import { view } from "../../net/state.ts";
import { counted } from "../../words/line.ts";
import { holdName, itemName } from "../../words/magick.ts";
import { Part } from "../forms/Part.tsx";
import { Act } from "../kit/Act.tsx";
import { Icon } from "../kit/Icon.tsx";
import { reachFor } from "./Aiming.tsx";
import { gistOf } from "./blurbs.ts";
import { Overrides } from "./Overrides.tsx";
import { Holding } from "./parts.tsx";
import { iconOfItem } from "./Spellbook.tsx";
import { openLaboratory, openSpellbook, spiritNote } from "./state.ts";

interface Props {
  readonly creature: CreatureId;
}

const UNTIL: Record<Hold["until"], string> = {
  rest: "until a night's rest",
  day: "until dawn",
  scene: "until the scene ends",
  ended: "sustained",
};

const FORMS = {
  spirit: "A Spirit. They can neither touch matter nor win, and fade unless someone maintains them.",
  resurrected: "Resurrected. The Jailers will want them back.",
};

function Held({ creature, hold }: Props & { hold: Hold }): VNode {
  const { id, essence, until, effect, blocks } = hold;
  const name = holdName(hold, artOf(view.value, creature).items);
  const note = [`${essence} Essence`, UNTIL[until], effect === "ward" && counted(blocks, "block")].filter(Boolean);
  return (
    <Holding icon={effect ? EFFECT_RULES[effect].icon : "gi:magic-swirl"} name={name} note={note.join(", ")}>
      {until === "ended" && (
        <Act class="small" label={`End ${name}`} intent={{ type: "endSpell", creature, hold: id }}>
          End
        </Act>
      )}
    </Holding>
  );
}

function Carried({ creature, item }: Props & { item: Item }): VNode {
  const { id, effect, strength } = item;
  const name = itemName(item);
  const holder = view.value.creatures[creature];
  const others = livingMembers(view.value).filter((it) => it.id !== creature && it.id in view.value.creatures);
  const note = `${EFFECT_RULES[effect].name}: ${gistOf(view.value.ruleset.the.magick, effect, strength).toLowerCase()}`;
  return (
    <div class="row magick-carried">
      <details class="grow magick-item">
        <summary>
          <Holding icon={iconOfItem(item)} name={name} note={note} />
        </summary>
        <div class="row wrap">
          {others.map((it) => (
            <Act key={it.id} class="small" intent={{ type: "giveItem", creature, item: id, to: it.id }}>
              Give to {it.name}
            </Act>
          ))}
          <Act class="small danger" intent={{ type: "discardItem", creature, item: id }}>
            Discard
          </Act>
        </div>
      </details>
      {holder && (
        <button type="button" class="small" aria-label={`Use ${name}`} onClick={() => reachFor(holder, item)}>
          Use
        </button>
      )}
    </div>
  );
}

function Alchemy({ creature }: Props): VNode {
  const { laboratory, stone, nextWorking, homunculi } = artOf(view.value, creature);
  const wait = nextWorking - today(view.value);
  const ready = wait <= 0 ? "ready" : wait === 1 ? "the day's work is done" : `ready in ${wait} days`;
  const work = (
    <button type="button" class="small" onClick={() => openLaboratory(creature)}>
      <Icon name={WORK_NAMES.laboratory.icon} /> Work Alchemy
    </button>
  );
  return (
    <Part title="Alchemy" tools={work}>
      {laboratory ? <Holding {...WORK_NAMES.laboratory} note={ready} /> : <p class="muted">No Laboratory yet.</p>}
      {stone > 0 && <Holding {...WORK_NAMES.stone} note={`${stone} Knowledge`} />}
      {homunculi.map(({ creature: id, features }) => {
        const grown = view.value.creatures[id];
        if (!grown || !isInPlay(grown)) return null;
        const note = [`${grown.endurance} of ${grown.maxEndurance} Endurance`, ...features].join(", ");
        return <Holding key={id} icon={grown.icon} name={grown.name} note={note} />;
      })}
    </Part>
  );
}

export function MagickSheet({ creature }: Props): VNode {
  const form = formOf(view.value, creature);
  const returned = form && <p class="magick-answer">{FORMS[form]}</p>;
  if (!view.value.sheets[creature]) return <>{returned}</>;
  const { holds, items } = artOf(view.value, creature);
  const spirits = spiritsKnown(view.value);
  const cast = (
    <button type="button" class="small" onClick={() => openSpellbook(creature)}>
      <Icon name="gi:magic-swirl" /> Cast a spell
    </button>
  );
  return (
    <>
      {returned}
      <Part title="Invested Essence" tools={cast}>
        {holds.length === 0 && <p class="muted">All of it is free.</p>}
        {holds.map((hold) => (
          <Held key={hold.id} creature={creature} hold={hold} />
        ))}
      </Part>
      {items.length > 0 && (
        <Part title="Potions and enchanted items">
          {items.map((item) => (
            <Carried key={item.id} creature={creature} item={item} />
          ))}
        </Part>
      )}
      {spirits.length > 0 && (
        <Part title="Spirits">
          {spirits.map(({ id, icon, name }) => (
            <Holding key={id} icon={icon} name={name} note={spiritNote(id)}>
              {id !== creature && (
                <Act class="small" label={`Maintain ${name}`} intent={{ type: "maintainSpirit", creature, spirit: id }}>
                  Maintain
                </Act>
              )}
            </Holding>
          ))}
          <p class="muted">Each day: +1 Knowledge, +1 Depravity.</p>
        </Part>
      )}
      <Alchemy creature={creature} />
      <Overrides creature={creature} />
    </>
  );
}
