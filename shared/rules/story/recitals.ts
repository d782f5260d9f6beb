import * as z from "zod";
import { recordsOf } from "../../engine/collection.ts";
import { type Cue, command } from "../../engine/command.ts";
import type { Game, View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { idShape, type SceneId } from "../../engine/values.ts";
import { forbids } from "../combat/actions.ts";
import { isPlayed } from "../creatures/secrecy.ts";
import type { Effect } from "../effects/effect.ts";
import { applyEffects, putsBy } from "../effects/run.ts";
import { runsItself } from "../table/no-gm.ts";
import type { Seat } from "../table/records.ts";
import { sceneOfSeat } from "../table/whereabouts.ts";
import { freshArrival, strike } from "./beats.ts";
import { company } from "./company.ts";
import { MAX_PUT_BY, type Recital } from "./records.ts";

/** For a slow reader, at about 130 words a minute. */
const MS_A_LETTER = 80;
const LEAST_READING_MS = 10_000;
/** For the last dice to land, or the last answer to be taken in. */
const BREATH_MS = 1500;

export const recitalNow = ({ recitals }: View): Recital | undefined => recordsOf(recitals)[0];

export const yetToRead = (view: View, { scene, readBy }: Recital): Seat[] =>
  company(view).filter(({ id }) => sceneOfSeat(view, id) === scene && !readBy.includes(id));

/** How long the others have, once the first has read it. */
export const readingMs = ({ text }: Recital): number => Math.max(LEAST_READING_MS, text.length * MS_A_LETTER);

/** G3. With a GM, who reads it aloud, a passage has been told as soon as it is shown. */
export function recite(play: Play, passage: string, scene: SceneId): void {
  const { text } = play.get("passages", passage);
  if (!runsItself(play.game) || recitalNow(play.game)) strike(play, { when: "told", scene, passage });
  else play.put("recitals", { id: play.newId("recital"), scene, passage, text, readBy: [] });
}

export const isDeciding = ({ prices, openChoices, haunts }: Game): boolean =>
  [prices, openChoices, haunts].some((it) => Object.keys(it).length > 0);

/** G3. Harm out of turn would leave the passages that follow untrue. A spell may still find a clue for a choice. */
export const staysHands = forbids.answer((view, { id, scene }, deed, target) => {
  if (!runsItself(view) || !scene || view.turns[scene] || !isPlayed(view, id)) return null;
  if (recitalNow(view)?.scene === scene) return "Hear the story out first.";
  if (deed !== "attack" && deed !== "harm") return null;
  const isAsked = recordsOf(view.openChoices).some((it) => it.scene === scene && it.by === "party");
  if (isAsked) return "The party has a choice to make first.";
  return view.guides[scene] && target?.side === "bystanders" ? `The story is not done with ${target.name}.` : null;
});

const AWAITED: readonly Effect["kind"][] = ["roll", "choice", "haunting"];
const BY_THE_STORY = ["trigger", "gm"];

/** What one command puts by comes before all that was put by earlier, as it would have if nothing had waited. */
const newPlace = () => ({ index: 0 });

/** G3. The story's effects wait for a passage to be read, and those after a roll, a choice or a haunting for its outcome. */
export const waitsItsTurn = putsBy.answer((play, rest, occasion, last) => {
  const { game } = play;
  if (!runsItself(game) || !BY_THE_STORY.includes(occasion.cause.kind)) return null;
  const mustWait = recitalNow(game) || (last && AWAITED.includes(last.kind) && isDeciding(game));
  const { putBy } = game.story.the;
  if (!mustWait || putBy.length >= MAX_PUT_BY) return null;
  play.patch("story", "the", {
    putBy: putBy.toSpliced(play.local(newPlace).index++, 0, { effects: [...rest], occasion }),
  });
  return true;
});

function runNext(play: Play): void {
  const [next, ...putBy] = play.game.story.the.putBy;
  if (!next) return;
  play.patch("story", "the", { putBy });
  play.local(newPlace).index = 0;
  applyEffects(play, next.effects, next.occasion);
}

function finish(play: Play, { id, scene, passage }: Recital): void {
  play.remove("recitals", id);
  strike(play, { when: "told", scene, passage });
  if (!recitalNow(play.game)) runNext(play);
}

/** A player has read the passage. The GM's word ends it for all. */
export const readOn = command({
  shape: z.object({ recital: idShape }),
  by: "seated",
  plan: (view, { recital }) => view.recitals[recital]?.id ?? refuse("The story has moved on."),
  apply(play, id) {
    const recital = play.get("recitals", id);
    const { role, seat } = play.sender;
    if (role === "gm") finish(play, recital);
    else if (!recital.readBy.includes(seat)) play.patch("recitals", id, { readBy: [...recital.readBy, seat] });
  },
  label: () => "going on from a passage",
});

/** It ends with its last reader, or when the last who was waited for goes away. */
export function settleRecital(play: Play): void {
  const recital = recitalNow(play.game);
  if (!recital) return;
  if (!play.game.scenes[recital.scene]) play.remove("recitals", recital.id);
  else if (recital.readBy.length > 0 && yetToRead(play.game, recital).length === 0) finish(play, recital);
}

/** `left` only tells one wait from the next. */
export const resumeStory = command({
  shape: z.object({ left: z.int() }),
  by: "server",
  plan: (view) => (recitalNow(view) ? refuse("A passage is being read.") : null),
  apply: runNext,
  label: () => "the story's next step",
});

/** Nobody is hurried until somebody else has finished. */
export function cueRecital(game: Game, recital: Recital): Cue[] {
  const isUnheard = company(game).length > 0 && yetToRead(game, recital).length === 0;
  if (recital.readBy.length === 0 && !isUnheard) return [];
  return [{ afterMs: readingMs(recital), intent: { type: "readOn", recital: recital.id } }];
}

export function cueRest(game: Game): Cue[] {
  const left = game.story.the.putBy.length;
  const isDue = (left > 0 && !isDeciding(game)) || (left === 0 && runsItself(game) && freshArrival(game));
  return isDue ? [{ afterMs: BREATH_MS, intent: { type: "resumeStory", left } }] : [];
}
