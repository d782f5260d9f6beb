import { label, note, type Plan } from "../generator/plan.ts";

/** A household asleep, with a garden all around and an unbolted back door. */
export const HOME: Plan = {
  name: "A Quiet House",
  wallStyle: "plaster",
  ambient: "dim",
  floors: ["wood", "tile", "grass"],
  marks: {
    1: label("The Parlour"),
    2: label("The Kitchen"),
    3: label("The Study"),
    4: label("The Bedroom"),
    5: label("The Garden"),
    6: note("The back door is never bolted. The third board of the hall creaks."),
    7: note("A priest's hole behind the shelves, where someone frightened would hide."),
  },
  rows: String.raw`
 :&::::::O::::::5:::::&:::::::&:
 :::::::::::::::::::::::::::::::
 ::   =   +           =   =   ::
 &: HH,u,,6,o  SS  RR...B.B.i ::
 :: ,,,,2,,,o  ..  ...4.B.B.. :&
 :: ,hTTh,,,,+....+.rrr..M... ::
 :: EE,,,,,k,  .i  .rrr....RR ::
 ::            ..             ::
 :: i..HH..EE  ..  EE..7$..u  ::
 ::=...rrr...  ..  ..... ..w  ::
 :: h..rrr.g.+....+..3..      ::
 &: h...1....  ..  iDDh.      :&
 :: TT......u  .u  ...EE      ::
 ::   =   =    X     =        ::
 :::::::::::&:!,,:&:::::::::::::
 \::&::::::::::@,::::::::::&:::/`,
};
