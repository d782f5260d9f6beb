import * as z from "zod";
import { eachDifference } from "../../engine/changes.ts";
import type { Audience } from "../../engine/chronicle.ts";
import { command } from "../../engine/command.ts";
import type { Collection, Game, RecordOf, Records, View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import type { SceneId } from "../../engine/values.ts";
import { delayInForce, sceneOnAir } from "./on-air.ts";
import { MAX_DELAY_SECONDS } from "./records.ts";

/** Words or a picture that stay before the audience once they are shown. A drop takes them back. */
export interface Exhibit<T> {
  /** What it is known by in `showings`, or null if this record holds none. */
  id(record: T): string | null;
  /** What spectators get of it while that scene is on air. It is false if they get nothing. */
  face(record: T, aired: SceneId | null): string | boolean;
  /** What they get while it is withheld. Without this, they do not get the record. */
  without?(record: T): T;
}

const ownId = ({ id }: { id: string }): string => id;
const uploadIn = (address: string | null): string | null =>
  address?.startsWith("/") ? address.slice(address.lastIndexOf("/") + 1) : null;

const portrait = {
  id: (record: { portrait: string | null }): string | null => uploadIn(record.portrait),
  without: <T>(record: T): T => ({ ...record, portrait: null }),
};

const exhibits = {
  handouts: { id: ownId, face: ({ open, title, text }) => open && `${title}\n${text}` },
  clues: { id: ownId, face: ({ open, text }) => open && text },
  cards: { id: ownId, face: ({ shown, name, text, picture }) => shown && `${name}\n${text}\n${picture}` },
  people: { id: ownId, face: ({ known, name, trade, missedBy }) => known && `${name}\n${trade}\n${missedBy}` },
  recitals: { id: ownId, face: ({ scene }, aired) => scene === aired },
  guides: { id: ownId, face: ({ id, text }, aired) => id === aired && text },
  leads: { id: ownId, face: ({ shown, place, habit, risk }) => shown && `${place}\n${habit}\n${risk}` },
  gmClocks: { id: ownId, face: ({ open, name }) => open && name },
  marks: { id: ownId, face: ({ kind, scene, text }, aired) => kind === "label" && scene === aired && text },
  openChoices: {
    id: ownId,
    face: ({ by, privately, scene, question }, aired) =>
      by !== "gm" && !privately && (scene ?? aired) === aired && question,
  },
  haunts: { id: ownId, face: ({ scene, text }, aired) => scene === aired && text },
  drawings: { id: ownId, face: ({ scene }, aired) => scene === aired },
  scenes: {
    id: ({ backdrop }) => uploadIn(backdrop),
    face: ({ id }, aired) => id === aired,
    without: (scene) => ({ ...scene, backdrop: "crypt" }),
  },
  creatures: { ...portrait, face: ({ hidden, scene }, aired) => !hidden && scene === aired },
  profiles: { ...portrait, face: () => true },
  broadcast: {
    id: ({ poll }) => poll?.id ?? null,
    face: () => true,
    without: (broadcast) => ({ ...broadcast, poll: null }),
  },
} satisfies { [C in Collection]?: Exhibit<RecordOf<C>> };

export type ExhibitSort = keyof typeof exhibits;
export const EXHIBITS = Object.entries(exhibits) as [ExhibitSort, Exhibit<object>][];

/** The GM shows something on purpose, which ends its being withheld. */
export function noteShown(play: Play, id: string): void {
  if (delayInForce(play.game) > 0) play.put("showings", { id, at: play.world.now, withheld: false });
  else play.remove("showings", id);
}

/** For an entry that would repeat an exhibit's words. */
export const unlessWithheld = (view: View, id: string, audience: Audience): Audience =>
  view.showings[id]?.withheld ? audience.filter((it) => it !== "watchers") : audience;

/** With no delay all airs at once, and nothing needs noting. */
export function noteShowings(play: Play, before: Game): void {
  const { game, world } = play;
  if (delayInForce(game) === 0) return;
  const aired = sceneOnAir(game);
  const fresh: string[] = [];
  for (const [name, { id, face }] of EXHIBITS) {
    eachDifference((before as Records)[name], (game as Records)[name], (_, was, is) => {
      const shown = is && face(is, aired) && id(is);
      if (!shown || game.showings[shown]?.withheld) return;
      if (!was || id(was) !== shown || face(was, aired) !== face(is, aired)) fresh.push(shown);
    });
  }
  if (fresh.length === 0) return;
  const surelyAired = (game.broadcast.the.darkSince ?? world.now) - MAX_DELAY_SECONDS * 1000;
  const stale = Object.values(game.showings).filter(({ at, withheld }) => !withheld && at < surelyAired);
  play.remove("showings", ...stale.map(ownId));
  play.put("showings", ...fresh.map((id) => ({ id, at: world.now, withheld: false })));
}

export function withholdSince(play: Play, from: number): void {
  const unaired = Object.values(play.game.showings).filter(({ at }) => at >= from);
  play.patchEach("showings", unaired, () => ({ withheld: true }));
}

export interface Withheld {
  readonly id: string;
  readonly sort: ExhibitSort;
  readonly record: object;
}

/** What the players have before them and the spectators do not. It needs the GM's view. */
export function withheldIn(view: View): Withheld[] {
  if (!Object.values(view.showings).some(({ withheld }) => withheld)) return [];
  const aired = sceneOnAir(view);
  const found = new Map<string, Withheld>();
  for (const [sort, exhibit] of EXHIBITS) {
    for (const record of Object.values((view as Records)[sort]) as object[]) {
      const id = exhibit.face(record, aired) && exhibit.id(record);
      if (id && view.showings[id]?.withheld) found.set(id, { id, sort, record });
    }
  }
  return [...found.values()];
}

export const airWithheld = command({
  by: "gm",
  shape: z.object({ exhibits: z.array(z.string().max(80)).min(1, "is empty").max(1000) }),
  plan(view, args): string[] {
    const ids = args.exhibits.filter((id) => view.showings[id]?.withheld);
    return ids.length > 0 ? ids : refuse("That is not withheld from the spectators.");
  },
  apply(play, ids): void {
    for (const id of ids) noteShown(play, id);
  },
});
