import type { Play } from "../../engine/play.ts";
import { question } from "../../engine/question.ts";
import type { Cell, CreatureId, SceneId } from "../../engine/values.ts";
import { centreOf } from "../../map/cells.ts";
import { SIGNS } from "../../map/generator/legend.ts";
import { drawPlan, type Plan } from "../../map/generator/plan.ts";
import type { Random } from "../../map/generator/random.ts";
import type { Order } from "../effects/effect.ts";
import { placeBlueprint } from "../lair/blueprints.ts";
import { loreKeyOf, type SettingKey, type Site } from "../people/lore.ts";
import { chanceOf } from "../people/stranger.ts";
import { addScene } from "../scenes/scenes.ts";
import { castRole, cellsAt, direct } from "./casting.ts";
import { type Role, USUAL_PARTY } from "./script.ts";

/** The places that every street and house has, by the letter that marks them. */
export const SPOTS = {
  /** The mouth of the street, or outside the front door. */
  door: SIGNS.entrance,
  /** The darkest corner, or the innermost room. */
  heart: SIGNS.monarch,
  /** Where others linger, or sleep. There are three. */
  nearby: "1",
  /** Where the watch stands. There are two. */
  post: "2",
  /** The other way out. */
  away: "3",
} as const;
type Spot = keyof typeof SPOTS;

/** `shared/content/lore` answers, with one of several maps in the setting's look. */
export const readyPlace = question<[SettingKey, Site, Random, name: string], Omit<Plan, "name" | "marks">>();

export interface Part extends Partial<Pick<Role, "kind" | "count" | "as" | "abilities">> {
  /** Their one creature comes, and is made from `kind` if they have none. Without a person, `count` of `kind` do. */
  readonly person?: string;
  readonly at: Spot;
  /** `creature` is whom to guard or hunt. */
  readonly order?: Pick<Order, "kind"> & { readonly to?: Spot; readonly creature?: CreatureId };
}

export interface Place {
  readonly site: Site;
  readonly name: string;
  readonly cast: readonly Part[];
  /** Where those who are sent to it arrive: by the "door" unless it is given. */
  readonly arrival?: Spot;
  /** How many a `count` is sized for. */
  readonly party?: number;
  readonly fog?: boolean;
  /** Left on the map for the GM. */
  readonly notes?: Partial<Record<Spot, string>>;
  /** The same seed gives the same map, such as of somebody's home. */
  readonly random?: Random;
}

export interface Opened {
  readonly scene: SceneId;
  /** Those who play each part, in order. */
  readonly cast: readonly (readonly CreatureId[])[];
  cellAt(spot: Spot): Cell;
}

const roleOf = ({
  kind = "victim",
  at,
  as = {},
  abilities = [],
  order,
  ...rest
}: Part): Role & Pick<Part, "person"> => ({
  ...{ ...rest, kind, as, abilities, at: SPOTS[at] },
  order: order && { kind: order.kind, creature: order.creature ?? null, to: order.to && SPOTS[order.to] },
});

/** Makes a new scene that only the GM gets, until someone is sent there. The `plan` calls `checkRoomForScene`. */
export function openPlace(play: Play, place: Place): Opened {
  const { site, arrival = "door", party = USUAL_PARTY, fog = false, notes = {} } = place;
  const map = readyPlace.ask(loreKeyOf(play.game), site, place.random ?? chanceOf(play), place.name);
  if (!map) throw new Error("The settings' maps are not loaded: call stockLore() first.");
  const name = place.name.slice(0, 60).toWellFormed().trim();
  const cellAt = (spot: Spot): Cell => cellsAt(map, SPOTS[spot])[0];
  const marks = Object.entries(notes).map(([spot, text]) => {
    const { x, y } = centreOf(cellAt(spot as Spot));
    return { kind: "note" as const, text, x, y: y + 0.7 };
  });
  const scene = addScene(play, name, site === "street" ? "street" : "parlour");
  placeBlueprint(play, scene, { ...drawPlan({ ...map, name, marks: {} }), marks });
  const roles = place.cast.map(roleOf);
  const cast = roles.map((role) => castRole(play, scene, map, role, party));
  for (const [index, role] of roles.entries()) direct(play, map, role, cast[index] ?? []);
  play.patch("maps", scene, { fog, entrance: cellAt(arrival) });
  return { scene, cast, cellAt };
}
