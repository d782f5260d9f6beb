import type { Lore } from "../../rules/people/lore.ts";
import { callings, events, leads, lines, names } from "./parts.ts";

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
    A cousin at the Custom House, who can have any letter opened
    The barber, who is halfway through telling them something
    A parrot that asks for them by name
    A grown son at the dockyard, who walks over each quarter day
    The burial club, which will not pay without a body
    The cricket eleven, who have fifty guineas on Saturday
    A Huguenot widow, who is teaching them French
    The carrier, who has a parcel that must be signed for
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
  leads: leads(`
    Verger/man old | street | The Dark Entry, by the burial ground | Walks it at nine each Friday, to prove that there is no ghost. | The lay clerks have a wager on it, and watch from a window.
    Riding officer/man | street | The lane to Fordwich | Lies out all night for smugglers, always in the wrong place. | Tonight, by accident, it is the right one.
    Silk-weaver/old | house | A weaver's house on the Stour | Works the last loom in the street, and cannot hear a thing over it. | The neighbours have slept to that loom for thirty years, and wake when it stops.
    Hessian corporal/man soldier = Corporal Jost Eckhardt = A wife in Kassel, who has his letters read to her | street | The tavern lane in Northgate | Asks everyone the way to his billet, in German, and follows whoever nods. | His sergeant calls the roll at five, and takes an absence personally.
    Antiquary/man scholar | street | The burial ground at St. Martin's | Copies epitaphs by lantern, because the slanting light brings up the letters. | He has noticed which stones have been moved, and written to a journal.
    Companion to a lady/woman | house | A dower house in the Precincts | Reads sermons aloud until two, to a mistress who is asleep by ten. | The mistress is only pretending.
    Post-boy of sixty/man old | street | The yard of the Fountain inn | Brings in the Dover mail fast asleep, and leaves the horse to find the way. | The horse will arrive on time, with or without him.
    Dancing master/man | house | Rooms over the Buttermarket | Practises the minuet alone, with the curtains drawn and a chair for a partner. | He is thought to be a French spy, so the house is already watched.
    Hop-picker/labourer | street | The lane behind the oasts in Wincheap | Stayed on when the picking ended, and sleeps wherever a kiln is warm. | Forty cousins are coming from Southwark to ask why.
    Methodist preacher/man cleric | street | The square at the Bullstake | Preaches until the last hearer has left, and then for another hour. | Has been stoned in nine counties, and is very hard to knock down. | Religion
    Widow of a naval captain/woman noble | house | A bow-fronted house in {district} | Leaves the garden door unbarred for a husband lost off Minorca. | She sleeps with his pistols, and he taught her well.
    Surgeon's pupil/man young scholar | street | The burial ground of St. Mildred's | Comes with a sack and a spade, loses his nerve, and sits on the wall. | His master has paid for a body, and will come to see about it.
    Turnpike keeper/old | house | The toll house on the Whitstable road | Comes out in a nightcap for any wheel, however late. | Writes down every traveller, with remarks.
    Strolling actress/woman | street | The lane behind the playhouse | Walks home in her shroud from the fifth act, to save changing. | She screams for a living.
    Oyster-seller/labourer | street | The quay at the King's Bridge | Tips the day's shells in the river at midnight, and stays to talk to the swans. | The swans take sides. | Animals
    Debtor/man noble | house | A shut-up house in {district} | Has given out that he is in Boulogne, and stirs only on Sundays. | Two bailiffs have taken the room opposite.
    Press-gang lieutenant/man soldier | street | The tavern lane by the Westgate | Goes ahead of his men, alone and in a plain coat, to look over the drinkers. | He has already picked one of you.
    Clockmaker/scholar | house | A shop in Mercery Lane | Stays up to hear all sixty strike midnight, and corrects the laggards. | Will be able to swear to the minute.
    Runaway bride/woman young | house | The back rooms of the Red Lion | Waits under a false name for an ensign who is four days late. | Her three brothers are only one day late.
    Organ-blower/man labourer | street | The lane under the cathedral wall | Says that something in the crypt hums along, and goes round each night to listen. | He has picked up the tune, and whistles it in company.
    Quack doctor/man | street | The square of the Corn Market | Drinks his own Elixir of Life before the crowd, and sleeps it off in his wagon. | If he vanishes, two hundred customers will want to know whether it worked.
    Pew-opener/woman old | house | An almshouse in Northgate | Sits up on the eve of each saint, to see the year's dead walk by. | She says that she saw you, and has told the matron. | Religion
    Tanner/man labourer | street | The tannery quay on Stour Street | Takes his walks at night, since nobody will have him near by day. | Any dog in Kent could follow where he has been. | Animals
    Attorney/man scholar | house | Chambers in Castle Street | Sends the clerks home, and rewrites dead men's wills in their own hands. | He holds the lease of your Lair.
    Lamplighter/labourer | street | The lane at the foot of the Dane John | Goes round again at one, to take back the oil. | From the top of the ladder, has seen over every wall in the parish.
    Grand Tourist/man noble young = Lord Peregrine Vane = The Earl, who has no other heir | house | The best rooms at the King's Head | Has waited nine days for a wind to Calais, and will go anywhere to see a ruin. | His tutor writes to the Earl each night.
    Bathing woman/woman labourer | street | The lane to the Margate wagon | Comes in weekly with sea water for invalids, and goes back with the takings. | She ducks grown men all summer, two at a time.
    Minor canon/man cleric | house | A damp house in the Mint Yard | Comes down in his sleep at three, unbolts the door and says, "Come in." | He is being observed by a physician, from the cupboard.
    Printer/scholar | house | The office of the Kentish Post | Sets the deaths last, alone, and likes to leave room for one more. | Saturday's paper has a paragraph on you, already in type.
    Gibbet-maker/man old | street | The square at Oaten Hill | Visits his old work on moonlit nights, with a pot of tar. | He measures people by eye, and never forgets a size.`),
  events: events(`
    Admiral Byng is burned in effigy in {district}. The straw is wet, and he takes all evening. | Fire
    Eight hundred Hessians are billeted on the town. There is not an empty cellar, loft or stable to be had.
    Wheat is at fifty shillings. Women stop a wagon in {district}, sell the load at the old price, and hand the carter the money.
    The Dean and Chapter complain of a smell in the south aisle, and vote to blame the tannery.
    A French privateer is sighted off Deal. By evening it is a fleet, and the silver of {district} is down the wells.
    The Kentish Post offers five guineas for news of whoever has been leaving the churchyard tidier than they found it.
    The Stour floods the cellars of {district}. One householder finds a second cellar under his own. | Drowning
    There is an Assembly at the Guildhall. Everyone who matters is out until three, and so are their servants.
    The press gang takes the sexton of St. Paul's, and returns him next day with an apology and no explanation.
    Old people still keep the eleven days that the new calendar took. They say that the dead keep them too.
    A horse will not pass a certain grating in {district}. Nor, on trial, will any other. | Animals
    Mr. Wesley preaches at five in the morning on the opening of the graves. He is gratified by how pale some people look. | Religion
    Smallpox is in Sandwich. A man at each gate holds a lantern to every face, and he has a good memory. | Illness
    The Assizes open with trumpets. The judge has a toothache, and it is a bad week to be tried.
    A gentleman shows an electrical machine at the Fountain, and makes a dead eel nod. One lady asks if it need be an eel.
    Bell Harry strikes once at four in the morning. The rope is found coiled on its hook.
    A fast is proclaimed for the war. The cookshops of {district} do their trade at the back.
    Forty casks of brandy turn up in a family vault. The family's own whereabouts are being looked into.
    {person} has drawn a twenty-pound prize in the State Lottery, and is treating all comers.
    {person} is fined a shilling for swearing, and pays two so as to finish.
    Fog lies in the streets for three days. The watchmen call the hours from indoors.
    A surveyor is seen in {district} with a long iron rod, tapping the ground and frowning.`),
};
