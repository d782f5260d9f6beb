import type { Lore } from "../../rules/people/lore.ts";
import { callings, lines, names } from "./parts.ts";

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
    A mother in Sudbury, who phones on Sundays when the rates drop
    A roommate who cannot make the rent alone
    An ex who still has the spare key
    A diabetic cat called Gretzky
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
  leads: [],
  events: [],
};
