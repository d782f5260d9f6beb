import { feature as abilities } from "../abilities/feature.tsx";
import { feature as adventures } from "../adventures/feature.tsx";
import { feature as board } from "../board/feature.tsx";
import { feature as broadcast } from "../broadcast/feature.tsx";
import { feature as choices } from "../choices/feature.tsx";
import { feature as combat } from "../combat/feature.tsx";
import { feature as conditions } from "../conditions/feature.tsx";
import { feature as creatures } from "../creatures/feature.tsx";
import { feature as cult } from "../cult/feature.tsx";
import { feature as encounters } from "../encounters/feature.tsx";
import { feature as ground } from "../ground/feature.tsx";
import { feature as hauntings } from "../hauntings/feature.tsx";
import type { Feature } from "../kit/slots.tsx";
import { feature as lair } from "../lair/feature.tsx";
import { feature as law } from "../law/feature.tsx";
import { feature as magick } from "../magick/feature.tsx";
import { feature as memory } from "../memory/feature.tsx";
import { feature as necromancer } from "../necromancer/feature.tsx";
import { feature as objectives } from "../objectives/feature.tsx";
import { feature as pack } from "../pack/feature.tsx";
import { feature as pages } from "../pages/feature.tsx";
import { feature as people } from "../people/feature.tsx";
import { feature as rolls } from "../rolls/feature.tsx";
import { feature as ruleset } from "../ruleset/feature.tsx";
import { feature as scenes } from "../scenes/feature.tsx";
import { feature as stand } from "../stand/feature.tsx";
import { feature as story } from "../story/feature.tsx";
import { feature as table } from "../table/feature.tsx";
import { feature as thresholds } from "../thresholds/feature.tsx";
import { feature as time } from "../time/feature.tsx";
import { feature as will } from "../will/feature.tsx";

/** Within a slot, parts stand in this order. */
export const FEATURES: readonly Feature[] = [
  board,
  scenes,
  adventures,
  time,
  combat,
  stand,
  rolls,
  choices,
  creatures,
  conditions,
  abilities,
  objectives,
  pack,
  encounters,
  necromancer,
  magick,
  will,
  cult,
  people,
  lair,
  ground,
  thresholds,
  hauntings,
  law,
  memory,
  ruleset,
  broadcast,
  table,
  story,
  pages,
];
