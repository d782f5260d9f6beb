import * as z from "zod";
import { command } from "../../engine/command.ts";
import { refuse } from "../../engine/refusal.ts";
import { cell, idShape, sceneId } from "../../engine/values.ts";
import { findKind } from "../creatures/bestiary.ts";
import { creatureKind } from "../creatures/records.ts";
import { checkRoomForCreatures, removeCreature } from "../creatures/spawn.ts";
import { findScene } from "../scenes/scenes.ts";
import { learnOf, setFate, setKnown } from "./fates.ts";
import { ownLore } from "./lore.ts";
import {
  addPerson,
  changePerson,
  checkRoomForPeople,
  findPerson,
  placePerson,
  removePerson,
  tokenOf,
} from "./people.ts";
import { FATES, particulars } from "./records.ts";
import { imagineStranger, makeStranger } from "./stranger.ts";

/** H1. With a scene, they walk into it. */
export const addStranger = command({
  shape: z.object({ scene: sceneId.nullable().default(null), at: cell.optional() }),
  by: "gm",
  plan(view, args) {
    checkRoomForPeople(view);
    if (args.scene) checkRoomForCreatures(view, findScene(view, args.scene).id, 1);
    return args;
  },
  apply(play, { scene, at }) {
    const { id } = makeStranger(play);
    if (scene) placePerson(play, id, scene, { at });
  },
  label: () => "a new stranger",
});

/** What is left out stays as it is. Of someone new, it is made up. */
export const writePerson = command({
  shape: z.object({
    person: idShape.nullable(),
    name: particulars.shape.name.optional(),
    face: particulars.shape.face.unwrap().optional(),
    trade: particulars.shape.trade.unwrap().optional(),
    missedBy: particulars.shape.missedBy.unwrap().meta({ title: "Who would miss them" }).optional(),
    fate: z.enum(FATES).optional(),
  }),
  by: "gm",
  plan(view, { person: id, fate, ...written }) {
    if (id === null) checkRoomForPeople(view);
    const old = id === null ? null : findPerson(view, id);
    const token = old && tokenOf(view, old.id);
    if (token?.scene && fate && fate !== old?.fate)
      refuse(`${token.name} is in a scene, so what befalls their token is what befalls them.`);
    return { old, fate, written };
  },
  apply(play, { old, fate, written }) {
    const { id } = old ?? addPerson(play, imagineStranger(play));
    changePerson(play, id, written);
    if (!fate || fate === old?.fate) return;
    // A token in no scene would come back as it left.
    const token = tokenOf(play.game, id);
    if (token) removeCreature(play, token.id);
    setFate(play, id, fate);
  },
  label: ({ old, written }) => `the change to ${written.name ?? old?.name ?? "someone new"}`,
});

/** The table learns of them, and with `fate` of what has become of them too. */
export const showPerson = command({
  shape: z.object({ person: idShape, shown: z.boolean().default(true), fate: z.boolean().default(false) }),
  by: "gm",
  plan: (view, { person, shown, fate }) => ({ ...findPerson(view, person), shown, tells: shown && fate }),
  apply(play, { id, shown, tells }) {
    setKnown(play, id, shown);
    if (tells) learnOf(play, id, "everyone");
  },
  label: ({ name, shown }) => `${shown ? "telling of" : "hiding"} ${name}`,
});

export const bringPerson = command({
  shape: z.object({ person: idShape, scene: sceneId, at: cell.optional(), kind: creatureKind.default("victim") }),
  by: "gm",
  plan(view, { person, scene, at, kind }) {
    const { id, name, fate } = findPerson(view, person);
    const token = tokenOf(view, id);
    findKind(view, kind);
    if (token?.scene === findScene(view, scene).id && !at) refuse(`${name} is here already.`);
    if (token?.scene !== scene) checkRoomForCreatures(view, scene, 1);
    if (fate === "dead" && !token) refuse(`${name} is dead, and there is no body.`);
    return { id, name, scene, at, kind };
  },
  apply: (play, { id, scene, at, kind }) => void placePerson(play, id, scene, { at, kind }),
  label: ({ name }) => `bringing in ${name}`,
});

/** Their token and their card stay, as anyone's. */
export const forgetPerson = command({
  shape: z.object({ person: idShape }),
  by: "gm",
  plan(view, { person }) {
    const one = findPerson(view, person);
    return one.dearTo.length > 0 ? refuse(`${one.name} is someone's Relationship.`) : one;
  },
  apply: (play, { id }) => removePerson(play, id),
  label: ({ name }) => `forgetting ${name}`,
});

type Own = typeof ownLore.shape;
type Given = { [Name in keyof Own]: z.ZodOptional<ReturnType<Own[Name]["unwrap"]>> };

/** A list that is left out stays as it is, and null gives the setting's own back. */
export const editLore = command({
  shape: z.object(
    Object.fromEntries(Object.entries(ownLore.shape).map(([name, it]) => [name, it.unwrap().optional()])) as Given,
  ),
  by: "gm",
  plan: (_, args) => args,
  apply: (play, lists) => void play.patch("lore", "the", lists),
  label: () => "the change to the setting's lists",
});
