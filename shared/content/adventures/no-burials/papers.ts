import type { Look } from "../../../rules/scenes/records.ts";

interface Paper {
  readonly title: string;
  readonly look: Look;
  readonly text: string;
}

const bill = (title: string, week: string, body: string): Paper => ({
  title,
  look: "print",
  text: `# A BILL OF MORTALITY\n*For the Parish of St. Osyth, Canterbury, in the Week ending ${week}, 1756.*\n\n${body}`,
});

export const PAPERS = {
  bill: bill(
    "This week's Bill of Mortality",
    "the 28th of October",
    `Aged, none. Consumption, none. Dropsy, none. Fever, none. Grief, none. Killed by several Accidents, none.

**Christened, 3. Buried, None.**

This being the *Thirty-first* Week without a Burial, the Vestry has voted Thanks to Providence, and let the Sexton go.

Viewed and sworn, *Ann Marsh, Searcher*, her Mark.`,
  ),
  sukey: {
    title: "A letter from Jonas's hat",
    look: "quill",
    text: `Jonas,

Sat. at ten. NOT the brown coat. Warm your hands at the oast before you come, for Mr. Pell has to join them and he is a noticing man. If they give you cake, put it in your pocket.

I shall not see you Friday, as I have the night watch on the green. It is not my turn, but a Mr. Crake has sent six pieces of Madame Lacaze's to be bleached and asks for me *particular*, and alone, and it is half a guinea.

Do not let any doctor look at you. You are very well as you are.

Your Sukey`,
  },
  receipt: {
    title: "A note wrapped round a bobbin",
    look: "quill",
    text: `Stour Street, 2nd October

Mrs. Marsh,

Herewith more of the grey. Left wrist, as before, and *before* the last breath, not after. Mrs. Hobday was left too late and is no use to anybody.

You complain that you have had to attend six accidents, and that Mr. Crake sent for you to each of them rather early. I am sorry for it. People have been so slow this summer, and I must have forty by the last Friday of the month.

I hope that Mr. Marsh continues comfortable.

E. Lacaze`,
  },
  pattern: {
    title: "A leaf from a pattern book",
    look: "parchment",
    text: `# The Ransom Cloth
Who has fetched one back, and hears the keys: take forty at the very door, and keep them from going through. Weave their deaths, and lay the cloth on thy beloved. The Jailers will take the forty, and give no more thought to the one. The forty do not lie down after, ever.

Cut it, and all fall at once.

My mother knew a third way, and would not use it. Let the weaver sit *into* the work, and her own life be drawn for weft. Then it comes undone gently, a thread a day, and she goes for the one. But she must be willing, and I never met the weaver who was.

*Marthe Lacaze, at Tours, 1685*`,
  },
  judith: {
    title: "Judith's letter to her mother",
    look: "quill",
    text: `Maman,

It is not mice. It is I who unpick it every morning while you sleep, and I cannot keep up with you any longer. You were always the quicker.

You think that you let go of my hand on the weir. I have heard you tell God so. You did not. You had it so tight that I have the marks still. I let go, because you were coming in after me, and I would do it again.

I cannot wear this cloth. I know the people in it. One of them carried our coals.

Please stop. Come and sit with me a little instead. You have not once looked at me since you got me back.

Your Judith`,
  },
  billCut: bill(
    "The next Bill (the cloth cut)",
    "the 4th of November",
    `Aged, 11. Consumption, 9. Dropsy, 3. Fever, 10. Killed by several Accidents, 6. Drowned, 1.

**All on the one Night, and in the same Minute.**

Married, None.

The Vestry desires the Sexton to return, and will overlook what he said on leaving.`,
  ),
  billGentle: bill(
    "The next Bill (the cloth undone)",
    "the 4th of November",
    `Aged, 3. Consumption, 1. Fever, 2. All in their Beds, and with their Affairs in remarkable Order.

**Christened, 2. Buried, 6.**

Married, *Jonas Tapp*, Porter, to *Susannah Darrow*, Spinster. The Bridegroom was observed to be much affected by the Cold.`,
  ),
  billFinished: bill(
    "The next Bill (the cloth finished)",
    "the 4th of November",
    `Aged, none. Consumption, none. Dropsy, none. Fever, none.

**Buried, None.** Gone from Home, leaving their Shoes, Forty.

The Inhabitants of Stour Street are assured that the Sound complained of, as of many Persons walking under the Ground, is the River.`,
  ),
} as const satisfies Record<string, Paper>;

export type Written = keyof typeof PAPERS;
