import type { Collection } from "../../shared/engine/game.ts";
import { policies as abilities } from "./abilities.ts";
import { policies as broadcast } from "./broadcast.ts";
import { policies as choices } from "./choices.ts";
import { policies as combat } from "./combat.ts";
import { policies as creatures } from "./creatures.ts";
import { policies as cult } from "./cult.ts";
import { policies as effects } from "./effects.ts";
import { policies as errands } from "./errands.ts";
import { policies as ground } from "./ground.ts";
import { policies as hauntings } from "./hauntings.ts";
import { policies as hunts } from "./hunts.ts";
import { policies as lair } from "./lair.ts";
import { policies as law } from "./law.ts";
import { policies as magick } from "./magick.ts";
import { policies as memory } from "./memory.ts";
import { policies as necromancer } from "./necromancer.ts";
import { policies as objectives } from "./objectives.ts";
import { policies as pack } from "./pack.ts";
import { policies as pages } from "./pages.ts";
import { policies as people } from "./people.ts";
import { everyone, gmOnly, nobody, type Policies } from "./policy.ts";
import { policies as rolls } from "./rolls.ts";
import { policies as scenes } from "./scenes.ts";
import { policies as stand } from "./stand.ts";
import { policies as story } from "./story.ts";
import { policies as table } from "./table.ts";
import { policies as thresholds } from "./thresholds.ts";
import { policies as week } from "./week.ts";
import { policies as will } from "./will.ts";

/** The allow-list. A collection with no policy does not compile. */
export const POLICIES: Policies<Collection> = {
  seeds: nobody,
  draws: nobody,
  asPrepared: nobody,
  ruleset: everyone,
  clock: everyone,
  ...table,
  ...creatures,
  ...people,
  ...hunts,
  ...rolls,
  ...effects,
  ...choices,
  ...pages,
  ...combat,
  ...lair,
  ...abilities,
  ...ground,
  ...scenes,
  ...pack,
  ...necromancer,
  ...cult,
  ...week,
  ...magick,
  ...will,
  ...thresholds,
  ...stand,
  ...hauntings,
  ...objectives,
  ...law,
  ...errands,
  ...story,
  twists: gmOnly,
  ...memory,
  ...broadcast,
};

/** Whether the GM may see this collection as someone else does. Private notes, for one, stay shut. */
export const isOpenToGm = (collection: Collection): boolean => POLICIES[collection].open !== "nobody";
