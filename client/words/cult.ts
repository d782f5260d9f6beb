import type { kinds } from "../../shared/rules/cult/news.ts";
import type { Census } from "../../shared/rules/cult/records.ts";
import { counted, listed, type Wording } from "./line.ts";

export const censusInWords = ({ monarchs, talkers, ferals }: Census): string =>
  listed([
    ...(monarchs > 0 ? [monarchs === 1 ? "the Monarch" : `${monarchs} Monarchs`] : []),
    ...(talkers > 0 ? [counted(talkers, "talker")] : []),
    ...(ferals > 0 ? [counted(ferals, "feral")] : []),
  ]);

export const wording: Wording<typeof kinds> = {
  cultFounded: ({ name, locus }) => ({ tone: "heading", text: `${name || "The cult"} is founded in ${locus}` }),
  ghoulsGathered: ({ necromancers, ceremony, census, dice: [more] }) => ({
    tone: "harm",
    lead: "The Ghouls",
    text: ceremony ? "answer the Ceremony" : "come up from below",
    verdict: counted(census.monarchs + census.talkers + census.ferals, "Ghoul"),
    detail: `${ceremony ? "A Monarch, one" : "One"} for each Necromancer (${necromancers}) and ${more?.face} more from the d6: ${censusInWords(census)}.`,
  }),
  pontiffChosen: ({ name, votes }) => ({
    tone: "you",
    lead: name,
    text: "is Pontiff",
    verdict: votes === null ? undefined : counted(votes, "vote"),
  }),
  pontiffLost: ({ name }) => ({ tone: "aside", text: `${name} is Pontiff no more. The cult must choose another.` }),
  sacrificed: ({ by, helpers, victim, bereaved, concealed, taught }) => ({
    tone: "harm",
    lead: by,
    text: `gives ${victim} to the Ghouls`,
    verdict: concealed ? "concealed" : "sacrifice",
    detail: [
      helpers.length > 0 && `With ${listed(helpers)}.`,
      bereaved !== null && `That was ${bereaved}'s Relationship: ${by} is the Favoured Childe.`,
      !taught && "The Ghouls eat, and teach nothing.",
    ]
      .filter(Boolean)
      .join(" "),
  }),
  offeringRefused: ({ victim, sated }) => ({
    tone: "aside",
    text: sated
      ? `The Ghouls are not hungry, and turn away from ${victim}.`
      : `The sacrifice of ${victim} is not made.`,
    verdict: "private",
  }),
  weekMissed: ({ pontiff }) => ({
    tone: "harm",
    lead: "The Ghouls",
    text: "have gone a week unfed",
    detail: `${pontiff === null ? "" : `${pontiff} is marked to be devoured. `}They teach nothing until this is settled.`,
  }),
  ghoulsTurned: ({ pontiff }) => ({ tone: "harm", lead: "The Ghouls", text: `come for ${pontiff}` }),
  hungerSettled: () => ({
    tone: "aside",
    text: "The matter is settled. The Ghouls teach again, and a new week begins.",
  }),
  ghoulsLost: () => ({ tone: "aside", text: "The cult has no Ghouls left. Only a Ghoul Ceremony will bring more." }),
  ghoulCeremony: ({ victim, dice }) => ({
    tone: "magick",
    lead: "The cult",
    text: `holds a Ghoul Ceremony over ${victim}`,
    sum: `= ${counted(dice[0]?.face ?? 0, "hour")} to wait`,
  }),
};
