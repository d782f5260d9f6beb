import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, idShape, type SceneId } from "../../engine/values.ts";
import { sameCell } from "../../map/cells.ts";
import { Random } from "../../map/generator/random.ts";
import { hasClearLine } from "../../map/lines.ts";
import { endEncounter } from "../combat/encounter.ts";
import { creaturesIn, isAble, isHelpless, isInPlay } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { isOfParty } from "../creatures/seen.ts";
import { makeWeapon } from "../creatures/weapons.ts";
import { who } from "../creatures/witnesses.ts";
import { openPlace, type Part } from "../encounters/places.ts";
import { putObjective } from "../objectives/objective.ts";
import { goal } from "../objectives/records.ts";
import { orderOf } from "../pack/orders.ts";
import { learnIn, syncFate } from "../people/fates.ts";
import { clearAway, isReturnedTo } from "../people/leaving.ts";
import { checkRoomForPeople, forgetIfUnused, tokenOf } from "../people/people.ts";
import { makeStranger } from "../people/stranger.ts";
import { sendToScene } from "../scenes/direct.ts";
import { checkRoomForScene } from "../scenes/scenes.ts";
import { partyOf, sendTo } from "../scenes/travel.ts";
import { abandonRolls } from "./by-rolls.ts";
import { addWitness, concludeHunt, findHuntable, huntIn, putHunt } from "./hunt.ts";
import type { Hunt, HuntOutcome } from "./records.ts";

const CAST = 3;

/** H2. The quarry and two bystanders run for the way out, and one of the watch walks a round. */
export const openHunt = command({
  shape: z.object({ lead: idShape }),
  by: "gm",
  plan(view, { lead }) {
    const found = findHuntable(view, lead);
    checkRoomForScene(view);
    checkRoomForPeople(view, CAST);
    return found;
  },
  apply(play, lead) {
    const flee = { kind: "flee", to: "away" } as const;
    const others = [
      { person: makeStranger(play).id, at: "nearby", order: flee },
      { person: makeStranger(play).id, at: "nearby", order: flee },
      {
        ...{ person: makeStranger(play, { garb: "constable" }).id, kind: "constable", at: "post" },
        ...{ as: { weapons: [makeWeapon("Cudgel", "light")], light: 4 }, order: { kind: "patrol", to: "away" } },
      },
    ] satisfies Part[];
    const { scene, cast } = openPlace(play, {
      ...{ site: lead.site, name: lead.place, fog: true, notes: { heart: lead.habit, door: lead.risk } },
      random: new Random(lead.person),
      cast: [{ person: lead.person, at: "heart", order: flee }, ...others],
    });
    putObjective(play, scene, goal.parse({ kind: "capture", creature: cast[0]?.[0] }));
    putHunt(play, lead, { scene, home: play.game.spotlight.the.scene, cast: others.map(({ person }) => person) });
  },
  label: ({ name }) => `setting up the hunt for ${name}`,
});

const huntersIn = (view: View, { scene }: Hunt): Creature[] =>
  creaturesIn(view, scene).filter((it) => !it.master && isInPlay(it) && isOfParty(view, it));

/** Whoever runs and reaches the way out is gone, and has a tale to tell. */
export function letSlip(play: Play, id: CreatureId): void {
  const runner = play.game.creatures[id];
  const hunt = runner?.person && huntIn(play.game, runner.scene);
  const order = hunt && orderOf(play.game, runner);
  if (!hunt || !runner.person || hunt.outcome || !order || order.kind !== "flee" || !isAble(runner)) return;
  if (!order.cells.some((it) => sameCell(it, runner))) return;
  play.tell({ kind: "gotAway", actor: who(runner) });
  addWitness(play, hunt.id, runner.person);
  play.remove("orders", id);
  sendTo(play, [id], null);
}

function outcomeOf(view: View, hunt: Hunt, fought: boolean): HuntOutcome {
  const quarry = tokenOf(view, hunt.quarry);
  if (quarry ? !isInPlay(quarry) : view.people[hunt.quarry]?.fate === "dead") return "killed";
  if (quarry && isHelpless(quarry)) return "taken";
  return fought || hunt.witnesses.includes(hunt.quarry) ? "escaped" : "abandoned";
}

/** A fight wakes everyone. A deed without one is seen only by those who have a line to it. */
export function closeHunt(play: Play, hunt: Hunt, fought: boolean): void {
  const { id, scene, hunters, cast } = hunt;
  if (hunt.outcome || !scene || hunters.length === 0) return;
  const outcome = outcomeOf(play.game, hunt, fought);
  const quarry = tokenOf(play.game, hunt.quarry);
  if (quarry && outcome === "taken") play.patch("creatures", quarry.id, { bound: true });
  for (const person of [hunt.quarry, ...cast]) {
    const token = tokenOf(play.game, person);
    if (token) syncFate(play, token);
    if (token?.scene !== scene || outcome === "abandoned") continue;
    if (fought || (isAble(token) && quarry?.scene === scene && hasClearLine(play.game, scene, token, quarry, "sight")))
      addWitness(play, id, person);
  }
  concludeHunt(play, id, outcome);
}

/** Those of the party who come to a hunt's scene are its hunters, and it is over when the last has left. */
export function followHunters(play: Play, sent: readonly CreatureId[]): void {
  for (const hunt of Object.values(play.game.hunts)) {
    if (!hunt.scene) continue;
    const present = huntersIn(play.game, hunt).map(({ id }) => id);
    const come = present.filter((id) => !hunt.hunters.includes(id));
    if (come.length > 0) {
      play.patch("hunts", hunt.id, { hunters: [...hunt.hunters, ...come] });
      learnIn(play, hunt.quarry, hunt.scene);
    }
    if (present.length > 0 || !sent.some((id) => hunt.hunters.includes(id))) continue;
    closeHunt(play, hunt, Boolean(play.game.turns[hunt.scene]));
  }
}

/** The scene of a hunt that is over goes once the party has left it and it is no longer live. */
export function clearFinishedHunts(play: Play): void {
  for (const { id, scene, outcome } of Object.values(play.game.hunts)) {
    if (!scene || !outcome || play.game.spotlight.the.scene === scene || play.game.turns[scene]) continue;
    if (partyOf(play.game).some((it) => it.scene === scene) || isReturnedTo.ask(play.game, scene)) continue;
    const { home } = play.get("hunts", id);
    play.remove("hunts", id);
    clearAway(play, scene, home);
  }
}

export function dropHuntIn(play: Play, scene: SceneId): void {
  const hunt = huntIn(play.game, scene);
  if (!hunt) return;
  play.remove("hunts", hunt.id);
  for (const person of hunt.cast) forgetIfUnused(play, person);
}

/** Ends a hunt as it stands. Hunters in its scene go home with their captives and their dead, and the scene is deleted. */
export const endHunt = command({
  shape: z.object({ hunt: idShape }),
  by: "gm",
  plan: (view, { hunt }) => view.hunts[hunt] ?? refuse("That hunt is over."),
  apply(play, hunt) {
    const { id, scene } = hunt;
    if (!scene) return abandonRolls(play, hunt);
    const isLive = play.game.spotlight.the.scene === scene;
    if (hunt.hunters.length === 0 && !isLive) return clearAway(play, scene, hunt.home);
    if (play.game.turns[scene]) endEncounter(play, scene);
    closeHunt(play, play.get("hunts", id), false);
    const brought = creaturesIn(play.game, scene).filter(
      (it) => !it.carrier && (it.state === "dead" ? hunt.hunters.includes(it.id) : it.bound && isInPlay(it)),
    );
    const leaders = [...huntersIn(play.game, hunt), ...brought].map((it) => it.id);
    const home = hunt.home && play.game.scenes[hunt.home];
    play.remove("hunts", id);
    if (!home) return;
    sendToScene.apply(play, { scene: home, leaders, cut: isLive });
    clearAway(play, scene, home.id);
  },
  label: () => "the end of the hunt",
});
