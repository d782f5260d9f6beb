import type { Lore } from "../../rules/people/lore.ts";
import { callings, events, leads, lines, names } from "./parts.ts";

export const toronto: Lore = {
  women:
    names(`Andrea, Bev, Carmen, Colleen, Connie, Dana, Denise, Elaine, Fiona, Gail, Heather, Irene, Joanne, Karen, Lorna,
    Marcia, Michelle, Nadine, Paula, Renée, Rita, Shannon, Tanya, Vivian, Wendy`),
  men: names(`Alan, Barry, Calvin, Craig, Darryl, Dennis, Doug, Errol, Frank, Glen, Gord, Howard, Ian, Joel, Keith, Leon,
    Marcel, Murray, Neil, Ray, Russ, Stan, Terry, Vince, Winston`),
  surnames:
    names(`Abramowitz, Baptiste, Boyko, Campbell, Chow, Da Silva, DiNardo, Doucette, Fernandes, Gallagher, Grewal,
    Halloran, Ito, Kowalchuk, Lam, Lindqvist, MacIsaac, Medeiros, Nagy, Nguyen, Okafor, Papadakis, Park, Persaud,
    Reyes, Sinclair, Tremblay, Vandermeer, Whitlock, Yee`),
  trades:
    callings(`Bicycle courier/young labourer, Sessional lecturer/scholar, Streetcar driver, Video-store clerk/young,
    Night cleaner/labourer, Bond trader, Cab driver, Lab technician/scholar, Bartender, Temp, Hot-dog vendor/labourer,
    Reference librarian/scholar, Bass player/young, Nurse, Building superintendent/labourer, Travel agent,
    Retired machinist/old, Photo-lab operator, Hospital chaplain/cleric, Metro police constable/constable,
    Campus police officer/constable`),
  mourners: lines(`
    A therapist who charges for missed sessions
    The owner of the corner store, who saves them the Saturday Star
    A band that has finally got a gig at the Horseshoe
    A best friend who leaves messages until the tape runs out
    The lottery pool at work, whose ticket is in their wallet
    A neighbour who is waiting for the ladder back
    A niece at Osgoode Hall, who has just learned about subpoenas
    A greyhound that will not take the stairs for anyone else
    A mother in Sudbury, who phones on Sundays when the rates drop
    A roommate who cannot make the rent alone
    An ex who still has the spare key
    A diabetic cat called Pickles
    A brother who shares the season tickets
    The Thursday meeting in the church basement
    A father who tapes every episode of Jeopardy for them
    Someone in Finland who writes each night on a bulletin board
    A sister who is a producer at Citytv
    The widower downstairs, whose walk they shovel
    A curling team with a bonspiel coming
    The waitress at Fran's, who starts their order when the door opens
    A grown daughter who has only just begun to call again
    A collection agency in Mississauga
    The other half of a car pool
    A grandmother who has their graduation photo on the television`),
  districts:
    names(`the Annex, Kensington Market, Parkdale, Cabbagetown, Rosedale, Chinatown, the Junction, the Danforth,
    Harbord Village, the Port Lands`),
  investigators: [
    {
      name: "Detective Maureen Szabo",
      face: "szabo woman grown bareheaded bob turtleneck unadorned",
      trade: "Metro Homicide",
      missedBy: "A partner eight months from his pension",
    },
    {
      name: "Inspector Lloyd Achong",
      face: "achong man old bareheaded cropped moustache necktie",
      trade: "Provincial police, major cases",
      missedBy: "A choir in Scarborough with only one other bass",
    },
  ],
  leads: leads(`
    Doctoral candidate/scholar | street | The lane behind Robarts Library | Is in year eleven, lives in a carrel, and comes out at three for air. | Has recalled a book that one of you has out, and knows who has it.
    Overnight radio host | street | The lane behind the campus station | Takes calls until four from people who hear things in the tunnels, then walks home. | Leaves the line open on the way, and nine insomniacs are listening.
    Video-store clerk/young | street | The lane off Bloor, behind the shop | Closes alone, and stays to rewind every tape by hand. | Has read your rental history, and made a joke about it to a friend.
    Emeritus professor/old scholar | house | A book-choked house in the Annex | Holds office hours every Wednesday night, though nobody has come since 1981. | Supervised one of you, and still has the thesis.
    Zamboni driver/labourer | street | The lane behind Varsity Arena | Floods the ice at two, then skates on it alone with the lights off. | A beer league has the rink at three, and they are all police.
    Bond trader/noble | house | A loft in {district} | Keeps Tokyo hours, and has not met a neighbour in four years. | Is on a call with eleven people, on mute.
    Urban explorer/young | street | The lane over Taddle Creek | Goes down a different manhole each week, and tells nobody which. | The next issue of the zine is at the copy shop, with a map.
    Streetcar driver | street | The square at the Neville Park loop | Takes the layover with the doors open and a library book. | Transit Control notices a car that is ninety seconds late.
    Night pharmacist/scholar | street | The lane behind the all-night drugstore | Eats lunch at four in the morning on the loading dock. | There is a new camera, and nobody knows whether it has tape in it.
    Rosedale widow/woman noble old | house | A ravine house in Rosedale | Leaves the French doors open for the raccoons, whom she has named. | She has endowed the chair that one of you sits in. | Animals
    Island ferry deckhand/labourer | street | The quay at the foot of Bay Street | Misses the last boat on purpose, and sleeps on the dock. | The Harbour Police bring coffee round at no fixed hour. | Drowning
    Goth club DJ/young | street | The tavern lane off Queen West | Claims to be four hundred years old, and will follow anyone who offers proof. | Would be delighted, and has told everyone so.
    Bulletin-board operator | house | A basement flat in {district} | Runs six modems, has the groceries delivered, and is known only as Mordred. | Can type a full description of you in the time that it takes to cross the room.
    Cemetery groundskeeper/labourer | street | The burial ground at the Necropolis | Comes back after hours to learn why the sod keeps lifting. | Has borrowed a camcorder.
    External auditor/scholar | house | A sublet in Harbord Village | Has taken the anatomy department's books home, and is enjoying them. | Faxes a summary to Ottawa each midnight.
    Squeegee punk/young labourer | street | The lane under the Gardiner | Works the last red light of the night, and leans in at every window. | Remembers licence plates as other people do songs.
    Sleep-study volunteer | house | A rented clinic house on Huron Street | Is paid forty dollars a night to be unconscious behind an unlocked door. | Is wired to a pen that records the exact second.
    Crossword setter/old scholar | house | A narrow house in Cabbagetown | Works by the open window, and asks passers-by for seven-letter words. | Is six weeks ahead, and has been hiding the neighbours' secrets in the grids.
    Pizza driver/young | street | A dead-end lane in {district} | Will go to any address at all, in thirty minutes or it is free. | The dispatcher's computer has every number that ever called.
    Stand-in | street | The square where they are filming New York | Lies in the road all night as a corpse, while the lights are set. | Continuity has taken a Polaroid.
    Rare-book dealer/old | house | A shop with a flat above, on Harbord | Opens at midnight for customers who would rather not be seen. | Has one more appointment tonight, with another of your cult.
    Tabloid photographer | street | The lane behind the coroner's building | Sleeps in a Chevette with the police scanner on. | The flash is quicker than you are.
    Laid-off manager/man | street | Nathan Phillips Square | Still leaves home in a suit each day, and now says that he is working late. | His wife has hired someone to follow him. | Stalking
    Telephone psychic | house | A bungalow in East York | Makes it all up at $3.99 a minute, with the television on. | Has been right nine times running, and has started to pack.
    Marathon trainee | street | The quay along the Leslie Street Spit | Runs at five each morning, with headphones, in any weather. | Can keep it up for twenty-six miles.
    House-sitter/young | house | A dean's house in {district} | Is not supposed to be there, and so keeps the lights off. | The dean is not really in Tuscany.
    Subway track walker/labourer | street | The lane by the Lower Bay vent | Leaves half a sandwich on the disused platform, and it is always gone. | Your Ghouls have grown fond of the sandwiches.
    Campus chaplain/cleric | house | The chaplaincy on St. George | Keeps a kettle on all night for anyone in trouble, and asks no names. | Is very good at it. One of you may start talking. | Religion
    Taxidermist/old | house | A shopfront in the Junction | Works late with the blinds down, and talks to the stock. | In that light, it is hard to say which of the figures is the owner. | Animals
    Parking officer | street | The lane behind Hart House | Walks the same forty meters at three, and is hated by all. | Has ticketed your van on each of the nights that matter.`),
  events: events(`
    The province cuts another fifth from the universities. Three buildings lose their night staff.
    Everybody is watching the verdict from Los Angeles. For ten minutes you could carry anything down St. George Street.
    Quebec's referendum keeps the whole city up by the television. When the count tips, one more scream would go unremarked.
    The Varsity runs a piece on tunnel ghosts. It is meant to be funny, and the map is accurate.
    A water main bursts in {district}. The crew goes down, comes up, and asks for a different crew.
    The library is replacing its cards with a computer, which will remember who borrowed what.
    The raccoons have stopped raiding the bins in {district}. A zoologist says that something else must be getting there first. | Animals
    People queue at midnight for Windows 95. A man in the line is interviewed, and behind him a manhole closes.
    The first snow falls, and keeps a record of everyone who crossed the campus before dawn.
    Teaching assistants walk out. There is a picket with an oil drum at every door, all night.
    The medical school thanks its donors' families at a service, and reads out two more names than it has had donors.
    A subway driver reports people on the platform at Lower Bay. The TTC says that it must have been a film crew.
    The Leafs lose in overtime. Sixteen thousand people walk up Yonge Street without a word.
    Campus police get mountain bikes, and can now arrive silently.
    A developer wants to dig four floors of parking in {district}. Test drilling starts on Monday.
    Freezing rain takes out the power in {district}. Every freezer there has about two days.
    An American show about unexplained things is paying fifty dollars a story. A campus caretaker has a new jacket.
    The asbestos in Hart House is to be inspected at last, door by door.
    {person} is on Speakers Corner, complaining about a noise under the floor.
    {person} has bought a cellular phone, and calls people from the street to say so.
    The university gives everyone an e-mail address. One is issued to a professor who died in 1962, and he has been using it.
    Call display comes to the last exchanges in the city. People in {district} learn who has been ringing and saying nothing.`),
};
