import { label, note, type Plan } from "../generator/plan.ts";

/** Slabs, a locked cold room and a night porter. */
export const MORGUE: Plan = {
  name: "The City Morgue",
  wallStyle: "plaster",
  ambient: "dim",
  floors: ["tile", "wood", "cobble"],
  marks: {
    1: label("Reception"),
    2: label("The Coroner's Office"),
    3: label("The Theatre"),
    4: label("The Cold Room"),
    5: label("The Yard"),
    6: note("The night porter does a round each hour, and has the key to the cold room."),
    7: note("The ledger lists three bodies that nobody has claimed."),
  },
  rows: `
 EE,,,RR  EE..!...RR  RR.RR.RR.RR
 ,,DD,7,  ..........  .....4.....
 !,h,2,,  ..L..L..L.  .L..L...L.%
 rrr,,,,  ..L..L.ML.X..L..L...L..
 rrr,,,h  ....3...%.  ..........!
    +     TT......uu  RR.RR...C.C
    ,          +            ..C.C
 !................!........ X
 ...........g.............. :
    +                 o.k   :::::!
    ,                 ...+:::WW:5:
 PPP,,,,h,                 ::::%::
 ,,,1,6DD!                 ok:::::
 u,,,,,,,,
  = +   =
 !::::::::::!
 :::@::::::%:`,
};
