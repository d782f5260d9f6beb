import * as z from "zod";
import { type Cue, command } from "../../engine/command.ts";
import type { Game, View } from "../../engine/game.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, creatureId } from "../../engine/values.ts";
import { Random } from "../../map/generator/random.ts";
import { freeCellsNear } from "../../map/paths.ts";
import { isFighting } from "../combat/order.ts";
import { creaturesIn, whyUnable } from "../creatures/condition.ts";
import { findCreature } from "../creatures/find.ts";
import { isCaptive } from "../cult/sacrifice.ts";
import { openPlace, type Part } from "../encounters/places.ts";
import { findLivingMember } from "../necromancer/papers.ts";
import { livingNecromancers } from "../necromancer/roster.ts";
import { clearAway } from "../people/leaving.ts";
import { sendToScene } from "../scenes/direct.ts";
import { checkRoomForScene, findScene } from "../scenes/scenes.ts";
import { sendTo } from "../scenes/travel.ts";
import { runsItself } from "../table/no-gm.ts";
import { suspectIn } from "./evidence.ts";
import { callInquiry, confront, stepDue } from "./inquiry.ts";
import { raidOf } from "./raid.ts";
import { STEPS, type Step, step, type Visit } from "./records.ts";

/** A command names its step, so that a second press does not take the next. */
function checkDue(view: View, which: Step): void {
  if (stepDue(view) !== which) refuse("The Law is not ready for that.");
}

const findVisit = (view: View): Visit => view.law.the.visit ?? refuse("The Law is not at anyone's door.");

export function wantedIn(view: View): CreatureId | null {
  const { raidOffered, wanted } = view.law.the;
  return raidOffered && wanted && view.profiles[wanted]?.standing === "living" ? wanted : suspectIn(view);
}

function castFor(view: View, which: Step): Part[] {
  const person = view.law.the.investigator;
  const searchers = Array<string>(view.ruleset.the.law.searchers).fill("constable");
  const kinds = { questions: [], search: searchers, raid: raidOf(view) }[which];
  const spots = which === "raid" ? (["door", "away", "post"] as const) : (["door", "away"] as const);
  return [
    ...(person && view.people[person]
      ? [{ person, kind: "constable", at: which === "raid" ? "post" : "heart" } as const]
      : []),
    ...kinds.map((kind, index): Part => ({ kind, at: spots[index % spots.length] ?? "door" })),
  ];
}

/** H3. Opens the suspect's house, which is the same each time, and cuts to it. A raid finds the whole cult there. */
export const openVisit = command({
  shape: z.object({ step, suspect: creatureId.optional() }),
  by: "gm",
  plan(view, { step: which, suspect: given }) {
    checkDue(view, which);
    if (view.law.the.visit) refuse("End the last visit first.");
    checkRoomForScene(view);
    const suspect = findLivingMember(view, given ?? wantedIn(view) ?? refuse("There is nobody left to suspect."));
    if (isFighting(view, suspect.id)) refuse(`${suspect.name} is in a fight.`);
    const called = livingNecromancers(view).filter(
      ({ id, hidden }) => id === suspect.id || (which === "raid" && !hidden && !isFighting(view, id)),
    );
    return { which, suspect, from: called.map(({ id, scene, x, y }) => ({ id, scene, x, y })) };
  },
  apply(play, { which, suspect, from }) {
    const live = play.game.spotlight.the.scene;
    const { scene } = openPlace(play, {
      ...{ site: "house", name: `${suspect.name}'s house`, arrival: "heart", random: new Random(suspect.id) },
      cast: castFor(play.game, which),
    });
    sendToScene.apply(play, { scene: findScene(play.game, scene), leaders: from.map(({ id }) => id), cut: true });
    play.patch("law", "the", {
      visit: { step: which, scene, suspect: suspect.id, rolled: which === "raid", live, from },
    });
    confront(play, which, suspect.id);
    if (which === "raid") play.tell({ kind: "raidBegun" });
  },
  label: ({ suspect }) => `the Law's visit to ${suspect.name}`,
});

/** For the questions or the search. A raid is let go by `waiveRaid`. */
export const skipVisit = command({
  shape: z.object({ step: step.exclude(["raid"]) }),
  by: "gm",
  plan(view, { step: which }) {
    checkDue(view, which);
    return which;
  },
  apply: (play, which) => void play.patch("law", "the", { visited: STEPS.indexOf(which) + 1 }),
  label: (which) => `doing without the ${which}`,
});

export const callVisitRoll = command({
  shape: z.object({}),
  by: "gm",
  plan(view) {
    const visit = findVisit(view);
    findLivingMember(view, visit.suspect);
    const reason = visit.rolled ? "That roll is no longer to be called." : whyUnable(findCreature(view, visit.suspect));
    return reason ? refuse(reason) : visit;
  },
  apply(play, visit) {
    play.patch("law", "the", { visit: { ...visit, rolled: true } });
    callInquiry(play, visit.step, visit.suspect);
  },
  label: () => "the call for a roll",
});

/** Those who are still there go back to where they stood, with their captives. The house goes, unless it is to `stay`. */
export const endVisit = command({
  shape: z.object({ stay: z.boolean().default(false) }),
  by: "gm",
  plan(view, { stay }) {
    const visit = findVisit(view);
    if (!stay && view.turns[visit.scene]) refuse("End the fight first.");
    return { visit, stay: stay || !visit.live || !view.scenes[visit.live] };
  },
  apply(play, { visit: { scene, live, from }, stay }) {
    play.patch("law", "the", { visit: null });
    if (stay || !live) return;
    const leaving = creaturesIn(play.game, scene).filter((it) => it.id in play.game.profiles || isCaptive(it));
    for (const { id } of leaving) {
      const stood = from.find((it) => it.id === id);
      if (stood?.scene && stood.scene !== live && play.game.scenes[stood.scene]) sendTo(play, [id], stood.scene);
    }
    const leaders = leaving.map(({ id }) => id).filter((id) => play.get("creatures", id).scene === scene);
    sendToScene.apply(play, {
      scene: findScene(play.game, live),
      leaders,
      cut: play.game.spotlight.the.scene === scene,
    });
    for (const { id, scene: home, ...stood } of from) {
      const body = leaving.some((it) => it.id === id) && play.game.creatures[id];
      if (!body || !home || body.scene !== home || (body.x === stood.x && body.y === stood.y)) continue;
      const [cell] = freeCellsNear(play.game, home, stood, 1);
      if (cell) play.patch("creatures", id, { x: cell.x, y: cell.y });
    }
    clearAway(play, scene, live);
  },
  label: () => "the end of the Law's visit",
});

export function followScenes(play: Play, event: GameEvent): void {
  const { visit } = play.game.law.the;
  if (event.type === "sceneDeleted" && visit?.scene === event.scene) play.patch("law", "the", { visit: null });
  if (event.type === "sceneCleared" && visit?.live === event.scene)
    play.patch("law", "the", { visit: { ...visit, live: event.home } });
}

/** A visit that was open when the GM left. */
export function cueVisit(game: Game): Cue[] {
  const { visit } = game.law.the;
  return visit && runsItself(game) && !game.turns[visit.scene]
    ? [{ afterMs: 10_000, intent: { type: "endVisit" } }]
    : [];
}
