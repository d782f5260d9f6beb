import * as z from "zod";
import { GM_ONLY } from "../../engine/chronicle.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { type Answer, question } from "../../engine/question.ts";
import { type Cell, type CreatureId, cell, creatureId, line, type SceneId, sceneId } from "../../engine/values.ts";
import { FOG } from "../../map/model.ts";
import { isInPlay } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { fogAt } from "../creatures/seen.ts";
import { witnessesOf } from "../creatures/witnesses.ts";
import { type Aim, type Area, caughtIn, cellsOf, originOf } from "./area.ts";
import type { Effect, EffectKind, EffectOf } from "./effect.ts";

/** What set some effects off. The chronicle gives a `secret` one's name to the GM alone. */
const cause = z.object({
  kind: z.enum(["ability", "spell", "item", "disaster", "trigger", "haunting", "gm"]),
  name: line(120),
  secret: z.boolean().default(false),
});

export const occasion = z.object({
  cause,
  scene: sceneId.nullable(),
  source: creatureId.nullable(),
  /** Where pushes lead from, creatures are brought to, and doors and lights are near. By default, the source's cell. */
  origin: cell.nullable(),
  targets: z.array(creatureId),
});

export interface Occasion {
  readonly cause: z.input<typeof cause>;
  readonly scene: SceneId | null;
  readonly source?: CreatureId | null;
  readonly origin?: Cell | null;
  readonly targets: readonly CreatureId[];
}

/** What a rule is given, all of it as the game stands now. */
export interface Landing {
  readonly occasion: z.infer<typeof occasion>;
  readonly scene: SceneId | null;
  /** It may be dead. */
  readonly source: Creature | undefined;
  readonly origin: Cell;
  /** Those whom this effect falls on, and who are still in play. */
  readonly on: readonly Creature[];
  /** The cause's name as anyone may read it: empty if it is secret. */
  readonly because: string;
}

type Rule<Kind extends EffectKind> = (play: Play, effect: EffectOf<Kind>, landing: Landing) => void;

const rules = new Map<EffectKind, Rule<EffectKind>>();

/** The rule of one kind, for its subject's `hooks.answers`. It never refuses: where it cannot apply, it does nothing. */
export const effectRule = <Kind extends EffectKind>(kind: Kind, rule: Rule<Kind>): Answer => ({
  register: () => void rules.set(kind, rule as unknown as Rule<EffectKind>),
});

export const hasRule = (kind: EffectKind): boolean => rules.has(kind);

/** How many lists of effects may set each other off in a row. */
export const MAX_CHAIN = 8;
/** For one command. A list costs `LIST_COST`, and one more for each effect on each target. */
const BUDGET = 4000;
const LIST_COST = 20;

const newChain = () => ({ depth: 0, spent: 0, isCut: false });

function landingOf(view: View, given: Landing["occasion"], { on }: Effect): Landing {
  const source = (given.source && view.creatures[given.source]) || undefined;
  const ids = on === "source" ? (source ? [source.id] : []) : given.targets;
  const present = ids.flatMap((id) => view.creatures[id] ?? []).filter(isInPlay);
  const { x, y } = given.origin ?? source ?? present[0] ?? { x: 0, y: 0 };
  const because = given.cause.secret ? "" : given.cause.name;
  return { occasion: given, scene: given.scene, source, origin: { x, y }, on: present, because };
}

/** Whether a subject has put the `rest` of a list by, to run it later. `last` is the effect that has just run. */
export const putsBy = question<
  [play: Play, rest: readonly Effect[], occasion: Landing["occasion"], last: Effect | undefined],
  true
>();

/** Runs a list whole, whatever is left of the budget. */
export function applyEffects(play: Play, effects: readonly Effect[], given: Landing["occasion"]): void {
  if (given.scene && !play.game.scenes[given.scene]) return;
  play.local(newChain).spent += LIST_COST + effects.length * given.targets.length;
  for (const [index, effect] of effects.entries()) {
    if (putsBy.ask(play, effects.slice(index), given, effects[index - 1])) return;
    rules.get(effect.kind)?.(play, effect, landingOf(play.game, given, effect));
  }
}

/** Whether a list could run now. The first time in a command that it could not, the GM is told. */
export function mayGoOn(play: Play, name: string): boolean {
  const chain = play.local(newChain);
  if (chain.depth < MAX_CHAIN && chain.spent < BUDGET) return true;
  if (!chain.isCut) play.tell({ kind: "chainCut", name }, GM_ONLY);
  chain.isCut = true;
  return false;
}

/** E1. Carries out effects in order. A list runs whole, or not at all once the chain has gone too far: then false. */
export function runEffects(play: Play, effects: readonly Effect[], given: Occasion): boolean {
  const { scene, source = null, origin } = given;
  const { kind, name, secret = false } = given.cause;
  const chain = play.local(newChain);
  if (!mayGoOn(play, name)) return false;
  if (secret && effects.length > 0) play.tell({ kind: "secretCause", name }, GM_ONLY);
  const place = { scene, origin: origin ? { x: origin.x, y: origin.y } : null };
  chain.depth++;
  applyEffects(play, effects, {
    cause: { kind, name, secret },
    ...place,
    source,
    targets: [...new Set(given.targets)],
  });
  chain.depth--;
  return true;
}

/** All of an occasion but its cause, for effects that fall on an area. */
export const fallingOn = (view: View, area: Area, aim: Aim): Omit<Occasion, "cause"> => ({
  scene: aim.scene,
  source: aim.source,
  origin: originOf(area, aim),
  targets: caughtIn(view, area, aim).map(({ id }) => id),
});

/** Makes a burst, a cone or a line flare on the board, as far as the party can see it. */
export function showArea(play: Play, area: Area, aim: Aim): void {
  const cells = cellsOf(play.game, area, aim).filter((it) => fogAt(play.game, aim.scene, it) === FOG.inSight);
  const isWide = area.shape !== "self" && area.shape !== "one";
  if (isWide && cells.length > 0)
    play.tell({ kind: "areaStruck", quiet: true, cells }, witnessesOf(play.game, aim.scene));
}
