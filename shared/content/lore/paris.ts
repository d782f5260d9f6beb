import type { Lore } from "../../rules/people/lore.ts";
import { callings, lines, names } from "./parts.ts";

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
  leads: [],
  events: [],
};
