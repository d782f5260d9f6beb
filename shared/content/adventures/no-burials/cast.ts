import type { Traits } from "../../../faces/traits.ts";

interface Part {
  readonly name: string;
  readonly trade: string;
  readonly missedBy: string;
  readonly looks: Partial<Traits>;
  /** What anyone in the parish could tell of them. */
  readonly known: string;
  readonly wants: string;
  readonly voice: string;
  readonly says: string;
}

export const CAST = {
  bunce: {
    name: "Mrs. Bunce",
    trade: "landlady of the Three Tuns",
    missedBy: "everyone who owes her money, more than they expect",
    looks: { look: "woman", age: "grown", hat: "mobcap", collar: "fichu", trinket: "earring", ground: "peach" },
    known: "She keeps the Three Tuns, and the whole parish's slate.",
    wants: "her back room let on Saturday for Jonas's wedding, and no trouble before then.",
    voice: "Shouts orders over your shoulder in the middle of a confidence.",
    says: "Best year I ever had, and not one funeral tea. I call it unnatural. MIND THAT JUG.",
  },
  jonas: {
    name: "Jonas Tapp",
    trade: "hop porter",
    missedBy: "Sukey Darrow, whom he marries on Saturday",
    looks: {
      look: "man",
      age: "young",
      hat: "straw",
      hair: "tousled",
      beard: "shaven",
      collar: "muffler",
      ground: "sage",
    },
    known: "The strongest porter in Canterbury. A dray went over him in August, and he got up and apologised.",
    wants: "to be married on Saturday at ten. He has been dead since August and does not know it.",
    voice: "Slow, large and sorry to be in the way. He forgets to breathe unless he is talking.",
    says: "I'm only a bit cold. Sukey says it's nerves.",
  },
  marsh: {
    name: "Goody Marsh",
    trade: "searcher of the dead",
    missedBy: "her husband Abel, who has not blinked since June",
    looks: { look: "woman", age: "old", hat: "coif", collar: "rags", trinket: "pipe", ground: "ivory" },
    known: "The parish sends her to every deathbed, to say what they died of.",
    wants: "to be told that she did right, and for Abel to be allowed to stop.",
    voice: "Brisk and medical. She talks about Abel across him, as if he were furniture.",
    says: "Fourpence a corpse the parish gave me. She gives a shilling for there not to be one.",
  },
  pastor: {
    name: "Pastor Duthoit",
    trade: "minister of the French church",
    missedBy: "a congregation of nineteen",
    looks: {
      look: "man",
      age: "old",
      hat: "bareheaded",
      hair: "wig",
      beard: "shaven",
      collar: "bands",
      trinket: "spectacles",
      ground: "slate",
    },
    known: "He preaches in French, under the cathedral, to the last of the silk weavers.",
    wants: "Esther Lacaze stopped, and not hanged. He asked her to marry him in 1721.",
    voice: "Exact, tired English. He corrects himself towards the harsher word.",
    says: "I was mistaken. No: I was a coward. It is a different verb.",
  },
  judith: {
    name: "Judith Lacaze",
    trade: "pattern drawer",
    missedBy: "her mother, beyond all reason",
    looks: { look: "woman", age: "young", hat: "hood", hair: "long", collar: "lace", ground: "teal" },
    known: "A silk weaver's daughter, twenty-six years old. She is said to have been ill since the spring.",
    wants: "it ended, without having to say so to her mother's face. She drowned on Lady Day and was Resurrected.",
    voice: "Dry and quick. Her hem drips, always.",
    says: "It was not so bad, you know. It was being fetched back that hurt.",
  },
  sukey: {
    name: "Sukey Darrow",
    trade: "bleacher",
    missedBy: "Jonas Tapp, and four sisters",
    looks: { look: "woman", age: "young", hat: "mobcap", hair: "curls", collar: "fichu", ground: "sky" },
    known: "She watches the linen on the bleaching green, and marries Jonas Tapp on Saturday.",
    wants: "Saturday. She has known about Jonas since August, and asks for nothing after the wedding.",
    voice: "Sleeves up, chin out. She answers a question with what it will cost.",
    says: "I've had my head on his chest. Did you think I can't count to none?",
  },
  crake: {
    name: "Mr. Crake",
    trade: "Madame Lacaze's foreman",
    missedBy: "a linnet, which he is teaching a hymn",
    looks: {
      look: "man",
      age: "grown",
      hat: "tricorne",
      hair: "queue",
      beard: "shaven",
      collar: "cravat",
      ground: "olive",
    },
    known: "He is first on the spot at every accident, and very helpful.",
    wants: "the weaving house, which he has been promised. He has arranged six accidents for it.",
    voice: "Soft and obliging. He takes off his hat to people whom he means to kill.",
    says: "Such a slippery bank, miss. I have always said so.",
  },
  madame: {
    name: "Madame Lacaze",
    trade: "silk weaver",
    missedBy: "her daughter Judith, and Pastor Duthoit",
    looks: {
      look: "woman",
      age: "old",
      hat: "veil",
      hair: "bun",
      collar: "lace",
      trinket: "spectacles",
      ground: "lilac",
    },
    known: "The last great silk weaver of Canterbury. Her loft in Stour Street is lit all night.",
    wants: "Judith safe. She has buried a husband and five children, and considers that she has paid.",
    voice: "Courteous and unhurried, with her eyes on the work. She knows all thirty-nine by name.",
    says: "You dig people up to ask them questions, and you have come to tell me what is decent.",
  },
} as const satisfies Record<string, Part>;

export type Who = keyof typeof CAST;
