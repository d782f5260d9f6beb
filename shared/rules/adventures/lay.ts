import * as z from "zod";
import { recordsOf } from "../../engine/collection.ts";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { line } from "../../engine/values.ts";
import { bestiaryOf } from "../creatures/bestiary.ts";
import { byName, everyCreature } from "../creatures/condition.ts";
import { namerOf, type Stranger } from "../creatures/strangers.ts";
import { orderLast } from "../scenes/scenes.ts";
import { listsOf, piecesOf } from "./gather.ts";
import { TRAVELLERS } from "./travel.ts";
import { watching } from "./watch.ts";
import type { Bundle } from "./way.ts";

export const plural = (noun: string): string =>
  noun === "person" ? "people" : noun.replace(/y$/, "ie").replace(/^(\w+)( of .*)$|$/, "$1s$2");

/** Refuses records that would take a table past one of its limits. */
export function checkRoomFor(view: View, bundle: Bundle): void {
  for (const [collection, { most, noun, only }] of TRAVELLERS) {
    const coming = bundle[collection]?.length ?? 0;
    if (most === undefined || coming === 0) continue;
    const held = recordsOf(piecesOf(view as never, collection)).filter((it) => only?.(it) ?? true).length;
    if (held + coming > most)
      refuse(
        `A table holds at most ${most} ${plural(noun)}. This one has ${held}, and the adventure brings ${coming}.`,
      );
  }
}

/** A pack's numbers go on from those that the table has given already, and hold only until the players meet it. */
function renumbered(play: Play, { creatures = [], strangers = [], bestiary = [] }: Bundle): Bundle {
  const kinds = new Map([...bestiaryOf(play.game), ...bestiary].map((it) => [it.id, it]));
  const numbering = new Map<string, Stranger>(strangers.map((it) => [it.id, it]));
  const taken = new Set(everyCreature(play.game).map(({ name }) => name));
  const freeName = namerOf(taken);
  const named = [...creatures].sort(byName).map((creature) => {
    const { id, kind, name, scene, person } = creature;
    const { called, unique = false } = numbering.get(id) ?? kinds.get(kind) ?? {};
    const isNumbered = called !== undefined && !person && called === name.replace(/ \d+$/, "");
    const renamed = isNumbered && taken.has(name) ? { ...creature, name: freeName({ called, unique }) } : creature;
    if (isNumbered) numbering.set(id, { id, called, unique, origin: scene });
    taken.add(renamed.name);
    return renamed;
  });
  return { creatures: named, strangers: [...numbering.values()] };
}

/** The records must have been checked, and given ids of their own. No player gets any until they are in its scenes. */
export function placeBundle(play: Play, bundle: Bundle): void {
  play.local(watching).isOff = true;
  orderLast(play, bundle.scenes?.map(({ id }) => id) ?? []);
  for (const [collection, pieces] of listsOf({ ...bundle, ...renumbered(play, bundle) })) {
    // In lots, since a call takes only so many arguments.
    for (let at = 0; at < pieces.length; at += 10_000)
      play.put(collection, ...(pieces.slice(at, at + 10_000) as never[]));
  }
}

/** The route that sends it has checked each record by its own shape, which is too much work to do twice. */
export const placeAdventure = command({
  shape: z.object({ title: line(80), records: z.record(z.string(), z.unknown()) }),
  by: "server",
  plan(view, { title, records }) {
    checkRoomFor(view, records);
    return { title, records };
  },
  apply(play, { records }) {
    // The players see an open clock wherever they are.
    const gmClocks = (records as Bundle).gmClocks?.map((it) => ({ ...it, open: false })) ?? [];
    placeBundle(play, { ...records, gmClocks });
  },
  label: ({ title }) => `importing ${title}`,
});
