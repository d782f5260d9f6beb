import type { Command, Cue } from "../../engine/command.ts";
import type { Game } from "../../engine/game.ts";
import { attempt } from "../../engine/refusal.ts";
import type { CreatureId, SceneId } from "../../engine/values.ts";
import { GM } from "../../engine/viewer.ts";
import { endTurn } from "../combat/fight.ts";
import { actingIn } from "../combat/order.ts";
import { creaturesIn } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { isCaptive } from "../cult/sacrifice.ts";
import { stoneful } from "../magick/pursuits.ts";
import { spendKnowledge } from "../necromancer/growth.ts";
import { influenceOffer, outcomeOfRoll } from "../rolls/influence.ts";
import type { Roll } from "../rolls/records.ts";
import { optionsOf } from "../rolls/roll.ts";
import { playerOf } from "../table/control.ts";
import { sacrificeAtBay, workStoneAtBay } from "./at-bay.ts";
import { escapeOf } from "./escape.ts";
import { gripOn } from "./holds.ts";
import { giveKnowledge, plead, takeKnowledge } from "./knowledge.ts";
import { scenesAtBay } from "./quarry.ts";
import { breakGrip } from "./rescue.ts";
import { roundsLeftIn } from "./rounds.ts";
import { throwToJailer } from "./throw.ts";
import { mayWhisper, whisperFromBeyond } from "./whisper.ts";

const PAUSE_MS = 1600;

const COMMANDS = {
  ...{ breakGrip, endTurn, giveKnowledge, plead, sacrificeAtBay, spendKnowledge },
  ...{ takeKnowledge, throwToJailer, whisperFromBeyond, workStoneAtBay },
};
type Wish = { readonly type: keyof typeof COMMANDS; readonly [field: string]: unknown };

function isAllowed(game: Game, { type, ...args }: Wish): boolean {
  const command: Command = COMMANDS[type];
  const parsed = command.shape.safeParse(args);
  return parsed.success && attempt(() => command.plan(game, parsed.data, GM)).ok;
}

/**
 * What a Necromancer whom nobody plays would like to do, the dearest wish first: escape, stay free, stand by their
 * Ally, and ruin their Rival. Of the others they know only what the table does.
 */
function wishesOf(game: Game, { id: creature }: Creature, scene: SceneId): (Wish | false)[] {
  const way = escapeOf(game, creature);
  const { rival, knowledge = 0 } = game.sheets[creature] ?? {};
  const ally = game.profiles[creature]?.ally;
  const captive = creaturesIn(game, scene).find(isCaptive)?.id;
  const isLast = roundsLeftIn(game, scene) === 1;
  const isHeld = gripOn(game, creature) !== undefined;
  if (!way) return [{ type: "breakGrip", creature }];
  const isFinal = way.by === "essence" || isLast || way.costs <= game.ruleset.the.magick.stonePerWorking;
  const work: Wish =
    way.by === "essence"
      ? { type: "spendKnowledge", creature, on: "essence" }
      : { type: "workStoneAtBay", creature, knowledge: stoneful(game, creature) };
  if (way.lacks === 0) return [isFinal && work, { type: "breakGrip", creature }, work];
  const begging = Object.values(game.pleas).filter(({ id, lacks }) => id !== creature && id !== rival && lacks > 0);
  const isFriend = (id: CreatureId): boolean => id === ally || game.profiles[id]?.ally === creature;
  // They part with it for a player's friend or an Ally nearer to escape, and in the last round for anyone whom it would save.
  const heir =
    begging.find(({ id }) => isFriend(id) && playerOf(game, id)) ??
    begging.find(({ id, lacks }) => (isLast && lacks <= knowledge) || (id === ally && lacks < way.lacks));
  return [
    { type: "plead", creature },
    { type: "takeKnowledge", creature, target: rival },
    isHeld && { type: "throwToJailer", creature, target: rival },
    !!heir && { type: "giveKnowledge", creature, target: heir.id, knowledge: Math.min(knowledge, heir.lacks) },
    { type: "breakGrip", creature },
    { type: "breakGrip", creature, target: ally },
    isLast && { type: "sacrificeAtBay", creature, captive },
  ];
}

function answerTo(game: Game, roll: Roll): Cue["intent"] {
  if (roll.faces.length === 0) return { type: "throwCalledRoll", roll: roll.id };
  if (influenceOffer(game, roll) && outcomeOfRoll(roll) !== "success")
    return { type: "spendInfluence", roll: roll.id, facet: "motivation" };
  return { type: "settleRoll", roll: roll.id, option: optionsOf(roll).find(({ succeeds }) => succeeds)?.id ?? null };
}

const whispersOf = (game: Game, creature: CreatureId): Wish[] => [
  { type: "whisperFromBeyond", creature, target: game.profiles[creature]?.ally, helps: true },
  { type: "whisperFromBeyond", creature, target: game.sheets[creature]?.rival, helps: false },
];

function deedIn(game: Game, scene: SceneId): Cue["intent"] | undefined {
  const rolls = Object.values(game.rolls).filter(({ actor }) => game.combatants[actor]?.scene === scene);
  const own = rolls.find(({ actor }) => !playerOf(game, actor));
  if (own) return answerTo(game, own);
  const [acting] = actingIn(game, scene);
  if (!acting || !game.profiles[acting.id] || playerOf(game, acting.id) || rolls.some(({ faces }) => faces.length > 0))
    return;
  const end: Wish = { type: "endTurn", scene, turn: game.turns[scene]?.key };
  return [...wishesOf(game, acting, scene), end].filter((it) => it !== false).find((it) => isAllowed(game, it));
}

/** G1. With no GM, those of a last stand whom nobody plays take their own turns, and whisper once they are taken. */
export function cueCompanions(game: Game): Cue[] {
  const whisper = Object.values(game.fates)
    .flatMap(({ id }) => (mayWhisper(game, id) && !playerOf(game, id) ? whispersOf(game, id) : []))
    .find((it) => isAllowed(game, it));
  const intents = [whisper, ...scenesAtBay(game).map((scene) => deedIn(game, scene))];
  return intents.flatMap((intent) => (intent ? { afterMs: PAUSE_MS, intent } : []));
}
