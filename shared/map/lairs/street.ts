import { label, note, type Plan } from "../generator/plan.ts";

/** A lamplit street with a tavern, a blind alley and a quay. */
export const STREET: Plan = {
  name: "Lamplighters' Row",
  wallStyle: "brick",
  ambient: "dim",
  floors: ["cobble", "wood", "stone"],
  marks: {
    1: label("Lamplighters' Row"),
    2: label("The Three Tuns"),
    3: label("Cutpurse Alley"),
    4: label("The Apothecary"),
    5: label("The Quay"),
    6: note("No lamp reaches this corner, and the drain is wide enough for a body."),
    7: note("The last drinker leaves alone, soon after midnight. The watch passes at one."),
  },
  rows: String.raw`
   oo,,HH,,,,oo  ok:6%
   ,,,,,,,2,TT,,+::M:  EE,,EE,u
   hTTh,7g,,,,,  :::    ,,,4,,,,
   ,,,,,,hTTh,!   :3    i,DD,,uu
    =   +   =     ::     =   X
 :!:::::::::::::!:::::::::::::::!::
 .........%...............WW.......
 .@..............1.................
 ......................%.........g.
 :::::!:::&::::::::::::::!:::&:::::
   ::        .......         ::
   :k        ...O...         ^:
   ::        \...../         ::
   ::           ::           :o
 ko::::::!::::::::5::::::kk:::::::o
 ~~~~~~~~~~~,,~~~~~~~~~~~~~~~~~~~~~
 ~~~~~~~~~~~,k~~~~~~~~~~~~~~~~~~~~~`,
};
