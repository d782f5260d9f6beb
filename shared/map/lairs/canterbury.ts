import { label, note, type Plan } from "../generator/plan.ts";

/** Canterbury, 1756: a pillared crypt under a parish church, with tombs that their tenants have left. */
export const CANTERBURY: Plan = {
  name: "The Crypt of St. Mildred's",
  wallStyle: "stone",
  ambient: "dim",
  floors: ["stone", "tile", "earth"],
  marks: {
    1: label("The Vestry Stair"),
    2: label("The Undercroft"),
    3: label("The Lady Chapel"),
    4: label("The Empty Tombs"),
    5: label("The Curate's Study"),
    6: note("The verger sleeps above this stair, and lightly."),
    7: note("Behind the effigy, a Ghoul run leads to the churchyard."),
  },
  rows: String.raw`
              U.U.i.U.U
              U.U.4.U.U
              x.......w
                  +
 SS.6   /..Z..Z..i.i..Z..\
 ..1.   ...Z..Z.......Z...  /,i,\
 i...   ..I..I..I...I..I..,,,,,g,\
 ..@..+.........2.........,,,,MA,Y
 ....   ..I..I..I...I..I..,3,,,A,,
 ok..   ...PPP.PPP...g....,,,,g,,/
        \i............Y.7/  \,i,/
           X            $
           .            :
        EE...EE         ::\
        ...5...         \::\    /:x\
        DDh.rrr          \:::::::g::
        i...rrr              \:q:::/
        Q.L..uu                \:^/
        ..L....`,
};
