import type { Creature, Weapon } from "../creatures/records.ts";
import { makeWeapon } from "../creatures/weapons.ts";
import type { Profile, Sheet } from "./records.ts";

export interface ReadyMade {
  readonly key: string;
  readonly epithet: string;
  readonly creature: Pick<Creature, "name" | "icon" | "face" | "weapons" | "armor">;
  readonly profile: Pick<Profile, "facets" | "healer">;
  readonly sheet: Pick<Sheet, "relationships" | "age" | "wealth" | "dwelling" | "equipment" | "spareAmmo">;
  /** Each table gets one of these. */
  readonly agendas: readonly string[];
  readonly ally: { readonly key: string; readonly reason: string };
  /** The reason of whoever has them as a Rival. */
  readonly resentedFor: string;
}

const blade = (name: string): Weapon => makeWeapon(name, "light");

export const READY_MADE: readonly ReadyMade[] = [
  {
    key: "isaut",
    epithet: "The layer-out",
    creature: {
      name: "Isaut",
      icon: "gi:witch-face",
      face: "isaut paris necromancer woman old coif bun cowl unadorned verdigris",
      weapons: [blade("Dagger")],
      armor: "none",
    },
    profile: {
      healer: false,
      facets: {
        past: "Forty years washing the dead of Saint-Merri taught me every back door in the parish.",
        present: "I sell charms against the pestilence, and frightened people tell me anything.",
        motivation: "I have seen the look on their faces, after. I will not wear it.",
      },
    },
    sheet: {
      relationships: [{ id: "", name: "Perrette, my granddaughter, who keeps geese", member: null }],
      age: "61",
      wealth: "A stocking of clipped silver",
      dwelling: "A loft over a chandler's shop",
      equipment: "Horn lantern, winding sheets, needle and waxed thread, a ring of borrowed keys",
      spareAmmo: 0,
    },
    agendas: [
      "Ruin the canon who had my sister burned.",
      "Buy Perrette a place in a convent far from Paris.",
      "Find the grave of my first teacher, and the book that was buried with her.",
    ],
    ally: { key: "aubin", reason: "He pays for what I bring him and never asks whose it was." },
    resentedFor: "She knows what I did last winter, and smiles at me.",
  },
  {
    key: "aubin",
    epithet: "The plague doctor",
    creature: {
      name: "Aubin",
      icon: "gi:plague-doctor-profile",
      face: "aubin paris necromancer man grown chaperon cropped goatee fur spectacles amber",
      weapons: [blade("Surgeon's knife")],
      armor: "light",
    },
    profile: {
      healer: true,
      facets: {
        past: "I learned surgery at Montpellier, and was expelled for practising after dark.",
        present: "The city pays me to enter the houses that everyone else has nailed shut.",
        motivation: "Nine hundred patients lost. Death has made a fool of me for the last time.",
      },
    },
    sheet: {
      relationships: [{ id: "", name: "Sister Alis of the Hôtel-Dieu, who thinks me a saint", member: null }],
      age: "38",
      wealth: "Comfortable, on the fees of the dying",
      dwelling: "A dead patient's house in the Rue de la Harpe",
      equipment: "Lantern, waxed leather coat, surgeon's case, poppy syrup, the Provost's pass",
      spareAmmo: 0,
    },
    agendas: [
      "Make the Faculty of Medicine beg me to take a chair.",
      "Find out why the pestilence spares the Ghouls.",
      "Get my anatomy notes back from the Inquisitor's clerk.",
    ],
    ally: { key: "odo", reason: "He carries the heavy end." },
    resentedFor: "He looks at me as if he had already opened me up.",
  },
  {
    key: "odo",
    epithet: "The deserter",
    creature: {
      name: "Odo",
      icon: "gi:barbute",
      face: "odo paris necromancer man grown kettle cropped bearded mail unadorned peach",
      weapons: [blade("Falchion")],
      armor: "heavy",
    },
    profile: {
      healer: false,
      facets: {
        past: "I lay a night under the fallen at Crécy, and heard what came to feed.",
        present: "I drive the dead-cart, and no watchman cares to search it.",
        motivation: "I ran from death once. It is slow, but it has not stopped walking.",
      },
    },
    sheet: {
      relationships: [{ id: "", name: "Gaspard, my old sergeant, blind since the war", member: null }],
      age: "33",
      wealth: "Whatever was in their pockets",
      dwelling: "The stable behind the Holy Innocents",
      equipment: "Torch, a dead knight's mail, crowbar, thirty feet of rope, a cart and a mule",
      spareAmmo: 0,
    },
    agendas: [
      "Find the captain who left us on the field, and bring him below.",
      "Win back my father's mill from the abbey.",
      "Silence the last three men who saw me run.",
    ],
    ally: { key: "mahaut", reason: "She spoke to me as if I still had a name." },
    resentedFor: "He ran once. He will run again, and leave me to them.",
  },
  {
    key: "mahaut",
    epithet: "The widow",
    creature: {
      name: "Mahaut",
      icon: "gi:cowled",
      face: "mahaut paris necromancer woman young wimple braid gown unadorned lilac",
      weapons: [makeWeapon("Hunting crossbow", "light", { ranged: true })],
      armor: "light",
    },
    profile: {
      healer: false,
      facets: {
        past: "I was raised to hunt, to read Latin and to lie with a straight back.",
        present: "Three husbands have left me their houses, and every door at court is open to my grief.",
        motivation: "Everything else that I was told I could not keep, I have kept.",
      },
    },
    sheet: {
      relationships: [{ id: "", name: "Thibaut, my brother, a terrible poet", member: null }],
      age: "29",
      wealth: "Three dowers, none of them spent",
      dwelling: "A shuttered mansion in the Marais",
      equipment: "Silver lantern, quilted riding coat, two cases of bolts, three signet rings",
      spareAmmo: 2,
    },
    agendas: [
      "Become the Queen's confidante, and then her creditor.",
      "Burn the letter that my second husband sent to the bishop.",
      "Make my first husband tell me where he hid the Templar's book.",
    ],
    ally: { key: "isaut", reason: "She laid out all three of them and noticed nothing." },
    resentedFor: "She thinks that eternity is one more thing she can buy.",
  },
];
