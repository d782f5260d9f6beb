import { label, note, type Plan } from "../../map/generator/plan.ts";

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
            ....2....+,,,,,,,
            xi.....w.      ,x
               +           ,,,
               .            ,,
          /.CU...iC.\       ,,
  SS..C  /x.CU....C.x\   /..,,...\
  ....C  q..........g.   .I~~~~~I.
  .i...  ..I......g...   .~~~~~~~.
  .....  i.........I..   .~~~3~~~i
  ..1..+......@....MA..~~~~~~~~~~.
  .....  .........g.A..~~~~~~g5~~.
  ...x.  ..I.......I..   .~~~~~~~.
  UU.xq  .........g.g.   .I~~~~~I.
         \U.6i~~~~~..x/  \x..^...q/
          \U..~~~~~.q/
            $
            :
          u:::::u
          ::4:Z::
          i:::Z:E
          Y:::::E`,
};
