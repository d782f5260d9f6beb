import type { Lore } from "../../rules/people/lore.ts";
import { callings, events, leads, lines, names } from "./parts.ts";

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
    A pupil who is one lesson from being able to read
    The other half of a long game of chess
    A widower who comes to supper on the same night each week
    A magpie that taps at that one window
    A cousin on the town council
    The doctor, who had just got the dose right
    A twin, who has begun to feel cold
    Someone who was promised an answer by spring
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
  leads: leads(`
    Baker | house | A bakehouse in {district} | Is up at three with the door open for the heat, and takes any shadow for the cat. | There will be a queue at five.
    Night porter/old | street | The lane behind the hospital | Steps out each hour to make sure that the stars are still there. | Has wheeled out enough of the dead to know the smell on your coat.
    Moneylender/noble | house | A barred house in {district} | Has sent the servants away, suspecting each in turn. | Thirty debtors will be questioned, and one of them saw you.
    Sleepwalker | street | The square with the dry well | Crosses it barefoot at two, and stands for a while at your door. | The family follows at ten paces, having been told never to wake a sleeper.
    Grave-tender/old | street | The burial ground on the hill | Weeds the plots that nobody visits, and tells them the news. | Some of the news has been about you.
    Gambler | street | The tavern lane in {district} | Leaves by the back when winning, and is on a streak. | The losers have had the same idea as you.
    Letter-writer/scholar | house | A room over the arch in {district} | Writes to an empty house across the town, and has begun to get replies. | Keeps copies.
    Angler/old | street | The quay below the last bridge | Fishes all night with no bait, to be out of the house. | Hooked something of yours last week, and has not decided whom to tell. | Drowning
    Understudy/young | street | The lane behind the theatre | Goes through the whole part on the way home, death and all. | The neighbours are used to the screams, and come out to applaud.
    Hermit/old | house | The last house before the marsh | Has not been seen for nine years, except as smoke. | A whole village looks for that smoke each morning.
    Bigamist/man | street | The lane between two households | Crosses town at midnight, and each home believes him at work. | Two wives will search, and they will meet.
    Mapmaker/scholar | street | A blind lane in {district} | Paces out the streets by night, and keeps finding eleven yards too many. | The eleven yards are over your Lair.
    Invalid/noble | house | A sickroom in {district} | Has been dying for twenty years, and rings so often that nobody comes. | Is as strong as a horse. | Illness
    Burglar/young | house | An empty mansion on the hill | Has told nobody where tonight's work is. | Knows every way out, and came in by one that you have not seen.
    Stargazer/scholar | house | A house with a hole in its roof | Lies on the floor from dusk with one eye shut. | On cloudy nights, the glass is pointed at the street.
    Dog-catcher/labourer | street | The lane behind the tanneries | Follows a howl that is like no dog's, a little farther each night. | Has let all the others go, and they are grateful. | Animals
    New arrival/young | street | The square where the road comes in | Sits on a trunk, waiting for a cousin who moved away last spring. | Has asked everyone in the square for directions, and they all feel responsible.
    Hired mourner/woman | street | The burial ground by the north gate | Stays on after each funeral, to finish properly. | Her voice can be heard across the river.
    Retired judge/man old noble | house | A cold house in {district} | Tries his old cases again each night, and leaves the door open for the acquitted. | One of them is coming.
    Portrait painter | house | A studio in {district} | Will let in anyone with an interesting skull. | Needs only a minute to get a likeness.
    Smuggler/labourer | street | The quay with no lamp | Waits alone for a boat, and has paid the watch to be elsewhere. | The boat is on time.
    Twin | house | One half of a house in {district} | Knocks on the party wall at bedtime, and waits for the knock back. | Somebody will have to knock back, every night, from now on.
    Informer | street | The lane behind the watch-house | Meets anyone who has something to sell, and always comes alone. | Is on the way to sell you.
    Bell-founder/labourer | house | A foundry cottage in {district} | Is stone deaf, and sleeps like the just. | Feels a footstep through the floor at twenty paces.
    Jilted bridegroom/man young | street | The square before the wedding hall | Comes back each night in the same suit, in case he mistook the day. | The bride has changed her mind again.
    Herb-gatherer/old | street | The lane along the old wall | Picks by moonlight what grows only where the ground has been disturbed. | Has had a wonderful year, and can show anyone where.
    Tax assessor/scholar | house | Lodgings in {district} | Is so disliked that the landlady bolts her own door and stops her ears. | The treasury never closes a file.
    Lay preacher/cleric | street | The tavern lane by the bridge | Walks the worst drunk home each night, whoever it is. | Will forgive you, aloud, by name. | Religion
    Locksmith | house | A shop with nine locks | Cannot sleep until each has been tried, and so leaves the window for air. | Made the key to your Lair, and kept its twin.
    Amateur ghost-hunter/scholar | house | The haunted house in {district} | Sits up alone in the cellar, hoping that something will come. | Has strung every doorway with thread and little bells.`),
  events: events(`
    The wells of {district} have begun to taste of iron. Those who can afford it send across town for water.
    A fair has set up outside the walls. Nobody can say how many came with it, or how many should leave.
    Every dog in {district} barks at the same minute of the night, and then they all stop. | Animals
    The burial ground is declared full. The sexton says that he cannot understand it, for it never used to fill.
    A new chief of the watch is sworn in, and promises to look into old files.
    It rains for four days. A street in {district} sags in the middle, like a bed.
    Someone has been chalking a small open eye on doors. Yours has two.
    A rich man is buried with a bell on a string. It is heard on the second night, briefly, from much too far down. | Being buried
    A fire takes six houses in {district}. One more person is rescued than lived there. | Fire
    Lamp oil is scarce, and every second street goes dark.
    A fortune-teller leaves town in the night, and refunds everything booked after next month.
    The rats are moving uphill, by day, in good order. | Vermin
    A wedding in {district} goes on for three days. The guests will swear to anything about who was there.
    A stranger has taken a room facing your street, and paid for the quarter in advance.
    The river gives up a door, with its key still in the lock.
    There is a drinking song going round that has your Lair in it.
    The town is to be counted, house by house, cellars included.
    A frost kills every garden in {district} but one.
    {person} has dreamed three times of a long table underground, and is telling everyone who was at it.
    {person} has found a ring in a loaf, and is asking whose initials these are.
    The clocks of the town disagree by a quarter of an hour, and nobody can say where it went.
    The crows have moved their roost to {district}. They sit facing the ground. | Animals`),
};
