import { ofScene } from "../../shared/engine/collection.ts";
import type { Game } from "../../shared/engine/game.ts";
import { latest } from "../../shared/engine/latest.ts";
import { isJoined, scenePart } from "../../shared/engine/per-scene.ts";
import type { CreatureId, SceneId } from "../../shared/engine/values.ts";
import { creaturesAtLarge, everyCreature } from "../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../shared/rules/creatures/records.ts";
import { isOfParty, isSeen, played, type Surroundings } from "../../shared/rules/creatures/seen.ts";
import { controls } from "../../shared/rules/table/control.ts";
import type { ViewContext } from "./policy.ts";

/** The creatures in a viewer's view. Whatever is stored about a creature goes no further than it does. */
export interface Known {
  readonly creatures: Readonly<Record<CreatureId, Creature>>;
  /** The same object for as long as it holds the same. */
  readonly ids: ReadonlySet<CreatureId>;
  /** Those of them that point at a master or a carrier. */
  readonly followers: readonly Creature[];
}

/** `whole` is the collection that the list is all of, if there is one. */
function knownFrom(list: readonly Creature[], last?: Known["ids"], whole?: Known["creatures"]): Known {
  const creatures: Record<CreatureId, Creature> = whole ?? {};
  if (!whole) for (const creature of list) creatures[creature.id] = creature;
  const isSame = last?.size === list.length && list.every(({ id }) => last.has(id));
  const ids = isSame ? last : new Set(list.map(({ id }) => id));
  return { creatures, ids, followers: list.filter(({ carrier, master }) => carrier || master) };
}

/** At least those in a scene, and those of the party. */
function candidatesFor(around: Surroundings, scene: SceneId | null): readonly Creature[] {
  const { creatures, seats } = around;
  if (!isJoined(creatures)) return everyCreature(around);
  const own = [...played(seats)].flatMap((id) => creatures[id] ?? []);
  return [...new Set([...creaturesAtLarge(around), ...own, ...(scene ? ofScene(creatures, scene) : [])])];
}

const NOWHERE = { id: null };
const lastIds = new WeakMap<object, Known["ids"]>();

/** What all the viewers of a scene share, and those of the party whom only their own players know of. */
const inScene = latest(
  (
    scene: { id: SceneId | null },
    creatures: Game["creatures"],
    sight: Game["sight"],
    maps: Game["maps"],
    seats: Game["seats"],
  ) => {
    const around: Surroundings = { creatures, sight, maps, seats };
    const seen: Creature[] = [];
    const apart: Creature[] = [];
    const all = candidatesFor(around, scene.id);
    for (const creature of all) {
      if (creature.scene === scene.id && isSeen(around, creature)) seen.push(creature);
      else if (isOfParty(around, creature)) apart.push(creature);
    }
    const isAll = seen.length === all.length && !isJoined(creatures);
    const shared = knownFrom(seen, lastIds.get(scene), isAll ? creatures : undefined);
    lastIds.set(scene, shared.ids);
    return { seen, apart, shared };
  },
);

/** For a player or a spectator. All who see no more than their scene's party get one and the same object. */
export function knownTo(game: Game, context: ViewContext): Known {
  const scene = (context.scene && game.scenes[context.scene]) || NOWHERE;
  const { seen, apart, shared } = inScene(
    scene,
    game.creatures,
    scenePart(game.sight, scene.id),
    game.maps,
    game.seats,
  );
  if (apart.length === 0) return shared;
  const own = apart.filter(({ id }) => controls(game, context, id));
  return own.length === 0 ? shared : knownFrom([...seen, ...own]);
}
