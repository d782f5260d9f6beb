import * as z from "zod";
import type { Game, View } from "../../engine/game.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import { attempt } from "../../engine/refusal.ts";
import type { CreatureId } from "../../engine/values.ts";
import { GM } from "../../engine/viewer.ts";
import { startFight } from "../combat/fight.ts";
import { witnessesOf } from "../creatures/witnesses.ts";
import { isByTheBook } from "../effects/house.ts";
import { thresholdsOf } from "../necromancer/goals.ts";
import { learnOf } from "../people/fates.ts";
import { loreKeyOf, readyLore } from "../people/lore.ts";
import { investigatorOf } from "../people/stranger.ts";
import { trying } from "../rolls/call.ts";
import { rollPurpose } from "../rolls/roll.ts";
import { playerOf } from "../table/control.ts";
import { runsItself } from "../table/no-gm.ts";
import { haltAdvance } from "../time/halt.ts";
import { lawCount } from "./count.ts";
import { circleIn, countedIn, destroyEvidence, fileCrime, filedIn, showAgainst, suspectIn, weigh } from "./evidence.ts";
import { placeRaid } from "./raid.ts";
import { STEPS, type Step, step } from "./records.ts";

/** H3. The count at which the questions come, and the search, and the raid. */
export const countFor = (view: View, which: Step): number =>
  Math.ceil((thresholdsOf(view).law * (STEPS.indexOf(which) + 1)) / STEPS.length);

/** What the Law is ready to do. It lapses if the count falls again first. Only the GM's view has one. */
export function stepDue(view: View): Step | null {
  const { raidOffered, visited } = view.law.the;
  if (isByTheBook(view) || view.veil.the.phase !== "whole") return null;
  const next = STEPS[visited] as Step;
  return raidOffered ? "raid" : next !== "raid" && lawCount(view) >= countFor(view, next) ? next : null;
}

export const investigatorName = (view: View): string =>
  view.people[view.law.the.investigator ?? ""]?.name ?? "The investigator";

/** Someone takes the case at the first crime, and someone else once they are dead or taken. */
function assignCase(play: Play): void {
  const { game } = play;
  const { investigator, raidOffered } = game.law.the;
  if (isByTheBook(game) || (lawCount(game) === 0 && !raidOffered)) return;
  // A forecast plays fights out with no lists.
  if (game.people[investigator ?? ""]?.fate === "alive" || !readyLore.ask(loreKeyOf(game))) return;
  play.patch("law", "the", { investigator: investigatorOf(play).id });
}

export function keepCaseAssigned(play: Play, before: Game): void {
  const { law, people, ruleset } = play.game;
  if (law !== before.law || people !== before.people || ruleset !== before.ruleset) assignCase(play);
}

/** The suspect learns all that points at them. A search turns up whatever was bought off. */
export function confront(play: Play, which: Step, suspect: CreatureId): void {
  const { name, scene } = play.get("creatures", suspect);
  const told = { step: which, investigator: investigatorName(play.game), suspect: name };
  play.tell({ kind: "lawCalled", ...told }, witnessesOf(play.game, scene));
  if (which === "raid") return void play.patch("law", "the", { raidOffered: false });
  play.patch("law", "the", { visited: STEPS.indexOf(which) + 1 });
  for (const { id, hushed } of which === "search" ? filedIn(play.game) : [])
    if (hushed) weigh(play, play.patch("evidence", id, { hushed: false }), 1, true);
  showAgainst(
    play,
    suspect,
    countedIn(play.game).filter(({ points }) => points === suspect),
  );
}

const inquiry = rollPurpose("inquiry", z.object({ step }));

const inquiriesIn = (view: View): string[] =>
  Object.values(view.rolls).flatMap(({ id, purpose }) => (purpose === "inquiry" ? id : []));

/** An investigator who is dead or taken asks nothing more, and the next one is not at this visit. */
export function loseInvestigator(play: Play, event: GameEvent): void {
  const { investigator, visit } = play.game.law.the;
  if (event.type !== "fateChanged" || event.person !== investigator || event.fate === "alive") return;
  play.remove("rolls", ...inquiriesIn(play.game));
  if (visit) play.patch("law", "the", { visit: { ...visit, rolled: true } });
  assignCase(play);
}

/** A visit's roll that was withdrawn can be called again. */
export function reopenInquiry(play: Play, before: Game): void {
  const { law, rolls } = play.game;
  const { visit } = law.the;
  if (!visit || visit.step === "raid" || rolls === before.rolls) return;
  const isGone = inquiriesIn(before).some((id) => !rolls[id] && before.rolls[id]?.actor === visit.suspect);
  if (isGone && !play.news.some(({ entry }) => entry.kind === "inquiryEnded"))
    play.patch("law", "the", { visit: { ...visit, rolled: false } });
}

/** With no GM, a roll that no player is here to throw is thrown at once. */
export const isNobodys = (view: View, id: CreatureId): boolean =>
  runsItself(view) && (playerOf(view, id)?.away ?? true);

export function callInquiry(play: Play, which: Step, actor: CreatureId): void {
  const name = investigatorName(play.game);
  const task = which === "search" ? `keep ${name} from the wrong door` : `give ${name} a story that holds`;
  const call = { ...trying(task.slice(0, 120)), stakes: "More evidence, on a failure. Less, on a Triumph." };
  inquiry.start(
    play,
    { ...call, actor, kind: "mundane", called: true, auto: isNobodys(play.game, actor) },
    { step: which },
  );
}

export function endInquiry(play: Play, event: GameEvent): void {
  const resolved = inquiry.resolved(event);
  if (!resolved) return;
  const { id, name, scene } = play.get("creatures", resolved.roll.actor);
  const which = resolved.payload.step;
  const result = resolved.outcome === "triumph" ? "cleared" : resolved.success ? "held" : "caught";
  const told = { step: which, investigator: investigatorName(play.game), suspect: name, result } as const;
  play.tell({ kind: "inquiryEnded", ...told }, witnessesOf(play.game, scene));
  const weakest = countedIn(play.game).find(({ points }) => points === id);
  if (result === "cleared" && weakest) destroyEvidence(play, weakest);
  if (result === "caught")
    fileCrime(play, { sort: which === "search" ? "find" : "slip", names: [name] }, id, circleIn(play.game, scene));
}

/** With no GM the Law comes at dawn, to wherever the cult is, so that it never cuts into an evening's story. */
export function comeAtDawn(play: Play, event: GameEvent): void {
  const { game } = play;
  if (event.type !== "nightRested" || !runsItself(game) || Object.keys(game.turns).length > 0) return;
  const { raidOffered, investigator } = game.law.the;
  const suspect = game.creatures[suspectIn(game) as CreatureId];
  if (!suspect) return;
  if (raidOffered) {
    const scene = suspect.scene;
    const raid = scene && attempt(() => placeRaid.plan(game, { scene }, GM));
    if (!scene || !raid?.ok) return void play.patch("law", "the", { raidOffered: false });
    placeRaid.apply(play, raid.value);
    startFight.apply(
      play,
      startFight.plan(play.game, { scene, creatures: null, initiative: "ask", grouped: true }, GM),
    );
    haltAdvance(play, "law");
    return;
  }
  const due = stepDue(game);
  if (!due) return;
  if (investigator && game.people[investigator]) learnOf(play, investigator, "everyone");
  confront(play, due, suspect.id);
  callInquiry(play, due, suspect.id);
}
