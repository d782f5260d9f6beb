import type { Lore } from "../../rules/people/lore.ts";
import { callings, events, leads, lines, names } from "./parts.ts";

export const paris: Lore = {
  women:
    names(`Agnès, Alison, Ameline, Aveline, Béatrix, Bietris, Colette, Denise, Edeline, Emmelot, Gilette, Guillemette,
    Hersent, Huguette, Jacquette, Jehanne, Margot, Marion, Nicole, Oudine, Perrette, Richeut, Sedile, Thomasse, Tiphaine`),
  men: names(`Adam, Baudet, Bertaut, Colin, Denisot, Enguerrand, Estienne, Eudes, Ferrant, Gautier, Gervais, Girart, Hamon,
    Huguelin, Jacquemin, Lambert, Macé, Oudart, Perrin, Raoulet, Renaut, Robin, Simonet, Thibaut, Yvon`),
  surnames:
    names(`d'Arras, Barbou, de Beauvais, Boivin, Bonnefoy, Chauvel, de Chelles, Coquatrix, de Corbeil, Crespin, Dufour,
    Fauvel, Gencien, de Gonesse, Haudry, de Lagny, Langlois, Lebreton, Lenoir, Malpoint, de Meaux, Morel, Painmolet,
    Passavant, Picart, de Pontoise, Quarré, de Senlis, Toussac, de Vanves`),
  trades:
    callings(`Water-carrier/labourer, Candle-maker, Silk-spinner/woman, Fishwife/woman labourer, Tanner/man labourer,
    Parchment-seller, Copyist/scholar, Friar/man cleric, Beguine/woman cleric, Laundress/woman labourer, Wine-crier/man,
    Pie-seller, Draper/noble, Barber/man, Midwife/woman, Boatman/man labourer, Old-clothes dealer, Notary/man scholar,
    Innkeeper, Mason/man labourer, Sergeant of the Châtelet/man constable, Man of the night watch/man constable`),
  mourners: lines(`
    A wife who has not been told that she is one
    An anchoress who is passed her bread through the wall
    A lodger who has nowhere to take his loom
    The last other person alive on the stair
    A goose that follows them to church
    A grown daughter at Saint-Denis, who has sent twice for them
    An enemy of thirty years, with a lawsuit nearly won
    The beggar at the church door, who is given a denier every Friday
    A sister at the Hôtel-Dieu, who has buried all the others
    An old mother who will not eat until the latch lifts
    A Lombard who is owed eleven livres
    A brother who still lays two bowls
    The blind neighbour who is led to Mass each morning
    A grey mule that will pull for nobody else
    A sweetheart in Gonesse, who walks in on market days
    The parish priest, who counts his flock twice a day now
    A godfather who rings the curfew at Saint-Merri
    A journeyman who has not been paid since Candlemas
    A cousin who shares the bed and the one good cloak
    The baker, who has been keeping back a loaf
    A father who asks at every cart
    Three drinkers at the Pomme de Pin, who need a fourth for dice
    A widowed aunt, who made a vow to Saint Sebastian for them
    The confraternity, which has already been paid for the funeral`),
  districts: names(`the Cité, the Latin Quarter, Les Halles, the Grève, Saint-Marcel, the Temple, Saint-Germain,
    the Place Maubert, the Mortellerie, Saint-Merri`),
  investigators: [
    {
      name: "Maître Aleaume Cordier",
      face: "cordier scholar man old",
      trade: "Examiner of the Châtelet",
      missedBy: "The clerk who holds his lantern, and has copied every note",
    },
    {
      name: "Brother Anseau",
      face: "anseau cleric man grown",
      trade: "The Inquisitor's deputy",
      missedBy: "His prior, who reads his letters aloud at dinner",
    },
  ],
  leads: leads(`
    Bell-ringer/man old | street | The charnel gallery of the Innocents | Rings one stroke for each of the day's dead, and has been finishing later every night. | If the bell stops short, the whole parish will look out of its windows.
    Candle-maker | house | A chandlery in {district} | Has sold every candle for funerals, and now sits up in the dark. | Knows every neighbour by their step, and will know that yours is new.
    Ferryman/man labourer | street | The quay below the Tour de Nesle | Rows the rich out of the city after curfew, and comes back alone. | Tonight's passenger is early, and has a sword. | Drowning
    Beguine/woman cleric | street | The lane behind the Béguinage | Carries broth to the marked houses, and answers any voice that calls. | She is thought a saint, and people follow at a distance in hope of a miracle. | Religion
    Lombard banker/man noble = Bonaccorso Peruzzi = His partners in Florence, who balance to the penny | house | A counting house in the Rue des Lombards | Sits up striking dead debtors from his book, and reads each name aloud. | One of your names is in it, with tomorrow's date.
    Corpse-carter/man labourer | street | The lane to the Trinité pit | Sleeps in his own cart between rounds, to save the rent. | His mate counts the load, and has a head for faces.
    Student of theology/man scholar young | street | The Rue du Fouarre | Disputes with the empty benches, taking the parts of his dead masters. | Lately he has been losing, and has asked the beadle to sit in. | Religion
    Pardoner/man cleric | street | The square before Saint-Jacques | Sells the same saint's finger every evening, and steals it back by dawn. | Four of his customers are also waiting for him. | Religion
    Widow of a draper/woman noble old | house | A shuttered mansion in {district} | Has nailed herself in, and hauls up her bread in a basket. | The servants she turned out still watch the door for their wages.
    Laundress/woman labourer | street | The washing quay at the Grève | Washes the sheets of the dead by night, when nobody can object. | Her singing carries to both banks, and so would her silence.
    Astrologer/man scholar old | house | A garret by the Petit-Pont | Has cast his own death for this week, and leaves the door on the latch. | He has written to the Faculty, describing who will come.
    Flagellant/zealot | street | The square at the Porte Saint-Denis | Was left behind by the procession, and walks its route alone. | Two hundred brethren are coming back for their straggler. | Religion
    Looter/young | house | A marked house in {district} | Moves into each emptied house, and wears its owner's clothes to supper. | Not everyone in this one has finished dying. | Illness
    Midwife/woman | street | The lane of the Trois-Chandeliers | Goes out to any knock at any hour, and never asks the way. | There is a real knock coming, and a husband who will search all night.
    Goldsmith/man noble | house | A workshop on the Grand-Pont | Is melting down unclaimed wedding rings, with the shutters closed. | The bridge is chained at both ends after curfew.
    English prisoner/man soldier = Sir Hugh Wrottesham = His gaoler, who has no one else to play chess with | house | A lodging near the Temple | Waits on parole for a ransom from a family who are all dead. | He is worth four hundred livres to a knight who visits daily.
    Rat-catcher/labourer | street | The lane behind the Grande Boucherie | Has found no live rat since Lent, and goes lower each night to learn why. | Has already seen your stair, and told somebody for a drink. | Vermin
    Illuminator/scholar | house | A scriptorium in the Rue Erembourg | Paints the faces of passers-by on the skeletons in a Book of Hours. | The newest page is a good likeness of one of you.
    Wine-crier/man | street | The tavern lane in {district} | Cries the wine of a tavern that has been shut since February. | He is the only clock that the street has left.
    Notary/man scholar | street | The lane of the Écrivains | Takes down wills through keyholes, and walks home with his eyes on the page. | His satchel disinherits a dozen people, and they all want it.
    Bath-keeper/woman | house | The closed stews in {district} | Still heats the water each night, for one guest who never gives a name. | The guest is a canon, and he has his own key.
    Pilgrim/old | street | The square of Saint-Julien-le-Pauvre | Is home from Compostela, and tries the old key in one door after another. | Has been spared by three plague towns, and is followed for luck.
    Miller/man labourer | street | The mill quay under the Pont aux Meuniers | Lies with an ear to the boards, since something knocks below the wheel. | The something is one of your Ghouls.
    Minstrel/young | street | The lane of the Jongleurs | Plays under the windows of the sick until they throw a coin or stop listening. | Has a new song about a stair under the Left Bank, and lacks only the last verse.
    Apothecary's widow/woman | house | The shop at the sign of the Salamander | Tries one of her husband's unlabelled jars each night, and keeps notes. | Last night's has left her unable to sleep at all.
    Deserter/man soldier | street | The burial ground of Saint-Marcel | Joins the mourners at every funeral, for the bread. | He ran at Crécy, and has sworn on his mother never to run again.
    Silk-spinner/woman young | house | An attic in the Rue Quincampoix | Works six wheels in turn, so that the merchant will think all six are alive. | He is coming to count heads.
    Gatekeeper/man old | street | The lane inside the Porte d'Enfer | Chalks a stroke for all who go in to the quarries, and rubs it out when they return. | His wall is already very hard to explain.
    Physician of the Faculty/man scholar | house | A house in the Rue de la Bûcherie | Sits between two great fires, on his own advice, and admits nobody. | The room is as bright as noon, and as dry as straw. | Fire
    Pie-seller | street | The market square at Les Halles | Is the last in Paris to have meat, and closes late. | Buys from your gravedigger, and has left word of it with a friend. | Cannibalism`),
  events: events(`
    The Provost forbids the tolling of bells for the dead. In the quiet, people in {district} notice a sound from under the street.
    Bread has doubled since Sunday. A baker in {district} is put in the pillory with a short loaf round his neck.
    The Faculty of Medicine blames the pestilence on Saturn, Jupiter and Mars, and advises against baths and olives. | Illness
    The shrine of Sainte Geneviève is carried through the streets. It takes three changes of bearers, where it used to take one. | Religion
    The Seine rises a yard in the night, and returns some of what was put in it. | Drowning
    The King has gone to Vincennes. His lions have been left behind, and can be heard from {district}. | Animals
    Gravediggers now ask a mason's weekly wage for one night, and come to work in dead men's furs.
    A woman in {district} sits up on the cart and asks for her shoes. The carter wants his fee all the same. | Being buried
    The Hôtel-Dieu is asking for sheets, of any size, in any state. | Illness
    Eleven couples marry at one church door in a morning. None of them had met at Christmas.
    A wolf walks in by the Porte Saint-Marcel at noon, sniffs at a quarry shaft, and leaves at a run. | Animals
    A house in {district} sinks to its eaves. The hole is found to have steps.
    The coinage is cried down again. Anyone with a stocking of silver is a third poorer by dinner.
    A preacher at the Innocents says that the pits are lower each morning than they were at night, and calls it a mercy. | Religion
    Nobody has died in {district} for three days. People walk over from other parishes to breathe there.
    Pigs are banned from the streets, on account of what they have been finding. | Animals
    The truce with England is renewed, since neither side can find enough men to break it.
    A star hangs low over the west at vespers, and comes apart in rays. The taverns do well.
    {person} has inherited three houses in a week, and dares not sleep in any of them.
    {person} was prayed for among the dead on Sunday, by mistake, and stood up to object.
    The night watch is down to eleven men. They carry two lanterns each, to look like more.
    An Inquisitor's mule is seen tied up in {district}. It is there all afternoon.`),
};
