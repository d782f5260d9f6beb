import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type SceneId, sceneId, whole } from "../../engine/values.ts";
import { type Holders, MAX_SCENES } from "../scenes/records.ts";
import { findScene, scenesInOrder } from "../scenes/scenes.ts";
import { playerSeats } from "../table/control.ts";
import { sceneOfSeat } from "../table/whereabouts.ts";
import { movedTo } from "./pieces.ts";
import { MAX_ON_PAGE, type Page, pageParts } from "./records.ts";

const TO_ALL: Holders = { open: true, seats: [] };

export const pageOf = (view: View, id: SceneId): Page =>
  view.pages[id] ?? { id, title: "", notes: "", people: [], handouts: [], next: [] };

/** Changes the parts that are given, and leaves the rest. */
export const writePage = command({
  shape: pageParts.partial().extend({ scene: sceneId }),
  by: "gm",
  plan(view, { scene, title, notes, people, handouts, next }) {
    const { name } = findScene(view, scene);
    const old = pageOf(view, scene);
    if (people?.some((id) => !old.people.includes(id) && !view.people[id])) refuse("There is no such person.");
    if (handouts?.some((id) => !old.handouts.includes(id) && !view.handouts[id])) refuse("There is no such handout.");
    if (next?.some((way) => way.scene === scene)) refuse("A scene cannot follow itself.");
    for (const way of next ?? []) findScene(view, way.scene);
    const page: Page = {
      id: scene,
      title: title ?? old.title,
      notes: notes ?? old.notes,
      people: [...new Set(people ?? old.people)],
      handouts: [...new Set(handouts ?? old.handouts)],
      next: [...new Map((next ?? old.next).map((way) => [way.scene, way])).values()],
    };
    return { name, page };
  },
  apply: (play, { page }) => play.put("pages", page),
  label: ({ name }) => `the page of ${name}`,
});

/** `to` is its new place in the GM's list, from 0. */
export const moveScene = command({
  shape: z.object({ scene: sceneId, to: whole(0, MAX_SCENES) }),
  by: "gm",
  plan: (view, { scene, to }) => ({
    name: findScene(view, scene).name,
    scenes: movedTo(scenesInOrder(view), scene, to).map(({ id }) => id),
  }),
  apply: (play, { scenes }) => void play.patch("sceneOrder", "the", { scenes }),
  label: ({ name }) => `moving ${name} in the list`,
});

/**
 * Who is given a clue or a handout from a scene's page: everyone, or while the party is split, the players who are in
 * that scene and have not got it.
 */
export function nextHolders(view: View, scene: SceneId, { seats }: Holders): Holders {
  const all = playerSeats(view).map(({ id }) => id);
  const here = all.filter((id) => sceneOfSeat(view, id) === scene);
  const isSplit = here.length < all.length && here.some((id) => !seats.includes(id));
  return isSplit ? { open: false, seats: all.filter((id) => here.includes(id) || seats.includes(id)) } : TO_ALL;
}

export function linkHandout(play: Play, scene: SceneId, id: string): void {
  const page = pageOf(play.game, scene);
  const others = page.handouts.filter((it) => it !== id && play.game.handouts[it]);
  if (others.length < MAX_ON_PAGE) play.put("pages", { ...page, handouts: [...others, id] });
}

export function dropPage(play: Play, scene: SceneId): void {
  play.remove("pages", scene);
  const leading = Object.values(play.game.pages).filter(({ next }) => next.some((way) => way.scene === scene));
  play.patchEach("pages", leading, ({ next }) => ({ next: next.filter((way) => way.scene !== scene) }));
  const { scenes } = play.game.sceneOrder.the;
  if (scenes.includes(scene)) play.patch("sceneOrder", "the", { scenes: scenes.filter((id) => id !== scene) });
}
