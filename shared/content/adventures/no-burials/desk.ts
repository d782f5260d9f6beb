import type { SceneId } from "../../../engine/values.ts";
import { makeFace } from "../../../faces/face.ts";
import type { IntentOf } from "../../../game.ts";
import { creaturesIn } from "../../../rules/creatures/condition.ts";
import type { EffectInput } from "../../../rules/effects/effect.ts";
import type { ScriptInput } from "../../../rules/encounters/script.ts";
import type { Author } from "../author.ts";
import { CAST, type Who } from "./cast.ts";
import { GREEN, keptFace, LOFT, YARD } from "./fights.ts";
import { PAPERS, type Written } from "./papers.ts";

const idsOf = <Key extends string, Thing>(things: Record<Key, Thing>, make: (thing: Thing) => string) =>
  Object.fromEntries(Object.entries<Thing>(things).map(([key, thing]) => [key, make(thing)])) as Record<Key, string>;

export type Place = keyof ReturnType<typeof setScenes>;

function setScenes(gm: Author, people: Record<Who, string>) {
  const personCalled = (name?: string): string | undefined =>
    Object.values(people).find((id) => gm.game.people[id]?.name === name);
  const fight = (script: ScriptInput): SceneId => {
    const cast = script.cast.map((role) => ({ ...role, person: personCalled(role.as?.name) }));
    const scene = gm.make("scenes", { type: "dropEncounter", script: { ...script, cast } });
    // Each fight has one band, whose members need telling apart.
    const band = creaturesIn(gm.game, scene).filter(({ name }) => cast.some((it) => it.count && it.as?.name === name));
    for (const [index, { id, name, kind }] of band.entries()) {
      const looks = kind === "servant" && { face: keptFace(`${script.name} ${index}`) };
      gm.do({ type: "editCreatures", creatures: [id], fields: { name: `${name} ${index + 1}`, ...looks } });
    }
    return scene;
  };
  return {
    crypt: gm.stage("Under St. Osyth's", "crypt"),
    fair: gm.stage("The hop fair", "street"),
    yard: fight(YARD),
    slab: gm.stage("The Ghouls' table", "crypt"),
    kitchen: gm.stage("The searcher's kitchen", "parlour"),
    church: gm.stage("The French church", "chapel"),
    grave: gm.stage("The strangers' burying ground", "cemetery"),
    green: fight(GREEN),
    loft: fight(LOFT),
    cut: gm.stage("The parish, at midnight", "street"),
    undone: gm.stage("Saturday, at ten", "chapel"),
    taken: gm.stage("The cloth comes home", "crypt"),
    finished: gm.stage("Stour Street, at dawn", "street"),
  };
}

/** A cue for the GM, and then the words. */
type Piece = readonly [cue: string, text: string];

interface Leaf {
  readonly title: string;
  readonly notes: string;
  readonly people?: readonly Who[];
  readonly handouts?: readonly Written[];
  readonly next?: Partial<Record<Place, string>>;
}

/** The evening's people, papers and scenes, and short ways of writing on their pages. */
export class Desk {
  readonly gm: Author;
  readonly people: Record<Who, string>;
  readonly papers: Record<Written, string>;
  readonly scenes: Record<Place, SceneId>;

  constructor(gm: Author) {
    this.gm = gm;
    this.people = idsOf<Who, (typeof CAST)[Who]>(
      CAST,
      ({ name, trade, missedBy, looks, known, wants, voice, says }) => {
        const face = makeFace(name, { ...looks, setting: "canterbury" });
        const person = gm.make("people", { type: "writePerson", person: null, name, trade, missedBy, face });
        const secret = `**Wants** ${wants}\n**Voice.** ${voice}\n> “${says}”`;
        gm.do({ type: "writeCard", card: null, sort: "person", name, icon: "gi:person", face, text: known, secret });
        return person;
      },
    );
    this.papers = idsOf<Written, (typeof PAPERS)[Written]>(PAPERS, (it) =>
      gm.make("handouts", { type: "writeHandout", ...it }),
    );
    this.scenes = setScenes(gm, this.people);
  }

  page(place: Place, { title, notes, people = [], handouts = [], next = {} }: Leaf): void {
    this.gm.do({
      ...{ type: "writePage", scene: this.scenes[place], title, notes },
      people: people.map((who) => this.people[who]),
      handouts: handouts.map((paper) => this.papers[paper]),
      next: Object.entries(next).map(([to, when]) => ({ scene: this.scenes[to as Place], when })),
    });
  }

  passage(place: Place, ...[cue, text]: Piece): string {
    return this.gm.make("passages", { type: "writePassage", scene: this.scenes[place], cue, text });
  }

  clue(place: Place, ...[cue, text]: Piece): string {
    return this.gm.make("clues", { type: "writeClue", scene: this.scenes[place], cue, text });
  }

  choice(place: Place, terms: Omit<IntentOf<"setChoice">, "type" | "scene">): void {
    this.gm.do({ type: "setChoice", scene: this.scenes[place], ...terms });
  }

  /** Unless `terms` say otherwise, it fires once, at the GM's word, on the cult. */
  trigger(place: Place, name: string, effects: EffectInput[], terms: Partial<IntentOf<"setTrigger">> = {}): void {
    const usual = { when: "word", among: "cult", once: true } as const;
    this.gm.do({ type: "setTrigger", scene: this.scenes[place], name, effects, ...usual, ...terms });
  }

  /** Sets the table's clock when the party arrives. */
  hour(place: Place, name: string, until: number): void {
    this.trigger(place, name, [{ kind: "rest", until }], { when: "arrive", hidden: true });
  }

  /** Someone who is on the stage when the party arrives. */
  waiting(place: Place, who: Who): void {
    this.gm.do({ type: "bringPerson", person: this.people[who], scene: this.scenes[place] });
  }

  /** The Ghoul who speaks for the rest. He takes no side, so that no fight is offered. */
  prebend(place: Place): void {
    const creatures = this.gm.place("talker", this.scenes[place], [{ x: 0, y: 0 }]);
    const face = makeFace("The Prebend", { form: "talker", hat: "parson", collar: "bands" });
    this.gm.do({ type: "editCreatures", creatures, fields: { name: "The Prebend", side: "bystanders", face } });
  }
}

export const scored = (score: "knowledge" | "depravity" | "essence" | "maxEssence" | "influence", by: number) =>
  ({ kind: "score", score, by }) as const satisfies EffectInput;

/** For a campaign with only three Necromancers: the fights are weighed for four. */
export const SHORT_HANDED: EffectInput[] = [
  { kind: "ward", amount: 1 },
  { kind: "modifier", value: 2, rolls: 3 },
];

export const RESTORED: EffectInput[] = [{ kind: "heal", amount: 10 }, scored("essence", 10)];
