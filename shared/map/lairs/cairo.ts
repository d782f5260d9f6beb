import { label, note, type Plan } from "../generator/plan.ts";

/** Cairo, 1951: a drowned temple between the museum's cellars and the river. */
export const CAIRO: Plan = {
  name: "The Flooded Tunnels",
  wallStyle: "sandstone",
  ambient: "dim",
  floors: ["sand", "tile", "wood"],
  marks: {
    1: label("The Museum Cellar"),
    2: label("The Hall of Sobek"),
    3: label("The Embalmers' Room"),
    4: label("The Crocodile Pool"),
    5: label("To the Nile"),
    6: note("Undead crocodiles lie here like logs. They know the cult by smell, and nobody else."),
    7: note("A sealed tomb that the museum's catalogue does not list."),
  },
  rows: String.raw`
 SS:::kk     /Y,,,,2,,,,,Y\
 ::@:::k     ,,g,*,AA,*,g,,   u.Z.Z.u
 !::1::Z     ,I,,I,M,,I,,I,$....Z.Z.i
 kk::::Z     ,,,,,,,,,,,,,,   Y..7..Y
 EE:::DD     ,I,,I,~~,I,,I,
    +        \i,,,,~~,,,,i/
    .             .~~.
    ..............::.......+...L.L.uu
    i~~~~~~~~~~~~~~~~.       ..L.L..E
     \~~~~~~~~~~~~~~~.       i..3...E
      ~~~         ~~~.       Q.TT..uu
    /.~~~~..\     ~~~.
   /x~~~4~~~.\    ~~~.i
   .~~g~~~~~~~~~~~~~~~~~~~~~~~~~~~~%
   i~~~~~~g~~~~~~~~~~~~~~~~5~~~~~~~%
   \.~~~6~~~x/
    \q..^..x/`,
};
