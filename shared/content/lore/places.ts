import type { Plan } from "../../map/generator/plan.ts";
import type { Random } from "../../map/generator/random.ts";
import type { SettingKey, Site } from "../../rules/people/lore.ts";

/** In the letters of `map/generator/legend.ts` and of `SPOTS`. `.` is the way, `,` indoors and `:` a yard or a verge. */
export const LAYOUTS: Readonly<Record<Site, readonly string[]>> = {
  street: [
    // A tavern, a shop and the blind alley between them.
    `
 oo,HH,,,o  ok:%  EE,,EE
 ,,,,,1,,,+::M::  ,,,,,,
 hTTh,,,i,  :::   i,DD1u
  =   +      ::    =  +
:!:::::::::::::::!:::::::
.....WW.............2....
.@..........%...........3
...................2.....
:::&::::!:::1::&::::::!::`,
    // A quay, with a shed and a jetty.
    `
  kk,,,,oo     ::3    RR,,i
  k,,1,,,,     ::     ,,1,,
     +   =     ::      + =
:!:::::::::::::::::!::::::::
.@......WW...........2......
...............%..........2.
::o:::!::::kk:::::1:::::oo::
~~~~~~~~~~~~~~,,~~~~~~~~~~~~
~~~~~~~~~~~~~~,,~~~~~~~~~~~~
~~~~~~~~~~~~~o,M,k~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~~~`,
    // A square with a well, and a burial ground behind its wall.
    `
         .3.
 EE,,u   ...    &::t::t::&
 ,,1,,   ...    :::G::G:M:
 DD,,i  !...    :t:G::G:::
  = +   ....       ::
 :::::::........!:::::::
 :&:................2.::
......TT.....O..........
.@.....1..............2.
 :!:......WW.......1.:&:
 ::::::::::::::!::::::::`,
    // A lane that bends, and a yard off it.
    `
  HH,,,B   &::::ok    ..3
  ,,1,,B   :::M:::    ...
  hTT,i,   W:::::^    .2!
   = +     W: ::      ...
!:::::::::::::::::::::...
.@.........%..........2..
.......o..........1......
::::!::::::  +  =  ::::!:
     ::     ,,,,,,
     ^%     o,1TTh`,
  ],
  house: [
    // A cottage in its garden.
    `
:&::::::O:::3::::::&:::::
:::::::::::::::::::::::::
::  =   +        =     :&
:: HH,u,,o  ..  RR.B.i ::
&: ,,,1,,,+....+...B.. ::
:: hTTh,,k  .i  rrr.M. ::
::          ..  rrr... ::
:: i.HH.EE  ..         :&
::=..rrr..+....+..1.B  ::
:: h.rrr1.  ..  DDh.B  ::
::   =      +      =   ::
::&2::::::!::::!:::::2:&:
::::::::::::@::::::::::::`,
    // A tall house, with a shop in front and a yard behind.
    `
  o::::^:::O:::k::3
  :::::::::::::::::
     +      =
  HH,,,,o  B.i.RR
  ,,1,,,,  B..M..
  hTTh,,u  ..rrr.
     +     ..rrr.
  SS....i.   +
  ..........1....
     +       +
  EE...EE  .HH..h
  ..1DD..  ....TT
  i......  u....h
   =  +      =
:!::::::::::::2:!::2:
::::::@::::::::::::::`,
    // Rooms around a court.
    `
    B..RR..i  EE..DD.
    B...M...+.....h1.
    .rrr....  u......
    .rrr....     +
       +
 HH,u  ::::::::&::  ..i
 ,1,,,+::&:::::::::+.1.
 TT,,  :::::O:::::  B..
 ,,,o  ::::::::::!  B..
  +    !:::::::u::
 :3:        +
 :::   :::::::::::::::
 ::::2::::::@:::!:::2:`,
  ],
};

/** The streets that suit a place with such a word in its name. */
const STREETS_BY_WORD: readonly (readonly [RegExp, readonly number[]])[] = [
  [/quay|wharf|dock/i, [1]],
  [/square|burial|charnel|churchyard/i, [2]],
  [/tavern/i, [0]],
  [/lane|alley|rue|yard/i, [0, 3]],
];

interface Look extends Pick<Plan, "wallStyle">, Record<Site, Plan["floors"]> {
  /** Props that the setting has not, each with what stands in its place. */
  readonly swaps: Readonly<Record<string, string>>;
}

const LOOKS: Readonly<Record<SettingKey, Look>> = {
  paris: {
    wallStyle: "stone",
    street: ["earth", "wood", "cobble"],
    house: ["wood", "stone", "earth"],
    swaps: { "!": "*", "%": "^" },
  },
  canterbury: {
    wallStyle: "plaster",
    street: ["cobble", "wood", "stone"],
    house: ["wood", "tile", "grass"],
    swaps: {},
  },
  cairo: {
    wallStyle: "sandstone",
    street: ["sand", "tile", "stone"],
    house: ["tile", "stone", "sand"],
    swaps: { o: "u", H: "R" },
  },
  toronto: {
    wallStyle: "brick",
    street: ["stone", "wood", "tile"],
    house: ["wood", "tile", "grass"],
    swaps: { O: "&", W: "k", i: "!" },
  },
  anywhere: { wallStyle: "brick", street: ["cobble", "wood", "stone"], house: ["wood", "stone", "grass"], swaps: {} },
};

/** One of the layouts, mirrored either way or both, in a setting's floors and walls. */
export function placeIn(setting: SettingKey, site: Site, random: Random, name = ""): Omit<Plan, "name" | "marks"> {
  const { wallStyle, swaps, [site]: floors } = LOOKS[setting];
  const fitting = site === "street" ? STREETS_BY_WORD.find(([word]) => word.test(name))?.[1] : undefined;
  const layout = LAYOUTS[site][random.pick(fitting ?? [...LAYOUTS[site].keys()])] as string;
  const drawn = layout.split("\n").slice(1);
  const width = Math.max(...drawn.map(({ length }) => length));
  const rows = drawn.map((row) => [...row.padEnd(width)].map((letter) => swaps[letter] ?? letter));
  if (random.chance(0.5)) for (const row of rows) row.reverse();
  if (random.chance(0.5)) rows.reverse();
  return { wallStyle, floors, ambient: "dim", rows: rows.map((row) => `\n ${row.join("")}`).join("") };
}
