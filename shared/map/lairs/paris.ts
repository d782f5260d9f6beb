import { label, note, type Plan } from "../generator/plan.ts";

/** Paris, 1349: bone-lined galleries in the old quarries, which the plague keeps full. */
export const PARIS: Plan = {
  name: "The Quarries of Montrouge",
  wallStyle: "sandstone",
  ambient: "dark",
  floors: ["stone", "earth", "sand"],
  marks: {
    1: label("The Carters' Ramp"),
    2: label("The Plague Pit"),
    3: label("The Gallery of Skulls"),
    4: label("The Bone Chapel"),
    5: label("The Quarrymen's Well"),
    6: note("The carts tip new dead in here each dawn. Whoever searches them risks the plague."),
    7: note("A wall of stacked bones hides the cell where the cult keeps its captives."),
  },
  rows: String.raw`
 SS,,,W     q q i q q     /::x:\
 ,,@,,W,,,,,,,,,3,,,,,,,,::xx:x:\
 i,1,,,     x q , x q    :x:2:xq:
 ko,,,^         ,        ::xg6:x:
   ,           q,q       \:xxUU:/
  q,x           ,         \:i::/
   ,        /q.....q\       ,
  x,i      /q.......q\     x,q
   ,       q..I...I..q      ,
 /...\     i....4....i     q,x
 ..5..,,,,,..g.....g..,,,,,,,
 ..O.i x q q..I.M.I..q q i  ,
 ~~...     \q...AA..q/     /,,\
 \~~./      \qi.7.iq/     ^,g,,
   ,            $         ,,,x,
  q,,,,,,,      ,         \,,q/
    x q ,g    #,,,#
        ,x    i,,,x`,
};
