import type { kinds, Sting } from "../../shared/rules/scenes/news.ts";
import type { Wording } from "./line.ts";

export const STING_NAMES: Record<Sting, string> = {
  bell: "Bell",
  thunder: "Thunder",
  knock: "Knock",
  heartbeat: "Heartbeat",
  howl: "Howl",
  shock: "Shock",
};

export const wording: Wording<typeof kinds> = {
  sceneOpened: ({ name }) => ({ tone: "heading", text: name }),
  sceneEnded: () => ({ tone: "aside", text: "The scene ends." }),
  stingPlayed: () => null,
  handoutGiven: ({ title }) => ({ tone: "aside", text: `A handout: ${title}` }),
};
