import type { Icon } from "../engine/values.ts";
import type { READY_MAPS } from "../map/lairs/index.ts";
import type { Charter } from "../rules/cult/records.ts";
import type { CalendarDate } from "../rules/time/calendar.ts";

export const LOCUS_QUESTIONS = [
  "Why is this a good place to need corpses?",
  "What is happening in the world, and how does it help or hinder you?",
  "What lies under the streets, and why do the Ghouls like it?",
  "Who here would stop you if they knew?",
];

export const LAIR_QUESTIONS = [
  "How do the dead find their way to it?",
  "What keeps it secret, or safe?",
  "Who else knows of it, or shares its walls?",
  "What could go wrong there?",
];

export interface Setting {
  readonly icon: Icon;
  readonly map: keyof typeof READY_MAPS;
  readonly pitch: string;
  readonly start: CalendarDate;
  readonly charter: Charter;
}

export const PARIS: Setting = {
  icon: "gi:plague-doctor-profile",
  map: "paris",
  pitch: "The Black Death has the city, and nobody counts the missing.",
  start: { year: 1349, month: 3, day: 9 },
  charter: {
    name: "The Confraternity of the Last Supper",
    locus: "Paris",
    lair: "A drowned crypt in the quarries under the Left Bank",
    locusAnswers: [
      "The carts go round twice a day, and the pits are never closed.",
      "The pestilence hides every crime, and may take any of you by Sunday.",
      "Miles of old stone quarries, dark, dry in places and close to the pits.",
      "The Provost's watch, the Inquisitor, and mobs looking for someone to blame.",
    ],
    lairAnswers: [
      "A shaft opens behind a plague pit. The carters are paid to miss.",
      "The way in is marked with the plague cross, and half of it is under water.",
      "A gravedigger, and a quarryman who has not spoken since.",
      "The river rises, the roof is rotten, and the sick crawl in to die.",
    ],
    followers: [{ name: "Old Guillot", role: "A gravedigger who asks for wine and no explanations" }],
  },
};

/** K1. The book names the four places and years. The details are ours. */
export const SETTINGS: readonly Setting[] = [
  PARIS,
  {
    icon: "gi:church",
    map: "canterbury",
    pitch: "A churchman has raised some company from the crypt, and the town is starting to talk.",
    start: { year: 1756, month: 10, day: 25 },
    charter: {
      name: "The Lower Chapter",
      locus: "Canterbury",
      lair: "The sealed crypt below a parish church",
      locusAnswers: [
        "A thousand years of burials, and travellers on the Dover road whom nobody expects.",
        "War with France brings soldiers, press gangs and an excuse for any disappearance.",
        "Roman cellars and smugglers' runs that join one churchyard to the next.",
        "The Archdeacon, the magistrate, and neighbours who remember your funeral.",
      ],
      lairAnswers: [
        "The parish carries them in, and pays a fee.",
        "One key, and a door behind a tomb that nobody may move.",
        "The sexton suspects. The choir practises overhead on Thursdays.",
        "The bishop has ordered a survey of the foundations.",
      ],
      followers: [{ name: "Mrs. Tapsell", role: "The housekeeper, devout and conveniently deaf" }],
    },
  },
  {
    icon: "gi:egyptian-profile",
    map: "cairo",
    pitch: "The museum's curators have questions for the exhibits.",
    start: { year: 1951, month: 10, day: 15 },
    charter: {
      name: "The Department of Unlisted Antiquities",
      locus: "Cairo",
      lair: "Flooded tunnels between the Egyptian Museum and the Nile",
      locusAnswers: [
        "The storerooms hold more ancient dead than anyone has catalogued.",
        "Strikes and marches against the British keep the police busy and the streets watched.",
        "Forgotten canals and cisterns, cool in any season.",
        "Rival collectors, the Antiquities Service, and the King's secret police.",
      ],
      lairAnswers: [
        "They come in crates, with paperwork.",
        "The passage is waist-deep, and the crocodiles in it are no longer alive.",
        "The night watchmen, and a boatman who brings the deliveries.",
        "The yearly flood, and an audit of the collection.",
      ],
      followers: [{ name: "Hamdi", role: "A boatman who works only on moonless nights" }],
    },
  },
  {
    icon: "gi:graduate-cap",
    map: "toronto",
    pitch: "Professors scheme for rare books, fresh graves and tenure.",
    start: { year: 1995, month: 9, day: 11 },
    charter: {
      name: "Ordo Taenarius",
      locus: "Toronto",
      lair: "Stone chambers far below Hart House",
      locusAnswers: [
        "Teaching hospitals, old cemeteries and a library that lends almost anything.",
        "Budget cuts have emptied whole buildings, but cameras are going up.",
        "Steam tunnels, buried creeks and a subway platform that is no longer used.",
        "Campus police, a homicide detective and the student newspaper.",
      ],
      lairAnswers: [
        "The anatomy department's inventory is kept by one of you.",
        "It is on no plan, behind a door with an asbestos warning.",
        "A caretaker, and an emeritus who was once a member.",
        "Students explore the tunnels for a dare.",
      ],
      followers: [{ name: "Colin", role: "A doctoral student who will do anything for a reference" }],
    },
  },
];
