import { label, note, type Plan } from "../generator/plan.ts";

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
 /.&.t.t.t.t.t.         .t.t.t..&\
 ....G.G.G.G.G. Z::i::Z .G.G.G....
 &...G.G.G.G.G. Z::2::Z .G.G.G.t..
 .............. u::M::u .......G..
 ..t.t..&..t.t.    X    ..&....G.&
 ..G.G.....G.G...Y,,,Y.....g......
 ..G.G.g...G.G.t..,,,..t.t.t..t...
 ..............G.!,,,..G.G.G..G.~~
 ..............G..,,,..G.G.G.5G~~~
 ,,,,,,,,,,,,,,,,,,O,,,,,,,,i..~~~
 .................,,,............~
 .x.^..4..^..&.t..,,,!..        ..
 ..^..UU..g..x.G..,,,... i:oo:B .&
 &...x...^...t.G..,,,...+::3:6B ..
 \..^..CC....G....,1,... k:TTh: ..
  \...&......G..&.,,,.&.        ./
                  ,,,
                 !,,,!
            ,,,,,,,@,,,,,,,
            ,,,,,,,,,,,,WW,`,
};
