import * as z from "zod";
import { type Audience, EVERYONE } from "../../engine/chronicle.ts";
import { ofScene } from "../../engine/collection.ts";
import { command } from "../../engine/command.ts";
import type { Game, View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { creatureId, idShape, type SceneId, sceneId } from "../../engine/values.ts";
import type { Viewer } from "../../engine/viewer.ts";
import { noteShown } from "../broadcast/exhibits.ts";
import { findControlled } from "../creatures/find.ts";
import { type Handout, handout, MAX_HANDOUTS, pictureAddress } from "./records.ts";
import { findScene } from "./scenes.ts";

const holders = handout.pick({ seats: true, open: true });

/** What an uploaded picture is for. */
export const pictureUse = z.discriminatedUnion("use", [
  z.object({ use: z.literal("portrait"), creature: creatureId }),
  z.object({ use: z.literal("backdrop"), scene: sceneId }),
  z.object({ use: z.literal("card"), card: idShape }),
  z.object({ use: z.literal("handout"), title: handout.shape.title, ...holders.shape }),
]);
export type PictureUse = z.infer<typeof pictureUse>;

function checkRoomForHandout(view: View): void {
  if (Object.keys(view.handouts).length >= MAX_HANDOUTS) refuse(`A table holds at most ${MAX_HANDOUTS} handouts.`);
}

/** The upload's route asks this of the sender's view before it reads the picture. Returns what the picture is. */
export function checkPictureUse(view: View, viewer: Viewer, what: PictureUse): string {
  if (viewer.role !== "gm" && view.care.the.paused) refuse("Play is paused.");
  if (what.use === "portrait") return `${findControlled(view, viewer, what.creature).name}'s portrait`;
  if (viewer.role !== "gm") refuse("Only the GM can do that.");
  if (what.use === "backdrop") return `the backdrop of ${findScene(view, what.scene).name}`;
  if (what.use === "card")
    return `the picture of ${view.cards[what.card]?.name ?? refuse("That card is no longer there.")}`;
  checkRoomForHandout(view);
  return `the handout ${what.title}`;
}

export function giveHandout(play: Play, given: Handout): void {
  const before = play.game.handouts[given.id];
  play.put("handouts", given);
  if (given.open && (!before?.open || play.game.showings[given.id]?.withheld)) noteShown(play, given.id);
  const seats = given.seats.filter((seat) => !before?.seats.includes(seat));
  if (before?.open || (!given.open && seats.length === 0)) return;
  const audience: Audience = given.open ? EVERYONE : ["gm", ...seats];
  play.tell({ kind: "handoutGiven", handout: given.id, title: given.title }, audience);
}

export const placePicture = command({
  shape: z.object({ what: pictureUse, url: pictureAddress }),
  by: "server",
  plan: (view, args, sender) => ({ ...args, label: checkPictureUse(view, sender, args.what) }),
  apply(play, { what, url }) {
    if (what.use === "portrait") play.patch("creatures", what.creature, { portrait: url });
    else if (what.use === "backdrop") play.patch("scenes", what.scene, { backdrop: url });
    else if (what.use === "card") play.patch("cards", what.card, { picture: url });
    else giveHandout(play, handout.parse({ ...what, id: play.newId("h"), url }));
  },
  label: ({ label }) => label,
});

export const clearPortrait = command({
  shape: z.object({ creature: creatureId }),
  by: "seated",
  plan: (view, { creature }, sender) => findControlled(view, sender, creature),
  apply: (play, { id }) => void play.patch("creatures", id, { portrait: null }),
  label: ({ name }) => `removing ${name}'s portrait`,
});

const findHandout = (view: View, id: string): Handout => view.handouts[id] ?? refuse("There is no such handout.");

/** With no `handout`, a new one that nobody holds, which goes on the page of `scene` if one is given. */
export const writeHandout = command({
  shape: handout
    .pick({ title: true, text: true, look: true })
    .extend({ handout: idShape.nullable().default(null), scene: sceneId.nullable().default(null) }),
  by: "gm",
  plan(view, { handout: id, scene, ...fields }) {
    if (!id) checkRoomForHandout(view);
    if (scene) findScene(view, scene);
    const old = id ? findHandout(view, id) : { id, url: null, seats: [], open: false };
    if (!old.url && !fields.text) refuse("The handout has no text.");
    return { scene, written: { ...old, ...fields } };
  },
  apply(play, { scene, written }) {
    const id = written.id ?? play.newId("h");
    play.put("handouts", { ...written, id });
    if (scene) play.announce({ type: "handoutWritten", handout: id, scene });
  },
  label: ({ written }) => `writing ${written.title}`,
});

export const shareHandout = command({
  shape: z.object({ handout: idShape, ...holders.shape }),
  by: "gm",
  plan: (view, { handout: id, seats, open }) => ({ ...findHandout(view, id), seats, open }),
  apply: giveHandout,
  label: ({ title }) => `sharing ${title}`,
});

export const removeHandout = command({
  shape: z.object({ handout: idShape }),
  by: "gm",
  plan: (view, args) => findHandout(view, args.handout),
  apply: (play, { id }) => play.remove("handouts", id),
  label: ({ title }) => `removing ${title}`,
});

/** Takes the picture from under a scene's map. Its stored bytes stay, for undo and replays. */
export function dropPicture(play: Play, scene: SceneId): void {
  play.remove("tiles", ...ofScene(play.game.tiles, scene).map(({ id }) => id));
  play.remove("originals", scene);
}

export function dropStrayPictures(play: Play, before: Game): void {
  if (play.game.maps === before.maps) return;
  for (const scene of Object.keys(play.game.originals) as SceneId[]) {
    if (!play.game.maps[scene]) dropPicture(play, scene);
  }
}
