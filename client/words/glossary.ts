/** The game's terms, each in a sentence, for someone who has not read the rules. */
export const GLOSSARY: Readonly<Record<string, string>> = {
  Agenda: "A Necromancer's private goal. Achieving it gives Knowledge.",
  Ally: "The cult member whom a Necromancer can Aid, for +2 on a roll.",
  "Astral Realm": "A ghostly copy of the world, where walls and distance mean nothing.",
  Complication: "A roll of 3 to 6. The roller chooses: fail, or succeed at a price.",
  Depravity: "Lost humanity. Magick adds to it, and too much turns a Necromancer into a Ghoul.",
  Disaster: "A roll of 2 or less, or double ones. It fails, and something else goes wrong too.",
  Endurance: "Health. At 0 most creatures die, and a Necromancer rolls for Trauma.",
  Essence: "Magical strength, tied up in spells for a time. Enough of it wins the game.",
  Facet: "A Necromancer's Past, Present or Motivation. Influence helps only rolls that suit one.",
  "Favoured Childe": "Whoever last sacrificed a loved one. The Ghouls teach them twice as much.",
  Feral: "A Ghoul too far gone to speak.",
  Ghoul: "A corpse-eater from below. Ghouls teach the cult Magick in return for a living victim each week.",
  Influence: "Up to 5 points, each worth +2 on a roll that suits a Facet.",
  Initiative: "The order of turns in a fight: two dice each, highest first.",
  Jailer: "A keeper of the dead. Once the Jailers notice the cult, they come for everyone who has not won.",
  Knowledge: "What the Ghouls and the dead teach. It buys Essence, or goes into the Malefic Stone.",
  Liche: "A Necromancer made deathless by the Malefic Stone. It is one of two ways to win.",
  Magick: "Spells and Alchemy. Each success costs some humanity.",
  "Major Action": "The main deed of a turn, such as an attack or a spell.",
  "Malefic Stone": "The work of Alchemy that makes a Liche.",
  "Minor Action": "A small deed in a turn, such as opening a door.",
  Misstep: "A slip in a fight that gives a foe +2 on its next attack.",
  Monarch: "The one Ghoul sane enough to teach. It rules the pack.",
  Necromancer: "A player's character: a cultist who hopes to escape death.",
  Pontiff: "The cult's leader, who learns the most, and is eaten if the Ghouls go hungry.",
  Rival: "The cult member whom a Necromancer secretly means to Sabotage, for −2 on a roll.",
  Setback: "−2 on the next roll.",
  Spirit: "One of the dead, summoned back for a while. The Jailers want it returned.",
  Success: "A roll of 7 to 11. It works.",
  Threshold: "A count that, once reached, ends something: a life, a secret or the game.",
  Transcendence: "Leaving the world for the Astral Realm, for ever. It is one of two ways to win.",
  Trauma: "One die at 0 Endurance, from a faint on a 1 to death on a 6.",
  Triumph: "A roll of 12 or more. It works, and brings something extra.",
  Veil: "The border of death. The Jailers come through it.",
  Ward: "A spell that blocks attacks.",
  "Well Struck": "A Triumph's +2 damage.",
};

const TERMS = new RegExp(`\\b(${Object.keys(GLOSSARY).join("|")})(?=s?\\b)`);

/** Splits text so that every second piece is a term. */
export const splitTerms = (text: string): string[] => text.split(TERMS);
