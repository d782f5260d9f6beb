/** All that a face can say, and the words that it says it in. No word belongs to two traits. */
// biome-ignore format: tables of words.
export const TRAITS = {
  form: [
    "person", "feral", "talker", "monarch", "servant", "homunculus", "spirit", "crocodile", "entity", "liche", "jailer",
  ],
  setting: ["paris", "canterbury", "cairo", "toronto", "anywhere"],
  trade: [
    "stranger", "necromancer", "constable", "soldier", "hunter", "zealot", "cleric", "scholar", "noble", "labourer",
  ],
  look: ["woman", "man"],
  age: ["young", "grown", "old"],
  hat: [
    "bareheaded", "hood", "coif", "wimple", "fillet", "chaperon", "bycocket", "kettle", "bascinet", "tricorne",
    "mobcap", "straw", "parson", "tarboosh", "turban", "headscarf", "skullcap", "fedora", "pillbox", "peaked", "toque",
    "ballcap", "beret", "helmet", "topper", "bowler", "flatcap", "veil", "custodian", "crown",
  ],
  hair: [
    "bald", "cropped", "parted", "tousled", "curls", "locs", "pageboy", "tonsure", "wig", "queue", "bob", "long", "bun",
    "braid", "ponytail", "waves", "piled",
  ],
  beard: ["shaven", "moustache", "goatee", "bearded", "flowing"],
  collar: [
    "tunic", "cowl", "fur", "mail", "gown", "cravat", "bands", "fichu", "necktie", "galabiya", "pearls", "uniform",
    "turtleneck", "hoodie", "muffler", "lace", "rags",
  ],
  trinket: ["unadorned", "spectacles", "earring", "pipe", "eyepatch"],
  ground: ["amber", "gold", "ivory", "sage", "verdigris", "teal", "sky", "slate", "lilac", "rose", "peach", "olive"],
  mark: ["unmarked", "marked"],
} as const;

export type Trait = keyof typeof TRAITS;
export type Traits = { readonly [Name in Trait]: (typeof TRAITS)[Name][number] };
