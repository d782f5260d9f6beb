import type * as z from "zod";
import { type EntryBody, GM_ONLY } from "../../engine/chronicle.ts";
import type { View } from "../../engine/game.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import type { CreatureId } from "../../engine/values.ts";
import { isPlayed, streamFor } from "../creatures/secrecy.ts";
import { keepersOf, who } from "../creatures/witnesses.ts";
import type { Facet } from "./facets.ts";
import { changeInfluence, checkInfluence, influenceOffer, outcomeOfRoll } from "./influence.ts";
import { isGmsAlone, useModifiers } from "./modifiers.ts";
import { applyMundane, MUNDANE_OPTIONS } from "./mundane.ts";
import type { RollResolved } from "./news.ts";
import { sumOfBonuses, totalOf } from "./odds.ts";
import type { Roll, RollOption } from "./records.ts";

export interface RollSpec
  extends Pick<Roll, "actor" | "kind" | "deed">,
    Partial<
      Pick<Roll, "about" | "onSelf" | "target" | "stakes" | "bonuses" | "facet" | "options" | "narratable" | "secret">
    > {
  /** The dice wait until the player throws them. */
  readonly called?: boolean;
  /** The roll never waits, even for a player's character. */
  readonly auto?: boolean;
  /** The options to take before the table's own, when the roll does not wait: "twist", or only "triumph:twist". */
  readonly prefer?: readonly string[];
}

/** A6. A Necromancer whom a player owns or borrows, or a ready-made one that the GM plays meanwhile. The rest are NPCs. */
export function choosesForItself(view: View, creature: CreatureId): boolean {
  const profile = view.profiles[creature];
  if (!profile || profile.standing === "gone") return false;
  return profile.readyMade !== null || isPlayed(view, creature);
}

export const optionsOf = (roll: Roll): RollOption[] => roll.options[outcomeOfRoll(roll)] ?? [];

/** The roll whose dice lie on the table for this creature. One that is called but unthrown holds up nothing. */
export function thrownRollOf({ rolls }: View, creature: CreatureId): Roll | undefined {
  for (const id in rolls) if (rolls[id]?.actor === creature && rolls[id].faces.length > 0) return rolls[id];
}

/** For the `plan` of any command that rolls: the last roll is settled, and the Influence is there. */
export function checkRoll(view: View, creature: CreatureId, facet: Facet | null = null): void {
  if (thrownRollOf(view, creature)) refuse(`${view.creatures[creature]?.name}'s last roll still waits for a choice.`);
  if (facet) checkInfluence(view, creature);
}

/** A6. What is taken when nobody is asked. */
export function usualOption(view: View, roll: Roll, prefer: readonly string[] = []): RollOption | null {
  const options = optionsOf(roll);
  if (options.length < 2) return options[0] ?? null;
  const house = view.ruleset.the.rolls;
  const outcome = outcomeOfRoll(roll);
  const isTriumph = outcome === "triumph";
  const tables = {
    mundane: isTriumph ? house.npcMundaneTriumph : house.npcMundaneComplication,
    combat: isTriumph ? house.npcCombatTriumph : house.npcCombatComplication,
    magick: null,
  };
  for (const name of [...prefer, tables[roll.kind]]) {
    const wanted = options.find(({ id }) => name === id || name === `${outcome}:${id}`);
    if (wanted) return wanted;
  }
  return options[0] ?? null;
}

export function tellOfRoll(play: Play, roll: Roll, body: EntryBody): void {
  if (roll.secret) play.tell(body, isGmsAlone(roll) ? GM_ONLY : keepersOf(play.game, roll.actor));
  else play.tell(body);
}

export function resolveRoll(play: Play, roll: Roll, option: RollOption | null): void {
  const outcome = outcomeOfRoll(roll);
  const success = option?.succeeds ?? (outcome === "success" || outcome === "triumph");
  const event: RollResolved = { type: "rollResolved", roll, outcome, option: option?.id ?? null, success };
  play.remove("rolls", roll.id);
  if (roll.kind === "mundane") applyMundane(play, event);
  play.announce(event);
}

/** Stores a thrown roll while there is something to decide, and otherwise ends it. */
export function offerOrResolve(play: Play, roll: Roll): void {
  const options = optionsOf(roll);
  if (options.length > 1 || influenceOffer(play.game, roll)) play.put("rolls", roll);
  else resolveRoll(play, roll, options[0] ?? null);
}

export function throwRoll(play: Play, unthrown: Roll, { auto, prefer }: Pick<RollSpec, "auto" | "prefer"> = {}): void {
  const { actor, kind, facet, deed, about, onSelf, secret } = unthrown;
  const bonuses = [...unthrown.bonuses, ...useModifiers(play, unthrown)];
  if (facet) changeInfluence(play, actor, -1);
  const roller = play.get("creatures", actor);
  const target = unthrown.target && play.game.creatures[unthrown.target];
  const dice = play.roll(2, 6, secret ? "secret" : streamFor(play.game, roller, target));
  const roll = { ...unthrown, bonuses, faces: dice.map((die) => die.face) };
  const asks = !auto && choosesForItself(play.game, actor);
  const option = asks ? null : usualOption(play.game, roll, prefer);
  tellOfRoll(play, roll, {
    kind: "actionRoll",
    actor: who(roller),
    rollKind: kind,
    deed,
    about,
    onSelf,
    dice,
    bonuses,
    total: totalOf(roll.faces, sumOfBonuses(bonuses)),
    outcome: outcomeOfRoll(roll),
    option: option?.id ?? null,
    optionName: option?.name ?? "",
    secret,
    ...(target && { target: who(target) }),
  });
  if (asks) offerOrResolve(play, roll);
  else resolveRoll(play, roll, option);
}

export interface Purpose<Payload> {
  /** The result may be announced before this returns, so write whatever it depends on first. */
  start(play: Play, spec: RollSpec, payload: Payload): void;
  /** For a `react` hook: the result of a roll made for this purpose, or null for any other event. */
  resolved(event: GameEvent): (RollResolved & { payload: Payload }) | null;
}

/** A reason to make an Action roll. Its payload is stored while the roll waits, for the GM and the roller alone. */
export function rollPurpose<Shape extends z.ZodObject>(purpose: string, shape: Shape): Purpose<z.infer<Shape>> {
  return {
    start(play, { called = false, auto, prefer, ...given }, payload) {
      const isMundane = given.kind === "mundane";
      const roll: Roll = {
        id: play.newId("r"),
        purpose,
        payload,
        actor: given.actor,
        kind: given.kind,
        deed: given.deed,
        about: given.about ?? "",
        onSelf: given.onSelf ?? false,
        target: given.target ?? null,
        stakes: given.stakes ?? "",
        bonuses: given.bonuses ?? [],
        faces: [],
        facet: given.facet ?? null,
        options: given.options ?? (isMundane ? MUNDANE_OPTIONS : {}),
        // Influence that came back would tell of a secret roll.
        narratable: !given.secret && (given.narratable ?? (called || !isMundane)),
        secret: given.secret ?? false,
      };
      if (called && !auto && !roll.secret && choosesForItself(play.game, roll.actor)) play.put("rolls", roll);
      else throwRoll(play, roll, { auto, prefer });
    },
    resolved(event) {
      if (event.type !== "rollResolved" || event.roll.purpose !== purpose) return null;
      const { type, roll, outcome, option, success } = event;
      return { type, roll, outcome, option, success, payload: shape.parse(roll.payload) };
    },
  };
}
