import type { Game, View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import type { CreatureId, SceneId } from "../../engine/values.ts";
import { isInPlay } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { witnessesOf } from "../creatures/witnesses.ts";
import { thrownRollOf } from "../rolls/roll.ts";
import { ownerOf } from "../table/control.ts";
import { rankOf, rollInitiatives, rollQuietly, tellRolled } from "./initiative.ts";
import { combatantsIn, currentSlot, isActing, isFighting, slotsOf, takesTurns, without, yetToRoll } from "./order.ts";
import type { Combatant, Slot, Turn } from "./records.ts";
import { closeTurn, nextTurn } from "./turns.ts";

const newcomer = (id: CreatureId, scene: SceneId): Combatant => ({
  id,
  scene,
  initiative: null,
  actedIn: 0,
  feet: 0,
  major: 0,
  minor: 0,
  staggered: false,
  influenced: false,
});

function enlist(play: Play, scene: SceneId, groups: readonly CreatureId[][]): Slot[] {
  const creatures = groups.flat();
  removeCombatants(play, creatures);
  play.put("combatants", ...creatures.map((id) => newcomer(id, scene)));
  mendArmor(play, creatures);
  return groups.map((members) => ({ id: play.newId("slot"), members }));
}

/** Puts the order as rolled and starts the first round. The sort is stable, so other ties keep their order of entry. */
function beginFirstRound(play: Play, scene: SceneId): void {
  const ranked = slotsOf(play.game, scene).map((slot) => ({ slot, rank: rankOf(play.game, slot) }));
  const slots = ranked.sort((a, b) => b.rank - a.rank || 0).map(({ slot }) => slot);
  play.patch("encounters", scene, { slots });
  nextTurn(play, scene);
}

export interface Muster {
  /** "ask" waits for the players to roll their own initiative, "roll" rolls for all, and "set" keeps the order given. */
  readonly initiative?: "ask" | "roll" | "set";
  /** Creatures of one kind and side share a slot. */
  readonly grouped?: boolean;
  /** The initiative of those who need not roll for it. */
  readonly given?: ReadonlyMap<CreatureId, number>;
}

const kindOf = ({ id, kind, side, nature, master }: Creature): string =>
  nature === "necromancer" ? id : `${kind} ${side} ${master}`;

function groupsOf(creatures: readonly Creature[], grouped: boolean): CreatureId[][] {
  if (!grouped) return creatures.map(({ id }) => [id]);
  const groups = new Map<string, CreatureId[]>();
  for (const it of creatures) groups.set(kindOf(it), [...(groups.get(kindOf(it)) ?? []), it.id]);
  return [...groups.values()];
}

function mendArmor(play: Play, creatures: readonly CreatureId[]): void {
  const present = creatures.flatMap((id) => play.game.creatures[id] ?? []);
  play.patchEach("creatures", present, () => ({ blocksUsed: 0 }));
}

/** Takes the place of any fight that the scene has. */
export function startEncounter(
  play: Play,
  scene: SceneId,
  creatures: readonly CreatureId[],
  muster: Muster = {},
): void {
  const { initiative = "roll", grouped = false, given } = muster;
  endEncounter(play, scene);
  const groups = groupsOf(
    creatures.map((id) => play.get("creatures", id)),
    grouped,
  );
  const slots = enlist(play, scene, groups);
  for (const [id, initiative] of given ?? []) play.patch("combatants", id, { initiative });
  play.put("encounters", { id: scene, slots, grouped });
  play.put("turns", { id: scene, round: 0, key: play.newId("t"), slot: null, waived: false, since: null });
  play.tell({ kind: "fightBegan" }, witnessesOf(play.game, scene));
  play.announce({ type: "encounterStarted", scene });
  const isAsked = (id: CreatureId): boolean =>
    initiative === "ask" && ownerOf(play.game, id) !== undefined && takesTurns(play.game, id);
  if (initiative !== "set")
    rollInitiatives(
      play,
      scene,
      groups.filter((members) => !members.some((id) => isAsked(id) || given?.has(id))),
    );
  if (initiative === "set" || yetToRoll(play.game, scene).length === 0) beginFirstRound(play, scene);
}

/** No turn of this round is over, and whoever has the first has yet to use a Major Action. */
function hasRoundJustBegun(view: View, scene: SceneId): boolean {
  const round = view.turns[scene]?.round ?? 0;
  const isUntouched = (id: CreatureId): boolean => {
    const { major = 0, actedIn = 0 } = view.combatants[id] ?? {};
    return isActing(view, id) ? major > 0 : actedIn < round;
  };
  return round > 1 && combatantsIn(view, scene).every(isUntouched);
}

/** Does nothing where there is no fight. */
export function endEncounter(play: Play, scene: SceneId): void {
  if (!play.game.turns[scene]) return;
  const unfought = Number(hasRoundJustBegun(play.game, scene));
  closeTurn(play, scene);
  const rounds = play.game.turns[scene]?.round;
  if (rounds === undefined) return;
  const creatures = combatantsIn(play.game, scene);
  play.remove("encounters", scene);
  play.remove("turns", scene);
  play.remove("combatants", ...creatures);
  mendArmor(play, creatures);
  play.tell({ kind: "fightEnded", rounds: rounds - unfought }, witnessesOf(play.game, scene));
  play.announce({ type: "encounterEnded", scene, creatures, rounds });
}

/** Puts each group in the slot that its kind shares, and returns those that have none. */
function joinKin(
  play: Play,
  { id: scene, round, slot: acting }: Turn,
  groups: readonly CreatureId[][],
): CreatureId[][] {
  const kindAt = (id: CreatureId): string | undefined => play.game.creatures[id] && kindOf(play.get("creatures", id));
  return groups.filter((group) => {
    const { slots, grouped } = play.get("encounters", scene);
    const kind = kindAt(group[0] as CreatureId);
    const index = slots.findIndex(
      ({ members }) => (grouped || members.length > 1) && members.every((id) => kindAt(id) === kind),
    );
    const kin = slots[index];
    if (!kin) return true;
    const { initiative, actedIn } = play.get("combatants", kin.members[0] as CreatureId);
    const isGoneBy = actedIn === round || index <= slots.findIndex(({ id }) => id === acting);
    enlist(play, scene, [group]);
    changeCombatants(play, group, { initiative, actedIn: isGoneBy ? round : 0 });
    play.patch("encounters", scene, { slots: slots.with(index, { ...kin, members: [...kin.members, ...group] }) });
    return false;
  });
}

function changeCombatants(play: Play, ids: readonly CreatureId[], fields: Partial<Combatant>): void {
  const combatants = ids.map((id) => play.get("combatants", id));
  play.patchEach("combatants", combatants, () => fields);
}

/**
 * Brings creatures, one after another, into a scene's fight if there is one: each right after `after`, or else in the
 * slot that its kind shares, or else where its roll puts it.
 * If that place has gone by, its first turn comes next round.
 */
export function addCombatants(
  play: Play,
  scene: SceneId | null,
  creatures: readonly CreatureId[],
  after: CreatureId | null = null,
): void {
  const turn = scene && play.game.turns[scene];
  if (!turn) return;
  const joining = creatures
    .map((id) => play.get("creatures", id))
    .filter((it) => play.game.combatants[it.id]?.scene !== scene && isInPlay(it));
  const alike = groupsOf(joining, !after && play.get("encounters", scene).grouped);
  const groups = after ? alike : joinKin(play, turn, alike);
  if (groups.length === 0) return;
  const added = enlist(play, scene, groups);
  const slots = slotsOf(play.game, scene).slice();
  const leader = slots.findIndex(({ members }) => after !== null && members.includes(after));
  if (after && leader >= 0)
    changeCombatants(play, groups.flat(), { initiative: play.get("combatants", after).initiative });
  else {
    const witnesses = witnessesOf(play.game, scene);
    for (const rolled of rollQuietly(play, groups)) tellRolled(play, witnesses, [rolled]);
  }
  const ranks = slots.map((slot) => rankOf(play.game, slot));
  for (const slot of added) {
    const rank = rankOf(play.game, slot);
    const index = 1 + (leader >= 0 ? leader : ranks.findLastIndex((it) => it >= rank));
    slots.splice(index, 0, slot);
    ranks.splice(index, 0, rank);
  }
  play.patch("encounters", scene, { slots });
  const goneBy = new Set(slots.slice(0, 1 + slots.findIndex(({ id }) => id === turn.slot)));
  const late = added.filter((slot) => goneBy.has(slot)).flatMap(({ members }) => members);
  changeCombatants(play, late, { actedIn: turn.round });
}

export const addCombatant = (play: Play, id: CreatureId, after: CreatureId | null = null): void =>
  addCombatants(play, play.get("creatures", id).scene, [id], after);

/** If one of them was acting alone, the next turn starts when the command settles. */
export function removeCombatants(play: Play, creatures: readonly CreatureId[]): void {
  const leaving = [...new Set(creatures)].filter((id) => isFighting(play.game, id));
  if (leaving.length === 0) return;
  for (const scene of new Set(leaving.map((id) => play.get("combatants", id).scene))) {
    play.patch("encounters", scene, { slots: without(slotsOf(play.game, scene), leaving) });
  }
  play.remove("combatants", ...leaving);
  for (const creature of leaving) play.announce({ type: "leftFight", creature });
}

function settleMembers(play: Play, scene: SceneId, before: Game): void {
  const { creatures } = play.game;
  const isOut = (creature?: Creature): boolean => !creature || !isInPlay(creature) || creature.scene !== scene;
  const out = combatantsIn(play.game, scene).filter((id) => isOut(creatures[id]));
  if (out.length > 0) removeCombatants(play, out);
  for (const id of Object.keys(play.game.profiles) as CreatureId[]) {
    const hasArrived = play.game.creatures[id]?.scene === scene && before.creatures[id]?.scene !== scene;
    if (hasArrived && before.turns[scene]) addCombatant(play, id);
  }
}

/** Brings a fight up to date with who has died, left, arrived, rolled or gone away. */
export function settleEncounter(play: Play, scene: SceneId, before: Game): void {
  if (!play.game.scenes[scene]) endEncounter(play, scene);
  if (play.game.creatures !== before.creatures || play.game.encounters !== before.encounters) {
    settleMembers(play, scene, before);
  }
  const turn = play.game.turns[scene];
  if (turn?.round === 0) {
    const waited = yetToRoll(play.game, scene);
    if (waited.some((id) => takesTurns(play.game, id))) return;
    rollInitiatives(
      play,
      scene,
      waited.map((id) => [id]),
    );
    beginFirstRound(play, scene);
  } else if (turn?.slot) {
    const members = currentSlot(play.game, scene)?.members ?? [];
    if (!members.some((id) => takesTurns(play.game, id) || thrownRollOf(play.game, id))) nextTurn(play, scene);
  }
}
