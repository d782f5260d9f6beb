import { runsItself } from "../../../shared/rules/table/no-gm.ts";
import { isGm, me, view } from "../../net/state.ts";
import { lazy } from "../kit/lazy.tsx";
import type { Feature } from "../kit/slots.tsx";

const hasStory = (): boolean => {
  const now = view.value;
  return runsItself(now) || Object.keys(now.recitals).length + Object.keys(now.guides).length > 0;
};

const Recital = lazy(async () => (await import("./parts.ts")).Recital, hasStory);
const Guide = lazy(async () => (await import("./parts.ts")).Guide, hasStory);
const Away = lazy(async () => (await import("./parts.ts")).Away, hasStory);
const Standing = lazy(async () => (await import("./parts.ts")).Standing, hasStory);
const Friends = lazy(async () => (await import("./Friends.tsx")).Friends);
const HandOver = lazy(async () => (await import("./HandOver.tsx")).HandOver);

export const feature: Feature = {
  slots: {
    top: [Guide],
    status: [Standing],
    settings: [() => (isGm.value ? <HandOver /> : null)],
  },
  prompts: [
    { urgency: "tool", Content: Away },
    { urgency: "now", Content: Recital },
  ],
  sections: [
    {
      id: "friends",
      place: "table",
      label: "Invite",
      about: "links for friends and spectators",
      order: 0,
      Content: Friends,
      when: () => me.value.role === "player" && runsItself(view.value),
    },
  ],
  findings() {
    const on = !runsItself(view.value);
    const label = on ? "Let the table run itself, with no GM" : "Take over as the GM";
    return [{ kind: "Action", label, intent: { type: "setRunsItself", on } }];
  },
};
