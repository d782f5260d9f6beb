import { label, note, type Plan } from "../generator/plan.ts";

/** Toronto, 1995: a secret society's chambers under a university, with Ghoul runs below them. */
export const TORONTO: Plan = {
  name: "Beneath Hart House",
  wallStyle: "stone",
  ambient: "dim",
  floors: ["stone", "wood", "earth"],
  marks: {
    1: label("Steam Tunnel"),
    2: label("The Restricted Stacks"),
    3: label("The Chapter Room"),
    4: label("The Laboratory"),
    5: label("The Ghoul Runs"),
    6: note("Behind the shelves, a way into the Ghoul runs that only one professor knows."),
    7: note("The runs go on under the whole campus. One comes up in St. James Cemetery."),
  },
  rows: String.raw`
 SS..!.......1.....%.......!..ok
 ..@..........%...............kk
     +          +          X
     ,          .          .
 EE,,,,,EE  /..Y.Y..\  RR.....EE
 ,,,,2,,,,  i.......i  ....4....
 ,EE,,,EE,  PPP...PPP  L..TT...Q
 ,,,,h,,,,+.....3.....+L..h.....
 ,EE,DDEE,  .I.....I.  .......i.
 i,,,,6,,i  ..g.M.g..  #.#..o.uu
      $     *..AA...*
      :     \......./
      ::        +
      \::\      :       /:x:\
       :::\   /:::\   /:::g::\
        ::::::::5:::::::::::x:
    /::::::/  \:g:/    \::q:7/
   /:x:g:/     ::        \::/
   :q:::/      \::\
   \:x:/        \:^`,
};
