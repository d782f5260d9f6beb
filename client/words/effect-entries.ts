import type { kinds as conditions } from "../../shared/rules/conditions/news.ts";
import type { EffectOf, Lasting } from "../../shared/rules/effects/effect.ts";
import type { kinds } from "../../shared/rules/effects/news.ts";
import { tight } from "./blanks.ts";
import { aside, counted, owingTo, type Wording } from "./line.ts";
import { unmarked } from "./pages.ts";

export const lastingText = ({ lasts, count }: Lasting): string =>
  ({
    turns: `for ${counted(count, "turn")}`,
    minutes: `for ${counted(count, "minute")}`,
    scene: "for the scene",
    word: "until the GM ends it",
  })[lasts];

const SCOPES = { any: "roll", mundane: "Mundane roll", combat: "Combat roll", magick: "Magick roll" } as const;

const modifierText = ({ value, rolls, scope }: Pick<EffectOf<"modifier">, "value" | "rolls" | "scope">): string =>
  `${tight(value)} on the next ${rolls === 1 ? SCOPES[scope] : counted(rolls, SCOPES[scope])}`;

const inSecret = (secret: boolean): string => (secret ? " (in secret)" : "");

export const wording: Wording<typeof kinds & typeof conditions> = {
  modifierLaid: (entry) => aside(`${entry.target.name} has ${modifierText(entry)}${owingTo(entry.because)}.`),
  areaStruck: () => null,
  vanished: ({ actor, because }) => aside(`${actor.name} vanishes${owingTo(because, "by way of")}.`),
  unveiled: ({ actor, because }) => ({ tone: "harm", lead: actor.name, text: `is revealed${owingTo(because, "by")}` }),
  sentAway: ({ actor, leaves, because }) =>
    aside(`${actor.name} ${leaves ? "leaves the scene" : "is suddenly elsewhere"}${owingTo(because, "by way of")}.`),
  textTold: ({ text, privately }) => ({
    tone: "narration",
    text: unmarked(text),
    marked: text,
    detail: privately ? "Told in private." : undefined,
  }),
  secretCause: ({ name }) => aside(`What follows is the work of ${name}. Only you are told so.`),
  chainCut: ({ name }) => aside(`Too many effects set each other off, so the chain stops before ${name}.`),
  conditionGiven: ({ target, name, secret, because, ...end }) =>
    aside(
      `${target.name} is ${name}${end.lasts === "word" ? "" : ` ${lastingText(end)}`}${owingTo(because)}${inSecret(secret)}.`,
    ),
  conditionEnded: ({ target, name, secret, because }) =>
    aside(`${target.name} is no longer ${name}${owingTo(because, "thanks to")}${inSecret(secret)}.`),
};
