import type { Theme } from "../table/themes.ts";
import type { Mood, Price } from "./records.ts";

/**
 * `{who}` is the one on whom it falls, `{dear}` a Relationship of theirs, `{aim}` their Agenda, `{other}` another
 * member, and `{person}` someone whom the table knows. An idea is offered only when all of its parts can be filled.
 * One whose price is a crime goes on, after " | ", with what the Law files.
 */
export type Idea = readonly [text: string, ...tags: (Theme | Price)[]];

const DEAR = "Loved ones in danger";

const ILL: readonly Idea[] = [
  [
    "Something of {who}'s is left behind, and it has a name stitched into it. | the name stitched into what {who} left behind",
    "crime",
  ],
  ["A light that was out when {who} arrived is burning now, and someone is standing behind it."],
  ["From somewhere below, a voice repeats what {who} last said, trying it for size.", "shaken"],
  [
    "The way that {who} came in has been shut from the other side. Whoever did it is still there, breathing through the keyhole.",
  ],
  ["There is a second set of footprints beside {who}'s. They are bare, and they began some way back.", "Stalking"],
  ["A dog has taken to {who}. It will not be driven off, and the whole district knows whose it is.", "Animals"],
  ["Someone was here first, for the same thing, and left so lately that the seat is warm."],
  ["{who}'s hands smell of turned earth, and people a room away are starting to look round for it.", "shaken"],
  ["The rats all leave together, over {who}'s feet. They are coming from where {who} is going.", "Vermin", "Animals"],
  ["Black water is coming in under the door, faster than the weather can account for.", "Drowning"],
  ["{who}'s shadow is suddenly very sharp. Behind, something has caught, and it is climbing.", "Fire"],
  ["The floor gives. {who} is in to the waist, and something underneath takes a polite hold.", "Being buried"],
  ["A bell begins to toll at the wrong hour. It counts out {who}'s age, and stops.", "shaken"],
  [
    "{person} calls out a cheerful greeting to {who}, by name, for anyone to hear. | the greeting that {person} gave {who}",
    "crime",
  ],
  ["{person} saw everything, says nothing, and will call tomorrow about a small loan."],
  ["{person} is here too, with a spade and no lantern, and looks every bit as guilty."],
  [
    "{person} is sure that {who} has just done something brave, and is off to tell the whole street where, and at what hour.",
  ],
  ["{person} has picked up {who}'s notebook, and is hurrying after with it, reading on the way."],
  ["{dear} has come all this way in the dark, with a coat, because it looked like rain.", DEAR, "Stalking"],
  ["{who} was expected an hour ago, and {dear} has started knocking on doors."],
  ["A Ghoul in the dark asks after {dear}, warmly, and knows which window is theirs.", DEAR, "Stalking"],
  ["From further in, {dear} is calling for help. It is very nearly the right voice.", DEAR, "shaken"],
  ["The one face that could further {aim} goes past in a hurry. To follow is to drop everything, now."],
  ["Something cracks in a coat pocket. It had taken a year to get, and it was for {aim}."],
  ["A beggar recites {aim}, word for word, and holds out a hand."],
  ["Somebody is going about with a very good description, and it is of {other}, who had nothing to do with it."],
  ["{other}'s glove is lying in the dust here, with no dust on it."],
];

const GOOD: readonly Idea[] = [
  ["A key has been left in the lock. It has four brothers on the ring, each with a label."],
  ["Whoever should be on watch is asleep, with tomorrow's rounds written out on their knee."],
  ["Fog comes up from nowhere, and keeps pace with {who} like a footman.", "heartened"],
  ["Behind a loose stone is a gap that a Ghoul once made. It comes out close to home."],
  ["A quarrel breaks out two doors down, and it is all that anyone will remember of tonight."],
  ["One of the dead owes {who} a kindness, and pays it: three knocks, whenever someone is coming.", "heartened"],
  ["Someone hid their savings here, long ago, and wrapped them in a page worth more than the coins."],
  ["{who} is taken for an official, and is thanked for coming out so late."],
  ["A cat walks ahead of {who}, stepping round each board that would have creaked.", "Animals", "heartened"],
  ["{person} will swear that {who} was elsewhere, having a reason of their own to have been there too."],
  ["{person} has been left the keys of an empty house, and is tired of going round to air it."],
  ["{who} comes on a letter that {person} would do a great deal to have back."],
  ["{person} mistakes {who}'s pallor for grief, and offers a spare room with no questions."],
  ["{dear} has explained all these late nights to the neighbours, unasked: sitting up with a sick friend.", "Illness"],
  [
    "In a pocket is something that {dear} slipped there this morning. It is only string, and string is just the thing.",
    "heartened",
  ],
  ["Someone once shared {aim}, got further with it, and scratched the next step low on this wall."],
  ["Whoever stood in the way of {aim} has been called to a deathbed, and has left the door on the latch."],
  ["{who} sees {other} check a loose brick, twice, and walk away whistling."],
  ["{who} catches {other}'s sleeve one step short of a long drop. That is a debt, and they both know it."],
];

const WEEK: readonly Idea[] = [
  ["Surveyors are chalking a line down the street above the Lair. The digging starts in nine days."],
  ["The Ghouls return last week's shoes, cleaned and paired, on {who}'s own doorstep.", "Cannibalism"],
  ["One of the Ghouls has learned a new song. It is one that {who} only ever hums at home.", "Stalking"],
  ["A rival circle leaves its card in the Lair, on the altar, with a date written on the back."],
  ["A buyer wants the house over {who}'s head at any price, and has asked to see nothing but the cellar."],
  ["A fever shuts the district. Nobody goes in or out, and every household is to be counted.", "Illness"],
  ["After three days' rain the lowest tunnel floods, and what was put there starts coming back up.", "Drowning"],
  ["A preacher has begun describing the Lair from the pulpit, room by room, as a dream that keeps coming.", "Religion"],
  ["The Monarch asks to be taken upstairs for one evening, to see a house where it used to live."],
  ["A dead scholar's books go to auction on Friday. Lot forty is tied shut, and someone else has asked about it."],
  ["{who} is named in a stranger's will. The bequest is a grave plot, and the date is filled in.", "shaken"],
  ["There is one Ghoul too many at the feeding. The others will not sit near it.", "Cannibalism"],
  ["Someone has been leaving flowers at the Lair's door, fresh each morning, with no name."],
  ["Every dog on {who}'s street now sits facing the same cellar grate from dusk until dawn.", "Animals"],
  ["The house next to {who}'s burns down, and lays bare a stair that neither house was meant to have.", "Fire"],
  [
    "A mourner has paid for a grave to be opened again. The cult knows very well that it is empty. | the grave that was found empty",
    "crime",
  ],
  ["The sexton is retiring. His successor is young, sleeps badly, and counts things."],
  ["A second door has appeared in the Lair. It is very old, and its dust has not been disturbed."],
  ["The washerwoman sends {who}'s linen back unwashed, with the money, and a sprig of rue on top."],
  ["A widower offers {who} everything he owns for five minutes with his wife. He has brought a list of questions."],
  ["The cult's candles burn down in half the time this week, as though twice as many were reading by them."],
  ["A ballad about the disappearances is selling well. The last verse has {who}'s hat in it."],
  ["{who}'s old teacher writes to say that she is coming to stay. She was buried in the spring.", "shaken"],
  ["Something has been correcting {who}'s notes at night. The corrections are right.", "heartened"],
  ["The families of the missing have hired a room, and meet on Thursdays. They would like {who} to take the minutes."],
  ["A trunk is delivered to {who}, carriage paid, from a cult in another town. The note says only: We had no time."],
  ["The street above the Lair is to have a fair, for three nights, with lanterns in every corner."],
  ["A debt of {who}'s has been bought up by someone who does not want it paid in money."],
  ["{person} has worked out most of it, and does not want the Law. They want to join."],
  ["{person} asks {who}, as the only trustworthy soul they know, to help look for the missing."],
  ["The Monarch has smelled {person} on {who}'s sleeve, and has gone off all other food.", "Cannibalism"],
  ["{person} has started walking in their sleep, a little nearer to the Lair each night."],
  ["{person} is ill, has been given a month, and has heard that {who} knows a way round that.", "Illness"],
  ["{person} has taken the rooms across from {who}, and moved a chair to the window.", "Stalking"],
  ["{person} invites {who} to a sitting for the dead. It is a fraud, until something answers."],
  ["{person} comes to dinner wearing a ring that {who} last saw going down to the Ghouls."],
  ["{dear} has found the clothes that are kept for going below, and has washed them, and has said nothing."],
  ["{dear} has packed, and leaves on Sunday, unless one question gets an honest answer."],
  ["{dear} has made a new friend, who only calls after dark and never eats.", DEAR],
  ["{dear} has fallen ill, and talks in the fever about a place with keys. It is all accurate.", DEAR, "Illness"],
  ["{dear} has been seen twice this week with {other}, laughing. Neither has mentioned it."],
  ["{dear} is planning a surprise supper, has borrowed every key on the ring, and has asked the neighbours."],
  ["There will be one chance at {aim}, on the very night that the Ghouls must be fed."],
  ["A talking Ghoul knows a short cut to {aim}. All it asks is to be told where {other} sleeps."],
  [
    "One word from {person} would do wonders for {aim}. The Ghouls have asked for the same person by name.",
    "Cannibalism",
  ],
  ["A stranger in a good coat shares {aim}, has been everywhere first, and tips better."],
  ["A letter meant for {other} comes to {who}. The seal is already loose."],
  ["The Ghouls have started bowing to {other}, and will not tell {who} why."],
  ["{who} and {other} have the same dream. In it, only one of them comes back up the stairs."],
];

export const IDEAS: Readonly<Record<Mood, readonly Idea[]>> = { ill: ILL, good: GOOD, week: WEEK };
