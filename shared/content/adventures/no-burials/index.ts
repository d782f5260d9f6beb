import { readyAdventure } from "../author.ts";
import { Desk } from "./desk.ts";
import { ENDINGS } from "./endings.ts";
import { FRIDAY } from "./friday.ts";
import { THURSDAY } from "./thursday.ts";
import { WITNESSES } from "./witnesses.ts";

export const NO_BURIALS = readyAdventure(
  "no-burials",
  {
    title: "No Burials This Week",
    author: "The Ossuary maintainers",
    setting: "canterbury",
    start: { year: 1756, month: 10, day: 28 },
    licence: "MIT",
    pitch:
      "Canterbury, 1756. Nobody in the parish has died since March, and the Ghouls are starving. A hunt, an investigation, three fights and four endings: about three hours, for a GM and three or four players. The GM need read nothing beforehand.",
  },
  (gm) => {
    const desk = new Desk(gm);
    for (const write of [...THURSDAY, ...WITNESSES, ...FRIDAY, ...ENDINGS]) write(desk);
    return desk.scenes.crypt;
  },
);
