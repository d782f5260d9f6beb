import type { Lore } from "../../rules/people/lore.ts";
import { callings, lines, names } from "./parts.ts";

export const canterbury: Lore = {
  women:
    names(`Abigail, Amy, Bathsheba, Bridget, Charity, Damaris, Deborah, Dorcas, Eleanor, Frances, Grace, Hannah, Hester,
    Jemima, Judith, Keziah, Lydia, Martha, Mercy, Patience, Phoebe, Rachel, Sukey, Tabitha, Thomasin`),
  men: names(`Abel, Ambrose, Barnaby, Caleb, Daniel, Edmund, Elias, Gabriel, Giles, Humphrey, Isaac, Jabez, Jeremiah, Jonas,
    Josiah, Lemuel, Matthias, Ned, Obadiah, Ralph, Samuel, Silas, Thomas, Valentine, Zachary`),
  surnames:
    names(`Austen, Baldock, Boorman, Brockman, Chittenden, Cullen, Denne, Dilnot, Fagge, Finnis, Gambier, Goldfinch,
    Hogben, Holness, Huckstep, Impett, Kingsnorth, Ladd, Lepine, Marsh, Mummery, Oxenden, Philpott, Pilcher, Quested,
    Rigden, Sankey, Stickells, Tritton, Wraight`),
  trades:
    callings(`Hop-dryer/man labourer, Silk-weaver, Ostler/man labourer, Chambermaid/woman young, Curate/man cleric,
    Mantua-maker/woman, Peruke-maker/man, Attorney's clerk/man scholar, Oyster-seller/labourer, Maltster/man,
    Laundress/woman labourer, Bookseller/scholar, Widow of means/woman noble old, Carrier/man labourer, Alehouse-keeper,
    Apothecary/man scholar, Dragoon/man soldier, Pew-opener/woman old, Brawn-maker, Parish constable/man constable,
    Watchman/man constable`),
  mourners: lines(`
    A sister in Deal, who gets a letter by every Friday's carrier
    A landlady who is owed since Michaelmas
    A brother aboard the Ramillies, due home with prize money
    The bell-ringers of St. Dunstan's, who are one short without them
    An old father who has the newspaper read to him
    A spaniel that waits at the Westgate
    A sweetheart who has already had the banns read twice
    The Methodists, who pray for each absent member by name
    An aunt with a will to alter
    The neighbour who shares the pump, and the quarrel about it
    A twin in Wingham, who always knows
    Three old friends and a Tuesday game of whist
    The gentlemen from Herne Bay, whose tea is under the floor
    A mother in the almshouse, who keeps the Sunday crust
    The overseer of the poor, who hates a sum that will not come out
    A lodger who cannot light the fire alone`),
  districts: names(`the Precincts, Northgate, Wincheap, St. Dunstan's, the Buttermarket, Burgate, the Dane John,
    St. Mildred's, Longport, the Westgate`),
  investigators: [
    {
      name: "Justice Nathaniel Thrupp",
      face: "thrupp noble man old bareheaded wig cravat spectacles",
      trade: "Magistrate",
      missedBy: "A daughter who makes the fair copy of his depositions",
    },
    {
      name: "Mr. Saunders Crake",
      face: "crake constable man grown",
      trade: "Thief-taker, sent down from Bow Street",
      missedBy: "Mr. Fielding, who expects a report by every post",
    },
  ],
  leads: [],
  events: [],
};
