import type { Lore } from "../../rules/people/lore.ts";
import { callings, lines, names } from "./parts.ts";

/** For a setting that the table invents. Nothing here belongs to one century. */
export const anywhere: Lore = {
  women:
    names(`Ada, Alma, Anna, Bettina, Clara, Cora, Dora, Edith, Elsa, Eva, Flora, Greta, Helena, Ida, Irma, Judit, Lena,
    Lucia, Marta, Mina, Nora, Petra, Rosa, Sabine, Vera`),
  men: names(`Anton, Bruno, Caspar, Conrad, Davit, Emil, Felix, Gregor, Hugo, Ivo, Jakob, Jonah, Leo, Lorenz, Marek, Martin,
    Milo, Oskar, Otto, Pavel, Rafael, Simon, Stefan, Tobias, Viktor`),
  surnames:
    names(`Alder, Amsel, Bardo, Brandt, Calder, Corvin, Dray, Ferro, Galt, Harker, Ilves, Jessel, Kessler, Lorne,
    Marlin, Moravec, Nyland, Orlo, Pike, Quill, Rooke, Sandor, Strand, Tamsin, Ulmer, Varga, Voss, Wick, Yarrow, Zeller`),
  trades: callings(`Baker, Porter/labourer, Clerk/scholar, Tailor, Cook/labourer, Teacher/scholar, Pedlar, Innkeeper,
    Midwife/woman, Carpenter/labourer, Moneylender/noble, Musician, Gardener/labourer, Priest/man cleric, Cobbler,
    Launderer/labourer, Old soldier/man old, Locksmith, Constable/constable, Officer of the watch/constable`),
  mourners: lines(`
    A sister who leaves a light in the window
    An old father who winds the clock only when they visit
    A landlord who is owed two months
    A brother who has not spoken to them in years, and means to
    A lame dog that knows their step
    A sweetheart who has told nobody
    The neighbour who hears their cough through the wall
    A partner who cannot read the accounts
    A mother who keeps every letter in order
    The friend who lent them that coat
    A rival who has nobody else to argue with
    An aunt who expects them on the first of the month
    A choir that is thin enough already
    The stallholder who saves them the bruised fruit
    A lodger who has no other key
    A grown son who is on his way home`),
  districts: names(`the old town, the waterfront, the market quarter, the hill, the tanneries, the north gate,
    the new streets, the hospital quarter, the far bank, the gardens`),
  investigators: [
    {
      name: "Examiner Ruth Halloway",
      face: "halloway woman grown bareheaded bun",
      trade: "Examining magistrate",
      missedBy: "A clerk who knows where she keeps the second notebook",
    },
    {
      name: "Captain Osric Thule",
      face: "thule constable man old",
      trade: "Captain of the watch",
      missedBy: "Forty men who would follow him down any stair",
    },
  ],
  leads: [],
  events: [],
};
