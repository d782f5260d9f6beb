import type { kinds, PoolRoll } from "../../shared/rules/will/news.ts";
import type { Attribute } from "../../shared/rules/will/records.ts";
import { aside, counted, type Line, type Wording } from "./line.ts";

export const TRAIT_NAMES: Record<Attribute | "sagacity", string> = {
  force: "Force",
  finesse: "Finesse",
  fortitude: "Fortitude",
  sagacity: "Sagacity",
};

const poolLine = ({ actor, attribute, successes, difficulty }: PoolRoll, text: string, verdict: string): Line => ({
  tone: "magick",
  lead: actor.name,
  text,
  sum: `→ ${counted(successes, "success", "successes")}`,
  verdict,
  detail: `${TRAIT_NAMES[attribute]} + Sagacity, at difficulty ${difficulty}.`,
});

export const wording: Wording<typeof kinds> = {
  willFocused(entry) {
    const extra = entry.successes - entry.difficulty;
    const how = { plain: " in a flurry", shadow: " through Shadow-Hands", alone: "" }[entry.flurry ?? "alone"];
    return poolLine(entry, `focuses Will${how}`, extra > 0 ? `+${extra} Will` : "No Will");
  },
  sagacityRolled: (entry) =>
    poolLine(
      entry,
      `tests their Sagacity${entry.about && `: ${entry.about}`}`,
      entry.successes >= entry.difficulty ? "Success" : "Failure",
    ),
  shadowWoke: ({ actor }) => ({ tone: "magick", text: `${actor.name}'s shadow begins to move by itself.` }),
  defenseLowered: ({ actor, exposed }) => aside(`Attacks on ${actor.name} gain +${exposed}, for now.`),
  ritualSettled: ({ actor, name, will, taboo }) =>
    will === null
      ? aside(`The GM denies ${actor.name}'s claim of ${name}.`)
      : {
          tone: "magick",
          lead: actor.name,
          text: `draws on ${name}`,
          verdict: `${will} Will`,
          detail: taboo ? `The taboo: ${taboo}` : undefined,
        },
  tabooBroken: ({ actor, strain }) => ({
    tone: "harm",
    lead: actor.name,
    text: "breaks their taboo",
    detail: `All Will is lost, and a Focus is ${strain} harder for the rest of the session.`,
  }),
  willLapsed: ({ actor, lost }) => aside(`${actor.name} loses ${lost} unspent Will.`),
};
