import type { View } from "../../shared/engine/game.ts";
import type { CreatureId } from "../../shared/engine/values.ts";
import { GM, type Sender } from "../../shared/engine/viewer.ts";
import type { Intent } from "../../shared/game.ts";
import type { Random } from "../../shared/map/generator/random.ts";
import { turnOf } from "../../shared/rules/combat/order.ts";
import { areFoes, creaturesIn, isAble } from "../../shared/rules/creatures/condition.ts";
import { captivesOf } from "../../shared/rules/cult/sacrifice.ts";
import { filedIn } from "../../shared/rules/law/evidence.ts";
import { artOf } from "../../shared/rules/magick/essence.ts";
import { stoneful } from "../../shared/rules/magick/pursuits.ts";
import { spiritsKnown } from "../../shared/rules/magick/spirits.ts";
import { thresholdsOf } from "../../shared/rules/necromancer/goals.ts";
import { roster } from "../../shared/rules/necromancer/roster.ts";
import { influenceOffer, outcomeOfRoll } from "../../shared/rules/rolls/influence.ts";
import { optionsOf } from "../../shared/rules/rolls/roll.ts";
import type { RefereedTable } from "./referee.ts";

/**
 * `goal` is where Knowledge goes. `casts` and `summons` are the chances of each on a day. A bot stops taking on
 * Depravity `margin` points short of the Ghoul Threshold, and `visits` is its chance of a day with its Relationship.
 * It leaves the dead alone from the omen that it `heeds`.
 */
export const STRATEGIES = {
  alchemist: { goal: "stone", casts: 0.1, summons: 0, margin: 5, visits: 0.4, heeds: 2, betrays: false },
  scholar: { goal: "essence", casts: 0.1, summons: 0, margin: 5, visits: 0.4, heeds: 2, betrays: false },
  summoner: { goal: "essence", casts: 0.1, summons: 0.15, margin: 5, visits: 0.4, heeds: 2, betrays: false },
  zealot: { goal: "stone", casts: 0.3, summons: 0.05, margin: 2, visits: 0.1, heeds: 3, betrays: true },
} as const;
export type Strategy = keyof typeof STRATEGIES;

/** The chances of giving a day to a cover-up, and a free day to a hunt or to a plan of its own. */
const [COVERS, PASTIMES] = [0.08, 0.05];

/** One player. It decides from its own seat's view and nothing else. */
export class PlayerBot {
  readonly seat: Sender;
  readonly id: CreatureId;
  readonly strategy: Strategy;
  readonly #table: RefereedTable;
  readonly #random: Random;

  constructor(table: RefereedTable, name: string, strategy: Strategy, random: Random) {
    this.#table = table;
    this.#random = random;
    this.strategy = strategy;
    this.seat = table.seat(name);
    table.send(this.seat, {
      type: "makeNecromancer",
      name,
      facets: { past: "A gravedigger", present: "A clerk", motivation: "Not to die" },
      arms: [{ name: "Knife", heft: "light", ranged: false }],
      relationships: [{ name: `${name}'s sister`, member: null }],
      equipment: table.secret(GM, this.seat),
    });
    table.send(this.seat, { type: "writeNote", title: "", text: table.secret(this.seat), shared: false, over: null });
    this.id = this.#view.seats[this.seat.seat]!.owns[0]!;
  }

  get #view(): View {
    return this.#table.view(this.seat);
  }

  get #way() {
    return STRATEGIES[this.strategy];
  }

  get isAble(): boolean {
    const body = this.#view.creatures[this.id];
    return body !== undefined && isAble(body);
  }

  get #dares(): boolean {
    return this.#view.sheets[this.id]!.depravity < thresholdsOf(this.#view).ghoul - this.#way.margin;
  }

  /** Sends a command if the rules allow it, and settles the roll that it may make. */
  #does(intent: Intent): boolean {
    const isDone = this.#table.tries(this.seat, intent);
    this.answerRolls();
    return isDone;
  }

  /** Spends Influence where it helps, and takes what succeeds unless that is Depravity which it dares not add. */
  answerRolls(): void {
    const mine = () => Object.values(this.#view.rolls).find(({ actor }) => actor === this.id);
    for (let roll = mine(); roll; roll = mine()) {
      const { id } = roll;
      if (roll.faces.length === 0) this.#table.send(this.seat, { type: "throwCalledRoll", roll: id });
      else if (influenceOffer(this.#view, roll) && outcomeOfRoll(roll) !== "success") {
        this.#table.send(this.seat, { type: "spendInfluence", roll: id, facet: "past" });
      } else {
        const open = optionsOf(roll).filter((it) => it.id !== "depraved" || this.#dares);
        const option =
          open.find(({ id }) => id === "twist" && this.#random.chance(0.5)) ??
          open.find(({ succeeds }) => succeeds) ??
          this.#random.pick(open);
        this.#table.send(this.seat, { type: "settleRoll", roll: id, option: option?.id ?? null });
      }
    }
  }

  #study(): void {
    const creature = this.id;
    if (this.#way.goal === "essence") while (this.#does({ type: "spendKnowledge", creature, on: "essence" }));
  }

  /** Returns whether it filled the day. A working costs the same Depravity whatever its size, so it saves up. */
  #workAlchemy(): boolean {
    const { id: creature } = this;
    const { laboratory, stone } = artOf(this.#view, creature);
    if (!laboratory) return this.#does({ type: "workAlchemy", creature, work: "laboratory" });
    const knowledge = stoneful(this.#view, creature);
    const finishes = stone + knowledge >= thresholdsOf(this.#view).liche;
    const isWorthIt = finishes || (knowledge >= 8 && this.#dares);
    return isWorthIt && this.#does({ type: "workAlchemy", creature, work: "stone", knowledge });
  }

  #raiseTheDead(): void {
    const { id: creature } = this;
    const spirit = spiritsKnown(this.#view).find(({ master }) => master === creature);
    const fallen = roster(this.#view).find(({ standing }) => standing === "dead");
    if (fallen) this.#does({ type: "castSpell", creature, effect: "resurrect", target: fallen.id });
    else if (spirit) this.#does({ type: "maintainSpirit", creature, spirit: spirit.id });
    else if (this.#random.chance(this.#way.summons)) this.#does({ type: "castSpell", creature, effect: "summon" });
  }

  spendDay(): void {
    if (!this.isAble) return;
    const { id: creature } = this;
    if (this.#dares && this.#way.summons > 0 && this.#view.veil.the.omen < this.#way.heeds) this.#raiseTheDead();
    const hasRoom = this.#view.sheets[creature]!.depravity + 1 < thresholdsOf(this.#view).ghoul - this.#way.margin;
    if (hasRoom && this.#random.chance(this.#way.casts)) {
      this.#does({ type: "castSpell", creature, effect: "mend", target: creature });
    }
    this.#study();
    const isFriendless = this.#view.sheets[creature]!.relationships.length === 0;
    if (!this.#dares && isFriendless) this.#does({ type: "spendKnowledge", creature, on: "purge" });
    if (this.#view.sheets[creature]!.mark === "owed") this.#does({ type: "describeMark", creature, mark: "Red eyes" });
    if (this.#way.goal === "stone" && this.#workAlchemy()) return;
    const pursuit = this.#coverUp() ?? (this.#random.chance(this.#way.visits) ? "visit" : this.#pastime());
    if (pursuit) this.#does({ type: "handInPlan", creature, days: [[pursuit]] });
  }

  /** Now and then, of something that it believes to point at itself. */
  #coverUp(): string | null {
    const evidence = filedIn(this.#view).find(({ points }) => points === this.id);
    if (!evidence || !this.#random.chance(COVERS)) return null;
    const ways = this.#view.sheets[this.id]!.rival ? ["destroy", "buy", "frame", "frame"] : ["destroy", "buy"];
    return `cover:${evidence.id}:${this.#random.pick(ways)}`;
  }

  #pastime(): string | null {
    if (!this.#random.chance(PASTIMES)) return null;
    return this.#random.chance(0.5) ? "hunt" : `own:${this.#table.secret(GM, this.seat)}`;
  }

  pickRival(): void {
    const member = this.#random.pick(roster(this.#view).filter(({ id }) => id !== this.id)).id;
    this.#does({ type: "chooseBond", creature: this.id, bond: "rival", member });
  }

  /** A zealot gives up its own Relationship for the Monarch's favour, unseen by the others. */
  offer(helpers: CreatureId[]): void {
    const by = this.id;
    const betrays = this.#way.betrays && this.#view.sheets[by]!.relationships.length > 0 && this.#random.chance(0.5);
    if (betrays) this.#does({ type: "offerSacrifice", by, bereaved: by, concealed: true });
    else this.#does({ type: "offerSacrifice", by, helpers, captive: captivesOf(this.#view)[0]?.id });
  }

  claimAgenda(): void {
    const agenda = this.#table.secret(GM, this.seat);
    if (this.#does({ type: "editNecromancer", creature: this.id, agenda })) {
      this.#does({ type: "claimAgenda", creature: this.id });
    }
  }

  read(title: string): void {
    this.#does({ type: "readGrimoire", creature: this.id, title });
  }

  vote(): void {
    const choice = roster(this.#view).find(({ standing }) => standing === "living")?.id;
    if (choice) this.#does({ type: "voteForPontiff", voter: this.id, choice });
  }

  takeTurn(): void {
    const { id: creature } = this;
    const { id: scene, key: turn } = turnOf(this.#view, creature)!;
    if (this.#view.veil.the.phase === "stand") {
      const knowledge = stoneful(this.#view, creature);
      const captive = captivesOf(this.#view)[0]?.id;
      const finishes = artOf(this.#view, creature).stone + knowledge >= thresholdsOf(this.#view).liche;
      if (finishes) this.#does({ type: "workStoneAtBay", creature, knowledge });
      if (captive) this.#does({ type: "sacrificeAtBay", creature, captive });
      this.#study();
    } else {
      const self = this.#view.creatures[creature]!;
      const foes = creaturesIn(this.#view, scene).filter((it) => areFoes(self, it) && isAble(it));
      const target = foes.sort((a, b) => a.endurance - b.endurance)[0]?.id;
      const withers =
        target && this.#dares && this.#does({ type: "castSpell", creature, effect: "wither", strength: 4, target });
      if (target && !withers) this.#does({ type: "attack", creature, target });
    }
    this.#table.tries(this.seat, { type: "endTurn", scene, turn });
  }
}
