import { isByTheBook } from "../../../shared/rules/effects/house.ts";
import { openLeads } from "../../../shared/rules/hunts/leads.ts";
import { runsItself } from "../../../shared/rules/table/no-gm.ts";
import { isGm, scene, view } from "../../net/state.ts";
import { lazy } from "../kit/lazy.tsx";
import type { Feature } from "../kit/slots.tsx";
import { weekRead } from "./state.ts";

const hasLeads = (): boolean => isGm.value && !isByTheBook(view.value) && !runsItself(view.value);

const Leads = lazy(async () => (await import("./Leads.tsx")).Leads);
const Lists = lazy(async () => (await import("./Lists.tsx")).Lists);
const KnownLeads = lazy(
  async () => (await import("./Leads.tsx")).KnownLeads,
  () => openLeads(view.value).length > 0,
);
const Hunts = lazy(
  async () => (await import("./Hunts.tsx")).Hunts,
  () => isGm.value && Object.keys(view.value.hunts).length > 0,
);

export const feature: Feature = {
  slots: { hunting: [KnownLeads] },
  prompts: [{ urgency: "asked", Content: Hunts }],
  sections: [
    {
      ...{ id: "leads", place: "campaign", label: "Leads", about: "victims, the hunt", order: 55 },
      Content: Leads,
      when: hasLeads,
      calls: () => (view.value.almanac.the?.week ?? 0) > weekRead.value,
    },
    {
      ...{ id: "lists", place: "campaign", label: "Setting", about: "names, trades, districts, news", order: 75 },
      Content: Lists,
      when: () => isGm.value,
    },
  ],
  findings: () => [
    { kind: "Action", label: "Bring in a stranger", intent: { type: "addStranger", scene: scene.value } },
  ],
};
