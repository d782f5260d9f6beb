import type { Lore } from "../../rules/people/lore.ts";
import { callings, events, leads, lines, names } from "./parts.ts";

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
    The waiter at Groppi's, who keeps the corner table
    A grown daughter at the university, the first of the family
    The whole stairway, since theirs is the only telephone
    A tailor with a half-made suit
    The milkman, whose buffalo stops at that door by herself
    A nephew in the army, who has friends with plans
    A pen friend in Marseille
    The barber, who knows everybody's days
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
  leads: leads(`
    Museum night guard/man old | street | The lane behind the Museum | Says good night to each of the kings by name, and then takes his tea outside. | Lately one has been answering, and he has applied to see the Director.
    Projectionist/man | street | The lane behind the Cinema Metro | Bicycles the last reel between two cinemas, always by the same short cut. | Nine hundred people are waiting to learn how it ends.
    Antiquities forger | house | A workshop in the Khan el-Khalili | Ages new scarabs on the roof by night, and has begun to dream their inscriptions. | One of the copies works.
    British sergeant/man soldier = Sergeant Alf Pickering = A wife in Leeds, who thinks that he is in Cyprus | street | The tavern lane off Clot Bey | Slips in from the Canal in a borrowed suit, to hear one singer. | If he is missed, there will be tanks.
    Telephone operator/woman | house | A flat in {district} | Listens in all day, and does the voices for her cat at night. | She does yours rather well.
    Tomb-keeper/old | street | The burial ground of the Northern Cemetery | Lets a pasha's tomb to lodgers, and collects the rent after dark. | Every tomb in the row has a family in it, and none has a door that shuts.
    Cotton broker/man noble | house | A villa in Garden City | Is ruined, has told nobody, and dines alone in evening dress. | The cook has not been paid either, and will not leave without something to sell.
    Felucca man/man labourer | street | The quay at Rod el-Farag | Moors apart from the others, ever since something took his anchor. | He has offered a goat to whoever brings him its hide. | Drowning
    Cabaret singer/woman | street | The lane behind the Casino Opera | Sends her car home empty at three, and walks, to be rid of her admirers. | One of the admirers is the King.
    Exiled countess/woman noble old = Countess Olga Rastova = The last other person who remembers Odessa | house | A pension on Soliman Pasha Street | Holds a séance each Tuesday, and does all the knocking herself. | A police colonel attends, to speak to his mother.
    Student agitator/young scholar | house | A cellar press in {district} | Sleeps at a different address each night, and tells nobody which. | The political police know them all, and are parked outside.
    Tram conductor/man | street | The square at the end of the Number 15 | Rides the empty last car to the depot, and punches a ticket for someone at the back. | The driver has a mirror.
    Dragoman/man old | street | The square before Shepheard's | Has had no tourists since the riots, and will guide anyone anywhere. | He knows a false interest in tombs from a real one.
    Radiographer/scholar | house | A clinic in Bab el-Louk | Stays late to X-ray mummies for collectors, cash in advance. | The last plate showed a wristwatch, and it is in the post.
    Zar leader/woman old | house | A courtyard house in Sayyida Zeinab | Drums other people's spirits out on Thursdays, and sleeps all Friday. | They have to go somewhere, and they are fond of her. | Religion
    Pigeon-fancier/man | house | A rooftop house in Gamaliya | Stays up with a flag and a whistle for one bird that is a week late. | Every other roof has a rival on it, watching his. | Animals
    German rocket engineer/man scholar = Herr Doktor Weiss = The War Ministry, which has paid in advance | house | A villa in Maadi | Lives under another man's name, and never calls the police about anything. | Two quiet people from abroad have chosen the same night.
    Ironer/labourer | street | The lane of the ironers in {district} | Delivers shirts until midnight, carrying a stack too high to see over. | Has had your cuffs to clean, and drawn conclusions.
    Film extra/young | street | The lane outside Studio Misr | Walks home in bandages from a mummy picture, to be early for the morning's call. | There are eleven more in the same costume, and one is the star.
    Ministry archivist/scholar old | house | A flat behind the Mogamma | Takes home the files of people who do not exist, and keeps them up to date. | Your Department has a file, and it is overdue.
    Bean-cook/man labourer | street | The lane behind the bathhouse in Bulaq | Tends his pots in the bath's embers all night, with only the stoker for company. | The whole quarter comes for breakfast at five.
    American Egyptologist/scholar = Dr. Lee Whitcomb = A foundation in Chicago, which wants its receipts | house | A houseboat at Zamalek | Reads the Book of the Dead aloud on deck, with a drink, to get the vowels right. | The vowels are nearly right.
    Dawn drummer/man old | street | The lane of the tentmakers | Wakes the street by name all year round, having lost track of Ramadan. | He has started calling names that are on your conscience. | Religion
    Night nurse/woman | street | The quay by Qasr el-Aini hospital | Smokes one cigarette by the river for each patient lost. | She has counted the mortuary twice, and got two answers.
    Palace chauffeur/man | street | The square behind Abdin Palace | Waits till dawn by a red car, while his master loses at cards. | Only the King may own a red car, and everybody looks at it.
    Coffee-cup reader/woman | house | A room over a café in the Muski | Has seen the same dark doorway in every cup this week, and shut up shop. | She has paid her nephews to sit on the stairs.
    Sewer inspector/man labourer | street | The lane over the old Khalig canal | Lifts one cover each night, and lowers a lamp on a string. | His map has a blank in it the shape of your Lair.
    Crime reporter | street | The tavern lane in Ezbekiya | Will meet any stranger anywhere, on the promise of a story. | Leaves a carbon of every appointment with the night editor.
    Retired executioner/man old | house | A small house in Helwan | Grows jasmine, sleeps soundly and has never owned a lock. | He can tell what you are from your handshake.
    Nilometer keeper/old | street | The quay at the tip of Roda | Goes down the steps each midnight to read a gauge that nobody has used for years. | Has been feeding what lives at the bottom, and it is loyal. | Drowning`),
  events: events(`
    The treaty with Britain is torn up. A million people march through {district} in silence, and the police have eyes for nothing else.
    The King is proclaimed ruler of the Sudan as well. Every stamp in the country has to be overprinted.
    A mummy in Room 52 is found with its arm in a new position. The Director blames the damp.
    The trams are on strike. All of {district} walks home late, by streets that it does not know.
    The power fails for an hour across the city. Several people report a green light from the drains.
    Umm Kulthum sings on the radio until three. There is nobody at all on the streets.
    Workers are leaving the British camps by the trainload. They sleep in the station, and nobody has a list.
    A wind from the desert turns noon brown. Next morning there are footprints in the dust of locked rooms.
    A fisherman at Roda lands a crocodile's tooth with a museum number on it. | Animals
    The Antiquities Service announces a full inventory, to begin as soon as the last one is finished.
    A curfew is declared from nine. The patrols in {district} challenge a figure on all fours, and do not report it.
    An old house in {district} falls down, and shows a staircase that goes on below the street.
    The cabinet resigns. The new one has the same ministers, in different chairs.
    The saint's festival fills Sayyida Zeinab with lamps and half a million strangers. | Religion
    A Hollywood company wants three hundred people who can lie perfectly still.
    Foreign shops are daubed in the night. Some doors in {district} bear a different mark, which no party claims.
    The cats have left the Museum garden, and sit in a row across the road. | Animals
    Cholera is rumoured in the Delta. Every death must now be seen by a doctor, and the doctor's price has doubled. | Illness
    {person} appears in a newsreel, in the crowd, and has been to see it four times.
    {person} has had a telephone put in after six years' wait. It rings each night at two, and there is only dripping.
    The censor leaves a white space on page three of Al-Ahram. It is about the size of a missing-person notice.
    The river is lower than anyone remembers. A bricked arch is showing below the Qasr el-Nil barracks.`),
};
