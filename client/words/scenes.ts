import type { View } from "../../shared/engine/game.ts";
import { settingOf } from "../../shared/faces/face.ts";
import type { kinds, Sting } from "../../shared/rules/scenes/news.ts";
import type { Holders, Look } from "../../shared/rules/scenes/records.ts";
import { listed, type Wording } from "./line.ts";

export const LOOK_NAMES: Record<Look, string> = {
  parchment: "Parchment",
  quill: "Quill and seal",
  print: "Handbill",
  ink: "Fountain pen",
  typed: "Typewriter",
  printout: "Printout",
};

const USUAL_LOOKS: Record<ReturnType<typeof settingOf>, Look> = {
  anywhere: "ink",
  paris: "parchment",
  canterbury: "quill",
  cairo: "typed",
  toronto: "printout",
};

export const lookOf = (view: View): Look => USUAL_LOOKS[settingOf(view)];

export const holdersOf = (view: View, { seats, open }: Holders): string =>
  open ? "Everyone" : listed(seats.flatMap((seat) => view.seats[seat]?.name ?? [])) || "Nobody yet";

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
