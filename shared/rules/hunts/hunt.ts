import { type Audience, GM_ONLY } from "../../engine/chronicle.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import type { CreatureId, SceneId } from "../../engine/values.ts";
import { keepersOf, witnessesOf } from "../creatures/witnesses.ts";
import { learnIn, learnOf } from "../people/fates.ts";
import { findPerson } from "../people/people.ts";
import { checkLeadsAreOn, findLead } from "./leads.ts";
import { type Hunt, type HuntOutcome, type Lead, MAX_HUNTS } from "./records.ts";

export const huntFor = (view: View, person: string): Hunt | undefined =>
  Object.values(view.hunts).find(({ quarry, outcome }) => quarry === person && outcome === null);

/** The hunt that is played in a scene, or has been. */
export const huntIn = (view: View, scene: SceneId | null): Hunt | undefined =>
  scene ? Object.values(view.hunts).find((it) => it.scene === scene) : undefined;

/** For a `plan`. */
export function findHuntable(view: View, id: string): Lead & { name: string } {
  checkLeadsAreOn(view);
  const lead = findLead(view, id);
  const { name, fate } = findPerson(view, lead.person);
  if (fate !== "alive") refuse(`${name} is not at large.`);
  if (huntFor(view, lead.person)) refuse(`${name} is being hunted already.`);
  if (Object.keys(view.hunts).length >= MAX_HUNTS) refuse(`At most ${MAX_HUNTS} hunts can be under way.`);
  return { ...lead, name };
}

export function putHunt(play: Play, { person: quarry, place }: Lead, given: Partial<Hunt>): Hunt {
  const id = play.newId("hunt");
  const usual = { hunters: [], scene: null, home: null, secret: false, auto: false, cast: [], witnesses: [] };
  play.put("hunts", { id, quarry, place, outcome: null, bonus: 0, ...usual, ...given });
  return play.get("hunts", id);
}

export function addWitness(play: Play, hunt: string, person: string): void {
  play.patch("hunts", hunt, { witnesses: [...new Set([...play.get("hunts", hunt).witnesses, person])] });
}

/** Where the hunt is talked of: in its own scene, or else where its first hunter stands. */
export const sceneOfHunt = (view: View, { scene, hunters }: Hunt): SceneId | null =>
  scene ?? hunters.map((id) => view.creatures[id]?.scene).find(Boolean) ?? null;

/** Those who follow the hunt learn what has become of its quarry so far. */
export function learnOfQuarry(play: Play, hunt: Hunt): void {
  if (!hunt.secret) learnIn(play, hunt.quarry, sceneOfHunt(play.game, hunt));
  learnOf(play, hunt.quarry, hunt.hunters);
}

const keepersOfAll = (view: View, ids: readonly CreatureId[]): Audience => [
  ...new Set(ids.flatMap((id) => keepersOf(view, id))),
];

/** Tells how a hunt went, and announces it. The record is the caller's to keep or remove. */
export function concludeHunt(play: Play, id: string, outcome: HuntOutcome): void {
  const hunt = play.patch("hunts", id, { outcome });
  const { game } = play;
  const { hunters, quarry, place, scene, secret } = hunt;
  const witnesses = hunt.witnesses.filter((it) => game.people[it]?.fate === "alive");
  const bodies = [quarry, ...hunt.cast].filter((it) => game.people[it]?.fate === "dead");
  const nameOf = (person: string): string => game.people[person]?.name ?? "";
  const told = { kind: "huntEnded", quarry: nameOf(quarry), place, outcome } as const;
  const audience = secret ? keepersOfAll(game, hunters) : witnessesOf(game, sceneOfHunt(game, hunt));
  learnOfQuarry(play, hunt);
  play.tell({ ...told, witnesses: witnesses.map(nameOf) }, GM_ONLY);
  play.tell(
    { ...told, witnesses: [] },
    audience.filter((reader) => reader !== "gm"),
  );
  play.announce({ type: "huntEnded", hunters, quarry, outcome, place, scene, witnesses, bodies, secret });
}
