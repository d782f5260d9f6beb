import { type Audience, EVERYONE } from "../../engine/chronicle.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import type { CreatureId } from "../../engine/values.ts";
import { byName, creaturesAtLarge, isInPlay } from "../creatures/condition.ts";
import { type Creature, isHuman } from "../creatures/records.ts";
import { openName } from "../creatures/secrecy.ts";
import { removeCreature } from "../creatures/spawn.ts";
import { keepersOf } from "../creatures/witnesses.ts";
import type { Relationship } from "../necromancer/records.ts";
import { changeScore } from "../necromancer/scores.ts";
import { killPerson } from "../people/custody.ts";
import { learnOf } from "../people/fates.ts";
import { dearOne } from "../people/kin.ts";
import { playerSeats } from "../table/control.ts";
import { now, today } from "../time/calendar.ts";
import { confide, makeKnown } from "./beliefs.ts";

export interface Sacrifice {
  readonly by: CreatureId;
  /** Everyone who takes part, `by` among them. */
  readonly party: readonly CreatureId[];
  readonly victim: { readonly name: string; readonly creature: CreatureId | null };
  readonly relationship: ({ readonly owner: CreatureId } & Pick<Relationship, "id" | "name">) | null;
  readonly concealed: boolean;
}

export const isCaptive = (creature: Creature): boolean => creature.bound && isInPlay(creature) && isHuman(creature);

export const captivesOf = (view: View): Creature[] => creaturesAtLarge(view).filter(isCaptive).sort(byName);

/** K3 to K6. What the Ghouls teach one member of the party. */
export function rewardOf(view: View, member: CreatureId, by: CreatureId, isRelationship: boolean): number {
  const { starving, pontiff } = view.cult.the;
  if (starving) return 0;
  const house = view.ruleset.the.cult;
  const lesson = isRelationship && member === by ? house.relationshipReward : house.sacrificeReward;
  const isFavoured = view.warren.the.childe === member && (!isRelationship || member === by);
  return (lesson + (pontiff === member ? house.pontiffBonus : 0)) * (isFavoured ? 2 : 1);
}

/** H1. The captive, the Relationship, or someone at large whom the victim's name names. */
function personOf(view: View, { victim, relationship }: Sacrifice): string | null {
  if (victim.creature) return view.creatures[victim.creature]?.person ?? null;
  if (relationship) return dearOne(view, relationship.owner, relationship.id)?.id ?? null;
  return Object.values(view.people).find(({ name, fate }) => name === victim.name && fate !== "dead")?.id ?? null;
}

/** Only those who are told of it learn that the person is dead. */
export function mourn(play: Play, person: string | null, told: "everyone" | readonly CreatureId[]): void {
  if (!person) return;
  killPerson(play, person);
  learnOf(play, person, told);
}

/** A Necromancer keeps their sheet. Of anyone else nothing is left. */
export function devour(play: Play, id: CreatureId): void {
  if (play.game.profiles[id]) {
    play.patch("creatures", id, { state: "gone", bound: false, carrier: null });
    play.announce({ type: "leftPlay", creature: id });
  } else removeCreature(play, id);
}

function bereave(play: Play, { relationship, concealed, party }: Sacrifice): void {
  if (!relationship) return;
  const { owner, id } = relationship;
  if (concealed && !party.includes(owner)) {
    play.edit("warren", "the", (warren) => void warren.missing.push(relationship));
  } else {
    play.patch("sheets", owner, {
      relationships: play.get("sheets", owner).relationships.filter((it) => it.id !== id),
    });
  }
}

/** Carries a sacrifice out. Whether it may be made is the caller's to check. */
export function sacrifice(play: Play, made: Sacrifice): void {
  const { by, party, victim, relationship, concealed } = made;
  const before = play.game;
  const nameOf = (id: CreatureId): string => openName(before, id);
  const name = victim.creature ? nameOf(victim.creature) : victim.name;
  const audience: Audience = concealed ? [...new Set(party.flatMap((id) => keepersOf(before, id)))] : EVERYONE;
  play.tell(
    {
      kind: "sacrificed",
      by: nameOf(by),
      helpers: party.filter((id) => id !== by).map(nameOf),
      victim: name,
      bereaved: relationship && nameOf(relationship.owner),
      concealed,
      taught: !before.cult.the.starving,
    },
    audience,
  );
  const fact = { weekFrom: now(before), fedOn: today(before), ...(relationship && { childe: by }) };
  const told = playerSeats(before).flatMap(({ id }) => (audience.includes(id) ? id : []));
  if (concealed) confide(play, fact, told);
  else makeKnown(play, fact);
  bereave(play, made);
  if (victim.creature) devour(play, victim.creature);
  const person = personOf(before, made);
  mourn(play, person, concealed ? party : "everyone");
  for (const id of party)
    changeScore(play, id, "knowledge", rewardOf(before, id, by, relationship !== null), "sacrifice");
  play.announce({ type: "sacrificed", by, party, victim: name, person, bereaved: relationship?.owner, concealed });
}
