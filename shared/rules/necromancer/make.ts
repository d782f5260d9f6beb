import { identified } from "../../engine/identity.ts";
import type { Play } from "../../engine/play.ts";
import type { CreatureId } from "../../engine/values.ts";
import { makeFace } from "../../faces/face.ts";
import { LANTERN } from "../../map/model.ts";
import { makeCreature } from "../creatures/make.ts";
import type { Creature } from "../creatures/records.ts";
import { MAX_INFLUENCE } from "../rolls/facets.ts";
import type { Profile, Sheet } from "./records.ts";

/** Whatever is left out is as N1 starts it. */
export interface Draft {
  readonly creature: Pick<Creature, "name"> & Partial<Creature>;
  readonly profile?: Partial<Profile>;
  readonly sheet?: Partial<Sheet>;
}

/** Makes a Necromancer's creature, profile and sheet. They are in the spotlight's scene unless the draft says where. */
export function putNecromancer(play: Play, draft: Draft): CreatureId {
  const id = play.newId<CreatureId>("c");
  const house = play.game.ruleset.the.necromancer;
  const creature = makeCreature({
    id,
    kind: "necromancer",
    nature: "necromancer",
    side: "cult",
    icon: "gi:hood",
    face: makeFace(id, { trade: "necromancer" }),
    maxEndurance: house.endurance,
    scene: play.game.spotlight.the.scene,
    light: LANTERN,
    ...draft.creature,
  });
  play.put("creatures", creature);
  play.put("profiles", {
    id,
    name: creature.name,
    icon: creature.icon,
    face: creature.face,
    portrait: creature.portrait,
    standing: "living",
    facets: { past: "", present: "", motivation: "" },
    healer: false,
    ally: null,
    marks: [],
    readyMade: null,
    ...draft.profile,
  });
  play.put("sheets", {
    id,
    influence: MAX_INFLUENCE,
    maxEssence: house.essence,
    knowledge: house.knowledge,
    depravity: 0,
    agenda: "",
    agendaState: "open",
    rival: null,
    rivalReason: "",
    allyReason: "",
    age: "",
    wealth: "",
    dwelling: "",
    equipment: "",
    spareAmmo: 0,
    mark: "none",
    grimoires: [],
    reading: null,
    visitedOn: null,
    tendedOn: null,
    ...draft.sheet,
    relationships: identified(draft.sheet?.relationships ?? []),
  });
  return id;
}
