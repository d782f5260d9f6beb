import { label, note, type Plan } from "../../map/generator/plan.ts";

/** Rows of graves under the moon, a locked mausoleum and a sexton. */
export const CEMETERY: Plan = {
  name: "The Cemetery",
  wallStyle: "stone",
  ambient: "dim",
  floors: ["grass", "cobble", "stone"],
  marks: {
    1: label("The Lychgate"),
    2: label("The Mausoleum"),
    3: label("The Sexton's Hut"),
    4: label("Paupers' Ground"),
    5: note("Buried this morning. The earth is still loose: an hour's digging."),
    6: note("The sexton keeps a dog, and a lantern lit all night."),
  },
  rows: String.raw`
 /.&....t...t..         ..&....&.\
 ...t...G...G.. Z::i::Z .t..t.....
 &..G...G...G.. Z:M2::Z .G..G..t..
 ...G.......... u:::::u .G..G..G..
 ......t..&....    X    .......G.&
 ..t...G.........Y,,,Y.....g......
 ..G...G...t......,,,...t..t..t...
 ..G.g.....G.....!,,,...G..G..G.~~
 ..........G......,,,...G..G.5G~~~
 ,,,,,,,,,,,,,,,,,,O,,,,,,,,i..~~~
 .................,,,............~
 .x.^..4..^..&....,,,!..        ..
 ..^..UU..g..x....,,,... B::oo: .&
 &...x...^....t...,,,...+B:3:6: ..
 \..^..CC.....G...,,,... i:TT:h ..
  \...&.......G..&,1,&..        ./
                  ,,,
                 !,,,!
            ,,,,,,,@,,,,,,,
            ,,,,,,,,,,,,WW,`,
};
