import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { Game } from "../../engine/game.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { idShape } from "../../engine/values.ts";
import { isDark, sceneOnAir } from "../broadcast/on-air.ts";
import { handToAudience } from "../choices/audience.ts";
import { isToldByAsker, openChoice } from "../choices/open.ts";
import { MAX_OPEN_CHOICES, type OpenChoice } from "../choices/records.ts";
import { bringAbout, findOffer, removeOffer } from "./offers.ts";

const PURPOSE = "twist";
const MAX_LABEL = 200;

const voteIn = (game: Game): OpenChoice | undefined =>
  Object.values(game.openChoices).find(({ purpose }) => purpose === PURPOSE);

/** H5. The audience gets the veiled words, and only of a roll that it could see. */
export const handTwistsToAudience = command({
  shape: z.object({ offer: idShape }),
  by: "gm",
  plan(view, { offer: id }) {
    const offer = findOffer(view, id);
    if (isDark(view)) refuse("The audience cannot see the table just now.");
    if (offer.roll && (offer.roll.secret || offer.scene !== sceneOnAir(view)))
      refuse("The audience did not see that roll.");
    if (offer.suggestions.length < 2) refuse("There is only one suggestion.");
    if (view.broadcast.the.poll || view.twists.the?.polled) refuse("Close the open poll first.");
    if (Object.keys(view.openChoices).length >= MAX_OPEN_CHOICES) refuse("Too many choices are open.");
    return offer;
  },
  apply(play, offer) {
    const question = offer.roll ? "How does Fate twist?" : "What does the week bring?";
    const options = offer.suggestions.map(({ veiled }, index) => ({
      label: veiled.slice(0, MAX_LABEL),
      value: `${index}`,
    }));
    const occasion = { cause: { kind: "gm", name: "" }, scene: offer.scene, targets: [] } as const;
    openChoice(play, { question, by: "gm", purpose: PURPOSE, options }, occasion);
    const choice = voteIn(play.game)?.id;
    if (!choice) return;
    removeOffer(play, offer);
    play.patch("twists", "the", { polled: offer });
    handToAudience.apply(play, handToAudience.plan(play.game, { choice }, play.sender));
  },
  label: () => "handing the Twist to the audience",
});

export const twistTellsItself = isToldByAsker.answer(({ purpose }) => purpose === PURPOSE || null);

export function heedAudience(play: Play, event: GameEvent): void {
  if (event.type !== "choiceMade" || event.purpose !== PURPOSE) return;
  const { polled } = play.game.twists.the;
  const chosen = polled?.suggestions[Number(event.value)];
  if (polled && chosen) bringAbout(play, polled, chosen);
}

/** The vote has been settled or withdrawn. */
export function forgetVote(play: Play): void {
  if (play.game.twists.the.polled && !voteIn(play.game)) play.patch("twists", "the", { polled: null });
}
