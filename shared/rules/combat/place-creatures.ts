import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { cell, creatureId, sceneId, whole } from "../../engine/values.ts";
import { cellKey } from "../../map/cells.ts";
import { freeCellsNear } from "../../map/paths.ts";
import { canStand } from "../../map/steps.ts";
import { findKind, isBuiltIn } from "../creatures/bestiary.ts";
import { creaturesAtLarge, creaturesIn, isBodiless, isInPlay } from "../creatures/condition.ts";
import { findCreature } from "../creatures/find.ts";
import { creatureList, findCreatures, nameOfAll } from "../creatures/list.ts";
import { type BestiaryEntry, creatureKind, MAX_CREATURES_PER_SCENE } from "../creatures/records.ts";
import { checkRoomForCreatures, removeCreature, spawn, spawnAll } from "../creatures/spawn.ts";
import { who } from "../creatures/witnesses.ts";
import { isByTheBook } from "../effects/house.ts";
import { adopt } from "../people/naming.ts";
import { placePerson } from "../people/people.ts";
import { findScene } from "../scenes/scenes.ts";
import { addCombatants } from "./encounter.ts";

/** H1. A human kind of the GM's own that goes without a number is one person, wherever they are placed. */
const isSomebody = (view: View, { id, unique, nature }: BestiaryEntry): boolean =>
  unique && nature === "human" && !isBuiltIn(id) && !isByTheBook(view);

/** On the free cells nearest `at`. They join the scene's fight, if it has one. */
export const placeCreatures = command({
  shape: z.object({
    kind: creatureKind,
    scene: sceneId,
    at: cell.default({ x: 0, y: 0 }),
    count: whole(1, 50).default(1),
    hidden: z.boolean().default(false),
  }),
  by: "gm",
  plan(view, { kind, scene, at, count, hidden }) {
    const entry = findKind(view, kind);
    findScene(view, scene);
    checkRoomForCreatures(view, scene, count);
    const cells = freeCellsNear(view, scene, at, count);
    return cells.length === count ? { entry, scene, cells, hidden } : refuse("The map has no room for them.");
  },
  apply(play, { entry, scene, cells, hidden }) {
    if (cells.length === 1 && isSomebody(play.game, entry)) {
      const met = creaturesAtLarge(play.game).find(({ kind, name }) => kind === entry.id && name === entry.called);
      const person = adopt(play, met?.id ?? spawn(play, entry.id, null, { x: 0, y: 0 }, { name: entry.called }));
      addCombatants(play, scene, [placePerson(play, person, scene, { at: cells[0], as: { hidden } })]);
      return;
    }
    const newcomers = cells.map((at) => ({ kind: entry.id, at, overrides: { hidden } }));
    addCombatants(play, scene, spawnAll(play, scene, newcomers));
  },
  label: ({ entry, cells }) => `placing ${cells.length > 1 ? `${cells.length} × ` : ""}${entry.name}`,
});

/** Lifts tokens and sets them down: no path, no feet, and nothing seen on the way. */
export const moveCreatures = command({
  shape: z.object({
    moves: z
      .array(z.object({ creature: creatureId, to: cell }))
      .min(1, "is empty")
      .max(MAX_CREATURES_PER_SCENE),
  }),
  by: "gm",
  plan(view, { moves }) {
    const moving = new Set(moves.map(({ creature }) => creature));
    const { scene } = findCreatures(view, [...moving])[0] ?? { scene: null };
    const map = (scene && view.maps[scene]) || refuse("This scene has no map to move on.");
    const staying = creaturesIn(view, scene).filter((it) => !moving.has(it.id) && isInPlay(it) && !it.carrier);
    const taken = new Set(staying.filter(({ nature }) => nature !== "astral").map(cellKey));
    return moves.map(({ creature: id, to }) => {
      const creature = findCreature(view, id);
      if (creature.scene !== scene) refuse("They are not all in one scene.");
      if (to.x >= map.width || to.y >= map.height) refuse("That is off the map.");
      if (!isBodiless(creature) && !canStand(view, scene, to)) refuse(`${creature.name} cannot stand there.`);
      if (isInPlay(creature) && taken.has(cellKey(to))) refuse("Someone is in that place.");
      if (isInPlay(creature)) taken.add(cellKey(to));
      return { ...creature, ...to, carrier: null };
    });
  },
  apply: (play, moved) => play.put("creatures", ...moved),
  label: (moved) => `moving ${nameOfAll(moved)}`,
});

export const hideCreatures = command({
  shape: z.object({ creatures: creatureList, hidden: z.boolean() }),
  by: "gm",
  plan: (view, { creatures, hidden }) => ({ creatures: findCreatures(view, creatures), hidden }),
  apply(play, { creatures, hidden }) {
    const changing = creatures.filter((creature) => creature.hidden !== hidden);
    play.patchEach("creatures", changing, () => ({ hidden }));
    if (!hidden) for (const creature of changing) play.tell({ kind: "creatureRevealed", actor: who(creature) });
  },
  label: ({ creatures, hidden }) => `${hidden ? "hiding" : "revealing"} ${nameOfAll(creatures)}`,
});

export const removeCreatures = command({
  shape: z.object({ creatures: creatureList }),
  by: "gm",
  plan: (view, { creatures }) => findCreatures(view, creatures),
  apply: (play, creatures) => removeCreature(play, ...creatures.map(({ id }) => id)),
  label: (creatures) => `removing ${nameOfAll(creatures)}`,
});
