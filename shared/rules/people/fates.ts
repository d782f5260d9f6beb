import { eachDifference } from "../../engine/changes.ts";
import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import type { CreatureId, SceneId } from "../../engine/values.ts";
import { noteShown } from "../broadcast/exhibits.ts";
import { creaturesIn, isInPlay } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { isSeen, played } from "../creatures/seen.ts";
import { watchedScenes, witnessesOf } from "../creatures/witnesses.ts";
import { nameCaptive } from "./naming.ts";
import { changePerson } from "./people.ts";
import type { Fate, Person } from "./records.ts";

/** What one Necromancer thinks has become of someone, or null if they have never heard of them. */
export const beliefOf = ({ insiders, known, heard }: Person, id: CreatureId): Fate | null =>
  insiders.find((it) => it.id === id)?.fate ?? (known ? heard : null);

/** The whole table, or only some Necromancers, learn of a person and of what has become of them, or `seems` to have. */
export function learnOf(play: Play, id: string, learners: "everyone" | readonly CreatureId[], seems?: Fate): void {
  const one = play.game.people[id];
  if (!one) return;
  const { insiders } = one;
  const fate = seems ?? one.fate;
  if (learners === "everyone") {
    play.patch("people", id, { known: true, heard: fate, insiders: insiders.length > 0 ? [] : undefined });
    return;
  }
  const told = [...new Set(learners)].filter((it) => beliefOf(one, it) !== fate);
  if (told.length === 0) return;
  // The latest news is last, for a player who has several Necromancers.
  const others = insiders.filter((it) => !told.includes(it.id));
  play.patch("people", id, { insiders: [...others, ...told.map((it) => ({ id: it, fate }))] });
}

/** The table knows of them or no longer does, and learns nothing of their fate. One who holds them dear still knows. */
export function setKnown(play: Play, id: string, known: boolean): void {
  const one = play.game.people[id];
  if (!one) return;
  const untold = known ? [] : one.dearTo.filter(({ owner }) => !one.insiders.some((it) => it.id === owner));
  const insiders = [...one.insiders, ...untold.map(({ owner }) => ({ id: owner, fate: one.heard }))];
  play.patch("people", id, { known, insiders: untold.length > 0 ? insiders : undefined });
  if (known) noteShown(play, id);
}

/** Those who are in a scene learn it. That is the whole table, unless the party is split or the scene is off air. */
export function learnIn(play: Play, id: string, scene: SceneId | null): void {
  const { game } = play;
  const readers = witnessesOf(game, scene);
  const onlookers = creaturesIn(game, scene).flatMap((it) => (played(game.seats).has(it.id) ? it.id : []));
  learnOf(play, id, readers.includes("players") && readers.includes("watchers") ? "everyone" : onlookers);
}

/** Nobody but the GM learns of it until `learnOf`, or until they see the token. */
export function setFate(play: Play, id: string, fate: Fate): void {
  if (!play.game.people[id] || play.game.people[id].fate === fate) return;
  play.patch("people", id, { fate });
  play.announce({ type: "fateChanged", person: id, fate });
}

/** One who has been raised or called back is dead still. */
function fateOf(token: Creature): Fate {
  if (token.state === "gone") return "missing";
  if (!isInPlay(token) || token.nature === "undead" || token.nature === "spirit") return "dead";
  return token.bound ? "captive" : "alive";
}

export function syncFate(play: Play, token: Creature): void {
  if (token.person) setFate(play, token.person, fateOf(token));
}

const isNamelessCaptive = (it: Creature): boolean =>
  it.bound && !it.hidden && !it.person && it.nature === "human" && isInPlay(it);

/** What befalls a token befalls its person. */
export function followTokens(play: Play, before: Game): void {
  if (before.creatures === play.game.creatures) return;
  eachDifference<Creature>(before.creatures, play.game.creatures, (_, was, is) => {
    if (is && isNamelessCaptive(is) && !(was && isNamelessCaptive(was))) {
      nameCaptive(play, is.id);
      syncFate(play, play.get("creatures", is.id));
    }
    if (!is?.person || !play.game.people[is.person]) return;
    if (!was || was.scene !== is.scene ? is.scene : fateOf(was) !== fateOf(is)) syncFate(play, is);
    if (was && was.name !== is.name && !play.game.people[is.person]?.name.startsWith(is.name))
      changePerson(play, is.person, { name: is.name });
    if (was?.person && was.face !== is.face) changePerson(play, is.person, { face: is.face });
  });
}

/** To see someone is to know of them. Where the party is split, only those who are there do. */
export function meetPeople(play: Play, before: Game): void {
  const { game } = play;
  const watched = ["creatures", "people", "sight", "maps", "seats", "spotlight", "broadcast"] as const;
  if (watched.every((name) => game[name] === before[name])) return;
  for (const scene of watchedScenes(game)) {
    for (const token of creaturesIn(game, scene)) {
      const one = token.person && game.people[token.person];
      if (!one || (one.known && one.heard === one.fate) || one.fate !== fateOf(token) || !isSeen(game, token)) continue;
      learnIn(play, one.id, scene);
    }
  }
}
