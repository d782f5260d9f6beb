import { expect, test } from "vitest";
import { cuesAmong } from "../../../server/rooms/presence.ts";
import type { CreatureId, SceneId } from "../../../shared/engine/values.ts";
import { GM, SERVER, SPECTATOR } from "../../../shared/engine/viewer.ts";
import { cuesOf, type Intent, type IntentOf } from "../../../shared/game.ts";
import { actingIn, yetToRoll } from "../../../shared/rules/combat/order.ts";
import type { EffectInput } from "../../../shared/rules/effects/effect.ts";
import { summonSpirit } from "../../../shared/rules/magick/spirits.ts";
import { putReadyMadeParty } from "../../../shared/rules/necromancer/ready-made.ts";
import { recitalNow } from "../../../shared/rules/story/recitals.ts";
import { LocalTable } from "../../support/local-table.ts";

/** A bare stage with the ready-made party, which runs itself. Ann plays Odo. */
function stage() {
  const table = new LocalTable("blank", 1);
  const { scene } = table;
  table.arrange((play) => putReadyMadeParty(play, scene, Array(4).fill({ x: 0, y: 0 })));
  table.gm({ type: "setRunsItself", on: true });
  const join = (name: string, key: string) => {
    const player = table.player(name);
    table.send(player, { type: "takeReadyMade", key });
    return player;
  };
  const ann = join("Ann", "odo");
  const newest = (collection: "passages" | "choices" | "scenes" | "triggers") =>
    Object.keys(table.game[collection]).at(-1)!;
  const passage = (text: string): EffectInput => {
    table.gm({ type: "writePassage", scene, text });
    return { kind: "passage", passage: newest("passages") };
  };
  const when = (terms: Omit<IntentOf<"setTrigger">, "type" | "scene" | "name">, at = scene) =>
    table.gm({ type: "setTrigger", scene: at, name: "A trigger", ...terms });
  const fire = (...effects: EffectInput[]) =>
    when({ when: "word", effects }).gm({ type: "fireTrigger", holder: newest("triggers") });
  const cued = () => cuesOf(table.game).map(({ intent }) => intent.type);
  const runCue = () => table.send(SERVER, cuesOf(table.game)[0]!.intent as Intent);
  const readOn = (reader = ann) => table.send(reader, { type: "readOn", recital: recitalNow(table.game)!.id });
  const played = ({ seat }: typeof ann) =>
    [...table.game.seats[seat]!.owns, ...table.game.seats[seat]!.borrows]
      .map((id) => table.game.creatures[id]!.name)
      .sort();
  return {
    table,
    scene,
    ann,
    join,
    newest,
    passage,
    when,
    fire,
    cued,
    runCue,
    readOn,
    played,
    id: table.game.seats[ann.seat]!.owns[0]!,
  };
}

test("G1 only the GM can take over, and gets back the Necromancers that were shared out", () => {
  const { table, ann, played } = stage();
  expect(table.refusal(ann, { type: "setRunsItself", on: false })).toBe("Only the GM can do that.");
  table.gm({ type: "setRunsItself", on: false });
  expect(played(ann)).toEqual(["Odo"]);
});

test("G3 a passage holds up all that follows it, for as long as a lone reader likes", () => {
  const { table, ann, passage, fire, cued, readOn } = stage();
  table.creature("Feral");
  fire(passage("First."), passage("Second."), { kind: "guide", text: "Run." });
  expect(cued()).toEqual([]);
  expect(table.known(ann)).not.toMatch(/Second|Run\./);
  readOn();
  expect(recitalNow(table.view(SPECTATOR))).toMatchObject({ text: "Second.", passage: null });
  readOn();
  expect(Object.values(table.view(ann).guides)).toMatchObject([{ text: "Run." }]);
  expect(cued()).toEqual(["startFight"]);
});

test("G3 once one player has read a passage, the others have its reading time", () => {
  const { table, join, passage, fire, cued, runCue, readOn } = stage();
  const ben = join("Ben", "isaut");
  fire(passage("First."), passage("Second."));
  expect(cued()).toEqual([]);
  readOn();
  readOn();
  expect(recitalNow(table.game)?.text).toBe("First.");
  runCue();
  readOn(ben);
  readOn();
  expect(table.game.recitals).toEqual({});
});

test("G3 nobody strikes or casts over a passage, or strikes while the party has a choice to make", () => {
  const { table, scene, ann, id: creature, newest, passage, fire, readOn } = stage();
  table.gm({ type: "placeCreatures", kind: "victim", scene, at: { x: 0, y: 0 } });
  const attack = { type: "attack", creature, target: Object.keys(table.game.creatures).at(-1) as CreatureId } as const;
  const summon = { type: "castSpell", creature, effect: "summon" } as const;
  table.gm({ type: "setChoice", scene, question: "Spare him?", options: [{ label: "Yes" }, { label: "No" }] });
  fire(passage("He begs."), { kind: "choice", choice: newest("choices") });
  expect([table.refusal(ann, attack), table.refusal(ann, summon)]).toEqual(Array(2).fill("Hear the story out first."));
  readOn();
  expect(table.refusal(ann, attack)).toBe("The party has a choice to make first.");
  const wither = { ...attack, type: "castSpell", effect: "wither" } as const;
  expect(table.refusal(ann, wither)).toBe("The party has a choice to make first.");
  table.send(ann, { type: "choose", choice: Object.keys(table.game.openChoices)[0]!, option: 1 });
  table.arrange((play) => play.patch("creatures", attack.target, { side: "bystanders" }));
  fire({ kind: "guide", text: "Swim." });
  for (const harm of [attack, wither]) expect(table.refusal(ann, harm)).toMatch(/^The story is not done with/);
  fire({ kind: "guide", text: "" });
  table.send(ann, attack);
});

test("G3 a Spirit cannot be dismissed while it is speaking", () => {
  const { table, ann, id, passage, fire } = stage();
  table.arrange((play) => summonSpirit(play, play.get("creatures", id), 3, null, "The prior"));
  const spirit = Object.keys(table.game.returned)[0] as CreatureId;
  fire(passage("He begs."));
  expect(table.refusal(ann, { type: "dismissSpirit", spirit })).toBe("Hear the story out first.");
});

test("G2 a roll that the story calls offers no Twist of Fate", () => {
  const { table, id, when, newest } = stage();
  when({ when: "word", among: "cult", effects: [{ kind: "roll", task: "swim" }] });
  table.gm({ type: "fireTrigger", holder: newest("triggers") });
  const roll = Object.values(table.game.rolls).find(({ actor }) => actor === id);
  expect(roll?.options.complication?.map((it) => it.id)).toEqual(["failure", "setback"]);
});

test("G1 taking over does not skip the open turn of a player who is away", () => {
  const { table, scene, ann, join } = stage();
  const ben = join("Ben", "isaut");
  const [isaut] = table.game.seats[ben.seat]!.owns;
  table.creature("Feral");
  table.gm({ type: "startFight", scene }).gm({ type: "editSeat", seat: ben.seat, away: true });
  for (const creature of yetToRoll(table.game, scene)) table.send(ann, { type: "rollInitiative", creature });
  const acting = () => actingIn(table.game, scene).map(({ id }) => id);
  for (let turns = 0; turns < 5 && acting()[0] !== isaut; turns++)
    table.gm({ type: "endTurn", scene, turn: table.game.turns[scene]!.key });
  table.gm({ type: "setRunsItself", on: false });
  expect(acting()).toEqual([isaut]);
});

test("G3 a player may hurry a haunting only while they are alone", () => {
  const { table, ann, join } = stage();
  const beats = ["One.", "Two.", "Three."].map((text) => ({ text }));
  const choice = { question: "Well?", options: [{ label: "Yes" }, { label: "No" }] };
  table.gm({ type: "setHaunting", name: "Knocking", beats, choice });
  table.gm({ type: "startHaunting", haunting: Object.keys(table.game.hauntings)[0]! });
  const haunt = Object.keys(table.game.haunts)[0]!;
  table.send(ann, { type: "advanceHaunting", haunt, step: 0 });
  expect(table.game.haunts[haunt]?.text).toBe("Two.");
  join("Ben", "isaut");
  expect(table.refusal(ann, { type: "advanceHaunting", haunt, step: 1 })).toBe("Only the GM can do that.");
});

test("G4 triggers follow a passage and an arrival, and hang on an earlier answer", () => {
  const { table, scene, ann, newest, passage, when, fire, readOn } = stage();
  table.gm({ type: "createScene", name: "The yard" });
  const yard = newest("scenes") as SceneId;
  const effects: EffectInput[] = [{ kind: "cut", scene: yard }];
  table.gm({
    type: "setChoice",
    scene,
    question: "Which way?",
    options: [
      { label: "Door", effects },
      { label: "Window", effects },
    ],
  });
  const choice = newest("choices");
  when({ when: "told", effects: [{ kind: "choice", choice }] });
  for (const not of [false, true])
    when(
      {
        when: "arrive",
        only: [{ choice, option: 1, not }],
        effects: [{ kind: "ending", title: not ? "Caught" : "Away" }],
      },
      yard,
    );
  fire(passage("Smoke."));
  expect(table.game.openChoices).toEqual({});
  readOn();
  table.send(ann, { type: "choose", choice: Object.keys(table.game.openChoices)[0]!, option: 1 });
  expect([table.scene, table.game.veil.the.phase, table.view(ann).ending.the?.title]).toEqual([
    yard,
    "epilogue",
    "Away",
  ]);
});

test("G5 an ending that is to come later is a secret, and a Relationship is sacrificed by name", () => {
  const { table, ann, fire, id } = stage();
  fire({ kind: "ending", title: "Old Soldiers", later: true }, { kind: "sacrifice", victim: "Gaspard" });
  expect(table.known(ann)).not.toContain("Old Soldiers");
  expect(table.game.sheets[id]).toMatchObject({ knowledge: 5, relationships: [] });
});

test("G2 what only a GM could judge is refused at once, and a Divination is answered by a clue", () => {
  const { table, scene, ann, id: creature, runCue } = stage();
  expect(table.refusal(ann, { type: "proposeSpell", creature, name: "Fog" })).toMatch(/^With no GM/);
  expect(table.refusal(ann, { type: "claimAgenda", creature })).toMatch(/^With no GM/);
  table.gm({ type: "writeClue", scene, text: "The well is dry." });
  const asked = {
    kind: "question",
    name: "",
    text: "Where?",
    target: null,
    terms: null,
    spell: null,
    answer: null,
  } as const;
  table.arrange((play) => play.put("petitions", { id: "q_1", caster: creature, ...asked }));
  runCue();
  expect(table.view(ann).petitions.q_1?.answer).toBe("The well is dry.");
});

test("G6 one player has the whole party, shares it with a friend, and plays on when they fall silent", () => {
  const { table, scene, ann, join, cued, runCue, played } = stage();
  table.creature("Feral");
  table.gm({ type: "startFight", scene });
  expect(played(ann)).toEqual(["Aubin", "Isaut", "Mahaut", "Odo"]);
  expect(cued()).toEqual([]);
  const ben = join("Ben", "isaut");
  expect([played(ann).length, played(ben).length]).toEqual([2, 2]);
  expect(cued()).toEqual(["passOver"]);
  runCue();
  expect(played(ben)).toHaveLength(4);
  table.send(ann, { type: "editSeat", seat: ann.seat, away: false });
  expect(played(ben)).not.toContain("Odo");
});

test("G6 whoever has closed their page is marked away, and with no player there nothing happens", () => {
  const { table, ann, join } = stage();
  const ben = join("Ben", "isaut");
  table.creature("Feral");
  expect(cuesAmong(table.game, [GM.seat])).toEqual([]);
  expect(cuesAmong(table.game, [ann.seat]).at(-1)?.intent).toEqual({ type: "editSeat", seat: ben.seat, away: true });
});
