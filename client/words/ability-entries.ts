import type { kinds } from "../../shared/rules/abilities/news.ts";
import type { kinds as pack } from "../../shared/rules/pack/news.ts";
import { aside, type Wording } from "./line.ts";

export const wording: Wording<typeof kinds & typeof pack> = {
  abilityUsed({ actor, target, name, stage }) {
    const deed = { used: "uses", wound: "winds up", landed: "lets loose" }[stage];
    const whom = target && target.id !== actor.id ? ` ${stage === "used" ? "on" : "at"} ${target.name}` : "";
    const detail = stage === "wound" ? "It lands on its next turn." : undefined;
    return { tone: "harm", lead: actor.name, text: `${deed} ${name}${whom}`, detail };
  },
  windUpBroken: ({ actor, name }) => aside(`${actor.name}'s ${name} is broken off.`),
  ambushed: ({ target }) => ({ tone: "harm", lead: target.name, text: "walks into an ambush" }),
};
