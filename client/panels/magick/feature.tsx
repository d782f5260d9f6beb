import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { artOf, freeEssence } from "../../../shared/rules/magick/essence.ts";
import { sustainedSpells } from "../../../shared/rules/magick/sustain.ts";
import { send, view } from "../../net/state.ts";
import { lazy } from "../kit/lazy.tsx";
import { selection } from "../kit/pointer.ts";
import type { Feature } from "../kit/slots.tsx";
import { answersFor } from "../necromancer/state.ts";
import { Tile } from "../play/Tile.tsx";
import { Aiming } from "./Aiming.tsx";
import { CreatureMagick } from "./CreatureMagick.tsx";
import { Spellbook } from "./Spellbook.tsx";
import { laboratory, openSpellbook } from "./state.ts";
import "./magick.css";

const Stock = lazy(async () => (await import("./Stock.tsx")).Stock);
const Laboratory = lazy(
  async () => (await import("./Laboratory.tsx")).Laboratory,
  () => laboratory.value,
);
const MagickSheet = lazy(async () => (await import("./MagickSheet.tsx")).MagickSheet);
const Petitions = lazy(
  async () => (await import("./Petitions.tsx")).Petitions,
  () => Object.keys(view.value.petitions).length,
);

/** It opens out of turn too, since a spell can be proposed at any time. A traveller gets the way home instead. */
function CastTile({ creature }: { creature: CreatureId }): VNode | null {
  const now = view.value;
  const body = now.creatures[creature]?.master ?? creature;
  const trance = artOf(now, body).holds.find(({ effect }) => effect === "astral");
  if (trance) {
    const wake = (): unknown => send({ type: "endSpell", creature: body, hold: trance.id });
    return <Tile icon="gi:third-eye" name="Return" note="to your body" hotkey="c" onPress={wake} />;
  }
  if (!now.sheets[creature]) return null;
  const count = freeEssence(now, creature);
  return (
    <Tile
      icon="gi:magic-swirl"
      name="Cast"
      note={`${count} Essence`}
      count={count}
      hotkey="c"
      onPress={() => openSpellbook(creature)}
    />
  );
}

/** Puts the astral self in hand when it leaves the body, ahead of any Servant. */
function TakeUpTraveller(): null {
  const traveller = sustainedSpells(view.value).find(
    ({ caster, hold }) => hold.effect === "astral" && answersFor(caster),
  )?.hold.creature;
  useEffect(() => {
    if (traveller) selection.value = [traveller];
  }, [traveller]);
  return null;
}

export const feature: Feature = {
  slots: {
    actions: [CastTile],
    creature: [CreatureMagick],
    sheet: [MagickSheet],
    cult: [Stock],
    layer: [Spellbook, Laboratory, TakeUpTraveller],
  },
  prompts: [
    { urgency: "now", Content: Petitions },
    { urgency: "tool", Content: Aiming },
  ],
};
