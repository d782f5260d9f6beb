import type { Face } from "../../../shared/engine/face.ts";
import { seedOf, traitsOf } from "../../../shared/faces/face.ts";
import type { Traits } from "../../../shared/faces/traits.ts";
import { Random } from "../../../shared/map/generator/random.ts";
import { beads, closed, type Ink, type Knot, type Piece, read, type Stroke, swelling } from "./cut.ts";
import { type Ground, inksOf } from "./inks.ts";
import { crocodile, entity, ghoul, homunculus, jailer, liche, servant } from "./monsters.ts";
import { person, type Sitting, wobble } from "./person.ts";

/** A round frame shows this circle of a drawing. An upright one shows more above and below it. */
export const ROUND = { x: 98, y: 104, radius: 92 };
/** The middle of the light behind a sitter, and how far it reaches. */
export const LIGHT = { x: 122, y: 92, radius: 135 };

interface Layer {
  /** SVG path data. */
  readonly path: string;
  readonly color: string;
  /** Seen even in the dark, as a Ghoul's eye is. */
  readonly shines?: boolean;
}

export interface Drawing {
  readonly ground: Ground;
  readonly engraving: readonly Layer[];
  readonly layers: readonly Layer[];
}

const SITTERS: Record<Traits["form"], (traits: Traits, random: Random, face: Face) => Sitting> = {
  ...{ person, spirit: person, feral: ghoul, talker: ghoul, monarch: ghoul },
  ...{ servant, liche, homunculus, crocodile, entity },
  jailer: (_traits, _random, face) => jailer(face),
};

const WIDTHS: Partial<Record<Ink | Stroke, number>> = { gilt: 1.3, fold: 1.3, strand: 1.3, wire: 2.4, lock: 9 };

/** Keeps hair within a hat's reach of the skull. */
function pressed(knot: Knot): Knot {
  const [x, y] = [knot.x - 90, knot.y - 84];
  const reach = 40 - (knot.radius ?? 0);
  const share = knot.y < 72 ? Math.min(1, reach / Math.hypot(x, y)) : 1;
  return { ...knot, x: 90 + x * share, y: 84 + y * share };
}

/** Tips the head about the neck, and leaves the shoulders where they are. */
function tipped(knot: Knot, angle: number): Knot {
  const turn = angle * Math.min(1, Math.max(0, (200 - knot.y) / 45));
  const [x, y, sin, cos] = [knot.x - 92, knot.y - 150, Math.sin(turn), Math.cos(turn)];
  return { ...knot, x: 92 + x * cos - y * sin, y: 150 + x * sin + y * cos };
}

const middleOf = (knots: readonly Knot[]): Knot =>
  knots.reduce((sum, { x, y }) => ({ x: sum.x + x / knots.length, y: sum.y + y / knots.length }), { x: 0, y: 0 });

/** What is engraved on the ground: a disc behind the head, with rays or rings around it. */
function halo(random: Random): Layer[] {
  const { x, y } = ROUND;
  const disc = (radius: number): string => closed([{ x, y: y - 6, radius }]);
  const count = random.pick([0, 28, 56]);
  const rays = Array.from({ length: count }, (_, index) => {
    const at = (turn: number, out: number): string =>
      `${Math.round(x + out * Math.cos((turn / count) * 2 * Math.PI))} ${Math.round(y - 6 + out * Math.sin((turn / count) * 2 * Math.PI))}`;
    return `M${at(index, 78)}L${at(index - 0.25, 170)}L${at(index + 0.25, 170)}Z`;
  });
  const rings = (count ? [74] : [74, 86, 100, 116]).map((radius) => ({ path: disc(radius), color: "#fff4da12" }));
  return count ? [...rings, { path: rays.join(""), color: "#00000020" }] : rings;
}

const STARS = read(beads([ROUND.x, ROUND.y, 87, 87], 0, 345, 24, 1.5));

/** A Necromancer's light is hemmed in by the dark, which tells them from the crowd at any size. */
const ECLIPSE: readonly Layer[] = [
  // The disc runs the other way, and so is a hole.
  { color: "#0b0812d8", path: `M-10 -30H210V240H-10Z${closed([{ x: ROUND.x, y: ROUND.y, radius: 80 }])}` },
  { color: "#e8c270", path: STARS.map(closed).join("") },
];

/** A profile cut from black paper, touched with gilt, linen and one colour, before a lit ground. */
export function drawFace(face: Face, setting: Traits["setting"]): Drawing {
  const traits = traitsOf(face, setting);
  const dice = (purpose: string): Random => new Random(`${seedOf(face)} ${purpose}`);
  const { ground, rim, inks } = inksOf(traits, dice("inks"));
  const angle = wobble(dice("bearing"), 0.075) - 0.015;
  const {
    body,
    hair = [],
    over = [],
    place = (at: Knot) => tipped(at, angle),
  } = SITTERS[traits.form](traits, dice("bones"), face);
  const cut = (piece: Piece, fit = (knot: Knot) => knot) =>
    piece.map(([ink, outlines]) => ({ ink, shapes: read(outlines).map((it) => it.map((at) => place(fit(at)))) }));
  const cuts = [...cut(body), ...cut(hair, traits.hat === "bareheaded" ? undefined : pressed), ...cut(over)];

  const [edges, layers]: [Layer[], Layer[]] = [[], []];
  for (const { ink, shapes } of cuts) {
    const width = WIDTHS[ink];
    const path = (fit: (knot: Knot) => Knot): string =>
      shapes.map((it) => closed((width ? swelling(it, width) : it).map(fit))).join("");
    if (!width && ink !== "shade")
      edges.push({ color: rim, path: path((at) => ({ ...at, x: at.x + 1.3, y: at.y - 0.5 })) });
    const shines = ink === "glow";
    for (const radius of shines ? [15, 11, 7] : []) {
      layers.push({ shines, color: `${inks.glow}1c`, path: closed([{ ...middleOf(shapes.flat()), radius }]) });
    }
    layers.push({ shines, color: inks[ink], path: path((at) => at) });
  }
  return {
    ground,
    engraving: traits.trade === "necromancer" ? ECLIPSE : halo(dice("halo")),
    layers: [...edges, ...layers],
  };
}
