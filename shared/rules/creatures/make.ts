import type { Creature } from "./records.ts";

type Essentials = "id" | "kind" | "nature" | "name" | "icon" | "side" | "maxEndurance";

/** A creature that is whole, free and nowhere, except as given. */
export const makeCreature = (given: Pick<Creature, Essentials> & Partial<Creature>): Creature => ({
  face: "",
  portrait: null,
  scene: null,
  x: 0,
  y: 0,
  hidden: false,
  state: "up",
  endurance: given.maxEndurance,
  weapons: [],
  armor: "none",
  traits: [],
  blocksUsed: 0,
  wards: 0,
  exposed: 0,
  bound: false,
  entranced: false,
  carrier: null,
  master: null,
  person: null,
  light: 0,
  ...given,
});
