import type { Play } from "../../engine/play.ts";
import type { CreatureId } from "../../engine/values.ts";
import { addCombatant } from "../combat/encounter.ts";
import type { Creature } from "../creatures/records.ts";
import { openName } from "../creatures/secrecy.ts";
import { who } from "../creatures/witnesses.ts";
import { effectsOf, MAX_AMOUNT } from "../effects/effect.ts";
import { runEffects } from "../effects/run.ts";
import type { Use } from "./aim.ts";
import { cellBeside, spawnFollower, useUpCorpse } from "./bodies.ts";
import { amountOf, EFFECT_RULES } from "./effects.ts";
import { editArt } from "./essence.ts";
import type { Means } from "./news.ts";
import { type Effect, type Hold, MAX_STRENGTH, type Storable } from "./records.ts";
import { newlyReturned } from "./returned.ts";
import { summonSpirit } from "./spirits.ts";

/** What a sustained effect leaves for its hold to keep up. */
export type Upkeep = Partial<Pick<Hold, "id" | "name" | "creature" | "blocks">>;

/** A use of an effect, with the Essence that is in it. */
interface Charge extends Use {
  readonly strength: number;
  readonly stored: Storable | null;
}

interface Spellwork {
  readonly play: Play;
  readonly caster: Creature;
  readonly charge: Charge;
  readonly amount: number;
  target(): Creature;
  /** Writes the entry that the board acts out, so it comes before those of what the effect does. */
  show(target?: Creature): void;
}

const clip = (text: string, most: number): string => text.slice(0, most).toWellFormed().trim();

/** Its own entry names the spell, so those of its effect need not. */
function fallOnTarget({ play, caster, charge, amount, target, show }: Spellwork): void {
  const does = EFFECT_RULES[charge.effect].does?.(Math.min(MAX_AMOUNT, amount), play.game.ruleset.the.magick);
  const occasion = { scene: caster.scene, source: caster.id, targets: [target().id] };
  show(target());
  if (does && amount > 0) runEffects(play, effectsOf(does), { ...occasion, cause: { kind: "spell", name: "" } });
}

/** M9, N6. */
function resurrect(play: Play, corpse: Creature): Creature {
  const { resurrectLoss, resurrectPercent } = play.game.ruleset.the.magick;
  const maxEndurance = Math.max(1, corpse.maxEndurance - (play.game.profiles[corpse.id] ? resurrectLoss : 0));
  const endurance = Math.ceil((maxEndurance * resurrectPercent) / 100);
  // Lifted off the map first, so that its own cell counts as free.
  play.patch("creatures", corpse.id, { scene: null });
  const place = { ...cellBeside(play, corpse), scene: corpse.scene, carrier: null };
  const risen = play.patch("creatures", corpse.id, { ...place, state: "up", endurance, maxEndurance });
  play.put("returned", newlyReturned(risen.id, "resurrected"));
  addCombatant(play, risen.id);
  return risen;
}

const HOW_IT_WORKS: Record<Effect, (spellwork: Spellwork) => unknown> = {
  wither: fallOnTarget,
  mend: fallOnTarget,
  dread: fallOnTarget,
  ward(spellwork): Upkeep {
    const { id, wards } = spellwork.target();
    fallOnTarget(spellwork);
    return { name: openName(spellwork.play.game, id), creature: id, blocks: spellwork.target().wards - wards };
  },
  servant({ play, caster, amount, target, show }): Upkeep {
    const corpse = target();
    useUpCorpse(play, corpse.id);
    const servant = spawnFollower(play, "servant", caster, cellBeside(play, corpse), { maxEndurance: amount });
    show(servant);
    return { name: servant.name, creature: servant.id };
  },
  divination({ play, caster, charge: { text }, show }) {
    const question = { kind: "question", caster: caster.id, name: "", text } as const;
    play.put("petitions", { id: play.newId("q"), ...question, target: null, terms: null, spell: null, answer: null });
    show();
  },
  enchant({ play, caster, charge: { stored, strength, text }, show }): Upkeep {
    const effect = stored as Storable;
    const [id, name] = [play.newId("h"), clip(text, 60)];
    const item = { id, kind: "enchanted", name, effect, strength: Math.min(MAX_STRENGTH, strength) } as const;
    editArt(play, caster.id, (art) => void art.items.push(item));
    show();
    return { id, name };
  },
  astral({ play, caster, show }): Upkeep {
    const { id, name, icon, face, portrait, maxEndurance, light } = caster;
    const likeness = { name: `${clip(name, 31)} (astral)`, icon, face, portrait, maxEndurance, light };
    const self = spawnFollower(play, "spirit", caster, caster, { ...likeness, nature: "astral" });
    play.patch("creatures", id, { entranced: true });
    show();
    return { creature: self.id };
  },
  summon({ play, caster, charge: { strength, target, text }, show }) {
    const spirit = summonSpirit(play, caster, strength, target, clip(text, 40));
    show(spirit);
    play.announce({ type: "spiritSummoned", spirit: spirit.id, caster: caster.id });
  },
  resurrect({ play, caster, target, show }) {
    const risen = resurrect(play, target());
    show(risen);
    play.announce({ type: "resurrected", creature: risen.id, caster: caster.id });
  },
};

/** The one implementation of each listed effect. The caller has checked the target and pays the price. */
export function workEffect(play: Play, casterId: CreatureId, charge: Charge, by: Means): Upkeep {
  const { effect, strength } = charge;
  const caster = play.get("creatures", casterId);
  const amount = amountOf(play.game.ruleset.the.magick, effect, strength);
  const target = (): Creature => play.get("creatures", charge.target as CreatureId);
  const show = (on?: Creature): void =>
    play.tell({ kind: "spellCast", actor: who(caster), ...(on && { target: who(on) }), effect, amount, by, name: "" });
  return (
    (HOW_IT_WORKS[effect]({ play, caster, charge, amount: amount ?? 0, target, show }) as Upkeep | undefined) ?? {}
  );
}
