import type { Plural } from "../../engine/game.ts";
import { GM } from "../../engine/viewer.ts";
import { MAX_THINGS } from "../../map/model.ts";
import { MAX_ABILITIES, MAX_TABLE_ABILITIES } from "../abilities/records.ts";
import { MAX_CHOICES } from "../choices/records.ts";
import { MAX_CONDITIONS, MAX_KINDS } from "../conditions/records.ts";
import { isBuiltIn, MAX_ENTRIES } from "../creatures/bestiary.ts";
import { BESTIARY } from "../creatures/built-in.ts";
import { type Creature, MAX_CREATURES_PER_SCENE } from "../creatures/records.ts";
import { MAX_TRIGGERS, MAX_ZONES } from "../ground/records.ts";
import { LOOKS as HAUNTING_LOOKS, MAX_HAUNTINGS } from "../hauntings/records.ts";
import { MAX_DRAWINGS_PER_SEAT } from "../lair/drawing.ts";
import { MAX_CARDS } from "../memory/records.ts";
import { MAX_ON_PAGE, MAX_PIECES } from "../pages/records.ts";
import { MAX_PEOPLE } from "../people/records.ts";
import { MAX_HANDOUTS, MAX_SCENES } from "../scenes/records.ts";
import { MAX_CLOCKS } from "../thresholds/records.ts";
import { never, type Way, type Ways, whenNamed, withCreature, withMap, withScene } from "./way.ts";

/** The Necromancers, their servants and the Jailers belong to the campaign, wherever they stand. */
export const isOfScene = ({ kind, master, nature }: Creature): boolean =>
  kind !== "necromancer" && master === null && nature !== "jailer";

/** Whether it names something that every table has. */
export const isBuiltInId = (id: string): boolean => HAUNTING_LOOKS.some((look) => id === `haunting_${look}`);

const isGmsOwn = ({ id }: { id: string }): boolean => id.includes("_");
const each = MAX_THINGS;

/** The allow-list of what an adventure holds. A collection with no line here does not compile. */
// biome-ignore format: a line for each collection.
const WAYS: Ways = {
  scenes: withScene("scene", { most: MAX_SCENES }),
  maps: withMap("map"),
  terrain: withMap("piece of ground"),
  tiles: withMap("tile", { each }),
  originals: withMap("map picture"),
  portals: withMap("door", { each }),
  lights: withMap("light", { each }),
  doused: withMap("doused light", { each }),
  marks: withMap("label", { each }),
  drawings: withMap("drawn line", { each: MAX_DRAWINGS_PER_SEAT, only: ({ seat }) => seat === GM.seat }),
  zones: withScene("zone", { each: MAX_ZONES, fresh: (it) => ({ triggers: it.triggers.map((one) => ({ ...one, spent: false })) }) }),
  triggers: withScene("trigger", { each: MAX_TRIGGERS, fresh: () => ({ spent: false }) }),
  choices: withScene("choice", { each: MAX_CHOICES, fresh: () => ({ answered: null }) }),
  objectives: withScene("objective", { fresh: () => ({ from: 1, names: { creature: "", clock: "" } }) }),
  pages: withScene("page"),
  passages: withScene("passage", { most: MAX_PIECES, each: MAX_ON_PAGE, fresh: () => ({ read: false }) }),
  clues: withScene("clue", { most: MAX_PIECES, each: MAX_ON_PAGE, fresh: () => ({ seats: [], open: false, at: 0 }) }),
  creatures: withScene("creature", { each: MAX_CREATURES_PER_SCENE, only: isOfScene, fresh: () => ({ carrier: null, blocksUsed: 0 }) }),
  strangers: withCreature("numbering"),
  abilities: withCreature("ability", { most: MAX_TABLE_ABILITIES, each: MAX_ABILITIES }),
  conditions: withCreature("condition", { each: MAX_CONDITIONS, only: ({ lasts }) => lasts !== "minutes" }),
  orders: withCreature("order", { ownerOf: ({ id }) => id }),
  bestiary: whenNamed("creature kind", { most: MAX_ENTRIES - BESTIARY.length, only: ({ id }) => !isBuiltIn(id) }),
  conditionKinds: whenNamed("condition kind", { most: MAX_KINDS, only: isGmsOwn }),
  handouts: whenNamed("handout", { most: MAX_HANDOUTS, fresh: () => ({ seats: [], open: false }) }),
  gmClocks: whenNamed("clock", { most: MAX_CLOCKS }),
  people: whenNamed("person", { most: MAX_PEOPLE, fresh: () => ({ known: false, heard: "alive", insiders: [], dearTo: [] }) }),
  hauntings: whenNamed("haunting", { most: MAX_HAUNTINGS, only: ({ id }) => !isBuiltInId(id) }),
  cards: whenNamed("card", { most: MAX_CARDS, ownerOf: ({ person }) => person, fresh: () => ({ shown: false }) }),

  asPrepared: never,
  seeds: never,
  draws: never,
  table: never,
  seats: never,
  links: never,
  care: never,
  broadcast: never,
  reels: never,
  arrivals: never,
  showings: never,
  sceneOrder: never,
  spotlight: never,
  viewpoints: never,
  clock: never,
  lore: never,
  leads: never,
  hunts: never,
  almanac: never,
  modifiers: never,
  rolls: never,
  refunds: never,
  prices: never,
  openChoices: never,
  encounters: never,
  turns: never,
  combatants: never,
  wounds: never,
  sight: never,
  glimpses: never,
  lastSeen: never,
  linesSeen: never,
  zonesSeen: never,
  sightings: never,
  exertions: never,
  windUps: never,
  askedTriggers: never,
  profiles: never,
  sheets: never,
  arts: never,
  petitions: never,
  spells: never,
  returned: never,
  stock: never,
  wills: never,
  trials: never,
  cult: never,
  warren: never,
  offerings: never,
  plans: never,
  scents: never,
  scentHints: never,
  deeds: never,
  notice: never,
  veil: never,
  veilPace: never,
  jailers: never,
  pleas: never,
  whisperers: never,
  fates: never,
  haunts: never,
  hauntingOffers: never,
  courses: never,
  pilots: never,
  flights: never,
  autopilot: never,
  law: never,
  evidence: never,
  errands: never,
  labours: never,
  twists: never,
  story: never,
  recitals: never,
  guides: never,
  ending: never,
  gameSession: never,
  sharedNotes: never,
  privateNotes: never,
  ruleset: never,
};

export const TRAVEL = WAYS as unknown as Readonly<Record<string, Way | null | undefined>>;

/** The collections that travel, each with its way. */
export const TRAVELLERS = Object.entries(TRAVEL).filter(([, way]) => way) as [Plural, Way][];
