import type { Lore } from "../../rules/people/lore.ts";
import { callings, lines, names } from "./parts.ts";

export const cairo: Lore = {
  women:
    names(`Aida, Amina, Aziza, Bahiga, Dawlat, Doria, Fardous, Fawzia, Hoda, Ihsan, Inji, Karima, Latifa, Leila, Mounira,
    Nabawiya, Nadia, Naima, Nefissa, Safiya, Samira, Soad, Tahia, Wedad, Zeinab`),
  men: names(`Abbas, Adel, Anwar, Aziz, Bahgat, Fathi, Fouad, Galal, Hosni, Ibrahim, Idris, Kamal, Labib, Lotfi, Mahmoud,
    Metwalli, Mounir, Nabil, Ragab, Ramzi, Saad, Sayed, Shukri, Tawfik, Youssef`),
  surnames:
    names(`Abaza, Afifi, Allam, el-Assiouti, Badawi, Barakat, Bayoumi, Darwish, Desouki, Fahmy, el-Fayoumi, Ghanem,
    Habib, Hegazi, Kandil, Khalil, Mansour, el-Masri, Morsi, Nassar, Osman, Radwan, Rizk, Sabri, Selim, Shaker, Sidqi,
    Tantawi, Wahba, Zaki`),
  trades: callings(`Tram conductor/man, Doorkeeper/man labourer, Telephone operator/woman, Seamstress/woman,
    Coppersmith/man labourer, Ministry clerk/scholar, Dragoman/man, Cotton broker/man noble, Nurse/woman,
    Liquorice-water seller/man labourer, Schoolteacher/scholar, Film extra/young, Pharmacist/scholar, Ironer/labourer,
    Boatman/man labourer, Radio repairer, Cabaret singer/woman, Letter-writer/man old, Landlady/woman old,
    Police constable/man constable, Night guard/man constable`),
  mourners: lines(`
    A mother in Tanta, who gets a postal order on the first of the month
    A brother who has been saving for both their weddings
    The doorkeeper, who never bolts the gate until they are in
    A backgammon partner who is forty games behind
    A sister who lowers a basket from the fourth floor each evening
    Forty pigeons on a roof in Shubra
    A fiancé's whole family, who have bought the furniture
    The savings circle, whose turn it is to be paid
    A blind uncle who has Al-Ahram read to him
    A cousin at the Interior Ministry
    The neighbours who come in on Thursdays to hear Umm Kulthum
    A grocer with three pages of their credit
    A father who meets every train from the south
    An old nurse who still irons their handkerchiefs
    The friend who holds the other cinema ticket
    A grandmother who reads it in the coffee grounds first`),
  districts: names(
    `Bulaq, Shubra, Garden City, Zamalek, Ezbekiya, Sayyida Zeinab, the Muski, Abdin, Old Cairo, Gamaliya`,
  ),
  investigators: [
    {
      name: "Bimbashi Rushdi Amer",
      face: "rushdi constable man grown tarboosh moustache",
      trade: "Major of the Cairo City Police",
      missedBy: "A wife who types his reports, and corrects them",
    },
    {
      name: "Dr. Nawal Iskander",
      face: "nawal scholar woman grown bareheaded",
      trade: "Examiner for the Public Prosecutor",
      missedBy: "The professor who told her to choose another field",
    },
  ],
  leads: [],
  events: [],
};
