import type { VNode } from "preact";
import type { Icon } from "../../../shared/engine/values.ts";
import { knowsSpell, spellsInOrder } from "../../../shared/rules/magick/book.ts";
import { EFFECT_RULES } from "../../../shared/rules/magick/effects.ts";
import { artOf } from "../../../shared/rules/magick/essence.ts";
import { EFFECTS, type Effect, type Item } from "../../../shared/rules/magick/records.ts";
import { runsItself } from "../../../shared/rules/table/no-gm.ts";
import { isGm, view } from "../../net/state.ts";
import { itemName } from "../../words/magick.ts";
import { Dialog } from "../kit/Dialog.tsx";
import { BookPage, WritePage } from "./BookPages.tsx";
import { gistOf } from "./blurbs.ts";
import { EffectPage, InventPage, ItemPage } from "./pages.tsx";
import { Tab } from "./parts.tsx";
import { openSpellbook, shutSpellbook, spellbook } from "./state.ts";

export const iconOfItem = ({ kind }: Item): Icon => (kind === "potion" ? "gi:potion-ball" : EFFECT_RULES.enchant.icon);

function priceOf(effect: Effect): string {
  const { least, most } = EFFECT_RULES[effect].span(view.value.ruleset.the.magick);
  if (least === most) return `${least} Essence`;
  return effect === "wither" ? `${least} to ${most} Essence` : `${least}+ Essence`;
}

export function Spellbook(): VNode | null {
  const open = spellbook.value;
  const caster = open && view.value.creatures[open.creature];
  if (!open || !caster) return null;
  const { leaf } = open;
  const { items } = artOf(view.value, caster.id);
  const held = typeof leaf === "object" && items.find(({ id }) => id === leaf.item);
  const spells = spellsInOrder(view.value).filter((it) => isGm.value || knowsSpell(view.value, caster.id, it));
  const known = typeof leaf === "object" && spells.find(({ id }) => id === leaf.spell);
  const isWriting = typeof leaf === "object" && leaf.spell === null;
  return (
    <Dialog title={`${caster.name}'s Magick`} width={860} onClose={shutSpellbook}>
      <div class="magick-book">
        <fieldset class="magick-tabs" aria-label="Effects">
          {EFFECTS.map((effect) => (
            <Tab
              key={effect}
              icon={EFFECT_RULES[effect].icon}
              name={EFFECT_RULES[effect].name}
              note={priceOf(effect)}
              open={leaf === effect}
              onOpen={() => openSpellbook(caster.id, effect)}
            />
          ))}
          {spells.map((spell) => (
            <Tab
              key={spell.id}
              icon="gi:spell-book"
              name={spell.name}
              note={knowsSpell(view.value, caster.id, spell) ? `${spell.essence} Essence` : "not learnt"}
              open={spell === known}
              onOpen={() => openSpellbook(caster.id, { spell: spell.id })}
            />
          ))}
          {isGm.value && (
            <Tab
              icon="gi:scroll-quill"
              name="Write a spell"
              note="or a Grimoire's"
              open={isWriting}
              onOpen={() => openSpellbook(caster.id, { spell: null })}
            />
          )}
          {!runsItself(view.value) && (
            <Tab
              icon="gi:quill-ink"
              name="Invent a spell"
              note="ask the GM"
              open={leaf === "invented"}
              onOpen={() => openSpellbook(caster.id, "invented")}
            />
          )}
          {items.map((item) => (
            <Tab
              key={item.id}
              icon={iconOfItem(item)}
              name={itemName(item)}
              note={gistOf(view.value.ruleset.the.magick, item.effect, item.strength)}
              open={item === held}
              onOpen={() => openSpellbook(caster.id, { item: item.id })}
            />
          ))}
        </fieldset>
        <div key={JSON.stringify(leaf)} class="stack magick-page">
          {known && <BookPage caster={caster} spell={known} />}
          {isWriting && <WritePage caster={caster} />}
          {held && <ItemPage caster={caster} item={held} />}
          {leaf === "invented" && <InventPage caster={caster} />}
          {typeof leaf === "string" && leaf !== "invented" && <EffectPage caster={caster} effect={leaf} />}
        </div>
      </div>
    </Dialog>
  );
}
