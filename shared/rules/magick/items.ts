import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { creatureId, idShape } from "../../engine/values.ts";
import type { Sender } from "../../engine/viewer.ts";
import { checkAction, checkTurnKey, spendAction } from "../combat/actions.ts";
import { checkCanTouch } from "../combat/attack.ts";
import { closeIn, planApproach } from "../combat/reach.ts";
import { findCreature } from "../creatures/find.ts";
import type { Creature } from "../creatures/records.ts";
import { keepersOf, who } from "../creatures/witnesses.ts";
import { findLivingMember, findPapers } from "../necromancer/papers.ts";
import { checkUse, yieldsRemains } from "./aim.ts";
import { useUpCorpse } from "./bodies.ts";
import { beginMagick, tellThwarted } from "./complete.ts";
import { EFFECT_RULES } from "./effects.ts";
import { artOf, editArt, investEssence, releaseEssence, takeItem } from "./essence.ts";
import { type Item, MAX_ITEMS, MAX_STOCK } from "./records.ts";
import { spellArguments } from "./spell.ts";
import { sustainedSpells } from "./sustain.ts";
import { workEffect } from "./work.ts";

const owned = z.object({ creature: creatureId, item: idShape });

function findItem(view: View, sender: Sender, args: z.infer<typeof owned>): { user: Creature; item: Item } {
  const user = findPapers(view, sender, args.creature).creature;
  const item = artOf(view, user.id).items.find(({ id }) => id === args.item);
  checkCanTouch(user);
  return { user, item: item ?? refuse(`${user.name} no longer has that.`) };
}

/** M6. No roll and no Depravity. A sustained effect goes on holding the Essence that its item held. */
export const useItem = command({
  shape: owned.extend(spellArguments.pick({ target: true, text: true, turn: true }).shape),
  by: "seated",
  plan(view, { target, text, turn, ...args }, sender) {
    const { user, item } = findItem(view, sender, args);
    const use = { effect: item.effect, target, text };
    checkTurnKey(view, user.id, turn);
    checkAction(view, user, "major");
    checkUse(view, user, use);
    return { user, item, use };
  },
  apply(play, { user, item, use }) {
    if (!beginMagick(play, user, use, null)) return;
    const { effect, strength, kind } = item;
    const { sustained } = EFFECT_RULES[effect];
    const source = sustainedSpells(play.game).find(({ hold }) => hold.id === item.id);
    const keeper = source?.caster ?? user.id;
    takeItem(play, user.id, item.id);
    releaseEssence(play, keeper, ({ id }) => id === item.id);
    const upkeep = workEffect(play, user.id, { ...use, strength, stored: null }, kind);
    if (sustained)
      investEssence(play, keeper, {
        source: "spell",
        essence: source?.hold.essence ?? 0,
        until: "ended",
        effect,
        ...upkeep,
      });
  },
  label: ({ user, item }) => `${user.name}'s ${item.name || "item"}`,
});

export const giveItem = command({
  shape: owned.extend({ to: creatureId }),
  by: "seated",
  plan(view, { to, ...args }, sender) {
    const { user, item } = findItem(view, sender, args);
    const receiver = findCreature(view, findLivingMember(view, to).id);
    if (to === user.id) refuse(`${user.name} has it already.`);
    checkAction(view, user, "minor");
    checkCanTouch(receiver);
    return { user, item, receiver, steps: planApproach(view, user, receiver) };
  },
  apply(play, { user, item, receiver, steps }) {
    if (!closeIn(play, user.id, receiver.id, steps)) return;
    // The giver's view does not hold what the receiver carries, so this cannot be a refusal.
    if (artOf(play.game, receiver.id).items.length >= MAX_ITEMS) {
      tellThwarted(play, user.id, `${receiver.name} cannot carry any more.`);
      return;
    }
    spendAction(play, user.id, "minor");
    takeItem(play, user.id, item.id);
    editArt(play, receiver.id, (art) => void art.items.push(item));
    const readers = new Set([user, receiver].flatMap(({ id }) => keepersOf(play.game, id)));
    play.tell(
      {
        kind: "itemGiven",
        actor: who(user),
        target: who(receiver),
        name: item.name,
        item: { kind: item.kind, effect: item.effect },
      },
      [...readers],
    );
  },
  label: ({ item }) => `handing over ${item.name || "an item"}`,
});

/** M11. */
export const gatherRemains = command({
  shape: z.object({ creature: creatureId, corpse: creatureId }),
  by: "seated",
  plan(view, args, sender) {
    const gatherer = findPapers(view, sender, args.creature).creature;
    const corpse = findCreature(view, args.corpse);
    if (!yieldsRemains(corpse)) refuse("Remains come only from a human corpse.");
    checkAction(view, gatherer, "major");
    checkCanTouch(gatherer);
    return { gatherer, corpse, steps: planApproach(view, gatherer, corpse) };
  },
  apply(play, { gatherer, corpse, steps }) {
    if (!closeIn(play, gatherer.id, corpse.id, steps)) return;
    const remains = Math.min(MAX_STOCK, play.game.stock.the.remains + play.game.ruleset.the.magick.remainsPerCorpse);
    spendAction(play, gatherer.id, "major");
    play.tell({ kind: "remainsGathered", actor: who(gatherer), target: who(corpse), remains });
    useUpCorpse(play, corpse.id);
    play.patch("stock", "the", { remains });
  },
  label: ({ corpse }) => `gathering ${corpse.name}'s remains`,
});

export const discardItem = command({
  shape: z.object({ creature: creatureId, item: idShape }),
  by: "seated",
  plan(view, { creature, item: id }, sender) {
    const { name } = findPapers(view, sender, creature).creature;
    const item = artOf(view, creature).items.find((it) => it.id === id) ?? refuse(`${name} no longer has that.`);
    return { creature, item };
  },
  apply(play, { creature, item }) {
    takeItem(play, creature, item.id);
    for (const { id } of Object.values(play.game.arts)) releaseEssence(play, id, (hold) => hold.id === item.id);
  },
  label: ({ item }) => `discarding ${item.name || "an item"}`,
});
