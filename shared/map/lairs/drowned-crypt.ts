import { label, note, type Plan } from "../generator/plan.ts";

export const DROWNED_CRYPT: Plan = {
  name: "The Drowned Crypt",
  wallStyle: "stone",
  ambient: "dim",
  floors: ["stone", "earth", "tile"],
  marks: {
    1: label("The Plague Stair"),
    2: label("The Charnel"),
    3: label("The Cistern"),
    4: label("The Reliquary"),
    5: note("A feral lies under the water. Reveal it when someone wades in, or when the fight goes too well."),
    6: note("A secret door, behind the candles. The prior's Grimoire lies in the sarcophagus (N5)."),
  },
  rows: String.raw`
           q.x.q.x.q
           ....2....+,,,,,,,,
           xi.....w.       x,
               +            ,
          /.CU...i.C\       ,,
 SS..C   /x.CU.....Cx\   /..,,...\
 ....C   q.I.....g.I..   .I~~~~~I.
 .i...   i.........g..   .~~~~~~~.
 ..1..   ...........i.   .~~~3~~~i
 .....+....@......MA...~~~~~~~~~~.
 .....   ........g.A...~~~~~~~~~~.
 ...x.   .............   .~~~~~5~.
 UU.xq   .UI.....g.Ig.   .I~~~~gI.
         \U.6i~~~~..x/   \x..^..q/
          \..~~~~~~q/
            $
            :
          u:::::u
          ::4:Z::
          i:::Z:E
          Y:::::E`,
};
