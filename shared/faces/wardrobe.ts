import type { Traits } from "./traits.ts";

/** What there is to pick from. A word that stands twice is picked twice as often. */
type Rack = { readonly [Name in "hat" | "hair" | "beard" | "collar" | "trinket"]: readonly Traits[Name][] };

interface Wardrobe extends Record<Traits["look"], Rack> {
  readonly trades: Partial<Record<Traits["trade"], Partial<Rack>>>;
}

const BARE = "bareheaded";
const woman = (rack: Omit<Rack, "beard">): Rack => ({ ...rack, beard: ["shaven"] });

/** What a trade wears in any setting that has nothing of its own for it. */
export const TRADES: Wardrobe["trades"] = {
  zealot: { hat: ["hood"], collar: ["cowl"] },
  scholar: { trinket: ["spectacles"] },
  cleric: { collar: ["bands"] },
  constable: { hat: ["peaked"], collar: ["uniform"] },
  soldier: { hat: ["helmet"], collar: ["uniform"] },
  hunter: { hat: ["parson", "fedora"], collar: ["muffler"], trinket: ["eyepatch", "unadorned"] },
  labourer: { hat: ["flatcap", BARE], collar: ["tunic", "muffler"] },
  noble: { collar: ["fur"] },
};

export const WARDROBES: Record<Traits["setting"], Wardrobe> = {
  paris: {
    woman: woman({
      hat: ["wimple", "wimple", "fillet", "fillet", "veil", "hood", "coif", BARE, BARE],
      hair: ["braid", "long", "bun"],
      collar: ["gown", "gown", "tunic", "fur", "cowl"],
      trinket: ["unadorned"],
    }),
    man: {
      hat: ["hood", "coif", "chaperon", "chaperon", "bycocket", "bycocket", BARE, BARE],
      hair: ["pageboy", "pageboy", "tousled", "cropped", "tonsure", "curls"],
      beard: ["shaven", "shaven", "goatee", "bearded", "flowing"],
      collar: ["tunic", "tunic", "cowl", "fur"],
      trinket: ["unadorned"],
    },
    trades: {
      constable: { hat: ["kettle"], collar: ["mail", "tunic"] },
      soldier: { hat: ["bascinet"], collar: ["mail"] },
      hunter: { hat: ["bycocket"], collar: ["mail"] },
      cleric: { hat: [BARE, "hood"], hair: ["tonsure"], collar: ["cowl"] },
      scholar: { hat: ["chaperon", "coif"], collar: ["fur"] },
      labourer: { hat: ["coif", "hood", BARE], collar: ["tunic"] },
    },
  },
  canterbury: {
    woman: woman({
      hat: ["mobcap", "mobcap", "straw", "straw", "hood", BARE, BARE, BARE],
      hair: ["piled", "piled", "bun", "waves"],
      collar: ["fichu", "fichu", "lace", "pearls", "gown"],
      trinket: ["unadorned", "unadorned", "earring"],
    }),
    man: {
      hat: ["tricorne", "tricorne", "tricorne", "parson", BARE, BARE, BARE],
      hair: ["wig", "wig", "queue", "queue", "pageboy", "tousled"],
      beard: ["shaven"],
      collar: ["cravat", "cravat", "cravat", "bands", "muffler"],
      trinket: ["unadorned", "unadorned", "unadorned", "spectacles", "pipe"],
    },
    trades: {
      constable: { hat: ["tricorne"], collar: ["muffler"] },
      soldier: { hat: ["tricorne"], hair: ["wig"], collar: ["uniform"] },
      hunter: { hat: ["parson"], collar: ["muffler"] },
      labourer: { hat: ["straw", BARE], hair: ["queue", "tousled"], collar: ["tunic", "muffler"] },
    },
  },
  cairo: {
    woman: woman({
      hat: ["headscarf", "headscarf", "veil", "pillbox", BARE, BARE, BARE],
      hair: ["waves", "waves", "bun", "braid", "bob", "curls"],
      collar: ["pearls", "gown", "galabiya", "lace"],
      trinket: ["unadorned", "earring", "earring", "spectacles"],
    }),
    man: {
      hat: ["tarboosh", "tarboosh", "tarboosh", "turban", "turban", "skullcap", "fedora", BARE, BARE],
      hair: ["cropped", "parted", "parted", "tousled", "bald"],
      beard: ["shaven", "shaven", "moustache", "moustache", "bearded"],
      collar: ["necktie", "necktie", "galabiya", "galabiya", "muffler"],
      trinket: ["unadorned", "unadorned", "unadorned", "spectacles"],
    },
    trades: {
      constable: { hat: ["tarboosh", "beret"], collar: ["uniform"] },
      cleric: { hat: ["turban"], collar: ["galabiya"] },
      labourer: { hat: ["skullcap", "turban"], collar: ["galabiya"] },
      noble: { collar: ["necktie"] },
    },
  },
  toronto: {
    woman: woman({
      hat: ["toque", "beret", "headscarf", "ballcap", BARE, BARE, BARE, BARE, BARE],
      hair: ["bob", "long", "ponytail", "curls", "locs", "tousled", "bun"],
      collar: ["turtleneck", "hoodie", "muffler", "pearls", "tunic"],
      trinket: ["unadorned", "earring", "spectacles"],
    }),
    man: {
      hat: ["toque", "ballcap", "ballcap", "flatcap", "turban", BARE, BARE, BARE, BARE, BARE],
      hair: ["cropped", "parted", "tousled", "curls", "locs", "bald", "ponytail"],
      beard: ["shaven", "shaven", "shaven", "goatee", "moustache", "bearded"],
      collar: ["necktie", "turtleneck", "hoodie", "muffler"],
      trinket: ["unadorned", "unadorned", "spectacles"],
    },
    trades: { labourer: { hat: ["ballcap", "toque"], collar: ["hoodie"] } },
  },
  anywhere: {
    woman: woman({
      hat: ["veil", "straw", "pillbox", "hood", "beret", BARE, BARE, BARE, BARE],
      hair: ["bun", "long", "braid", "waves", "curls", "bob", "piled"],
      collar: ["lace", "gown", "pearls", "fur", "fichu"],
      trinket: ["unadorned", "unadorned", "earring", "spectacles"],
    }),
    man: {
      hat: ["topper", "bowler", "flatcap", "fedora", "hood", BARE, BARE, BARE],
      hair: ["cropped", "parted", "tousled", "curls", "bald", "queue"],
      beard: ["shaven", "shaven", "moustache", "goatee", "bearded", "flowing"],
      collar: ["necktie", "cravat", "muffler", "fur"],
      trinket: ["unadorned", "unadorned", "unadorned", "spectacles", "pipe"],
    },
    trades: { constable: { hat: ["custodian"], collar: ["uniform"] } },
  },
};
