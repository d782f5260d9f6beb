import { READY_ENCOUNTERS } from "../../../shared/content/encounters/index.ts";
import { GM, SERVER } from "../../../shared/engine/viewer.ts";
import { nextCue } from "../../../shared/game.ts";
import { generateLair } from "../../../shared/map/generator/generate.ts";
import { layoutOf } from "../../../shared/map/terrain.ts";
import { actingIn } from "../../../shared/rules/combat/order.ts";
import { creaturesIn, hasFoes } from "../../../shared/rules/creatures/condition.ts";
import { stepDue } from "../../../shared/rules/law/inquiry.ts";
import { addModifier } from "../../../shared/rules/rolls/modifiers.ts";
import { grip } from "../../../shared/rules/stand/holds.ts";
import { offerTwists } from "../../../shared/rules/twists/offers.ts";
import { SAMPLE } from "../../support/sample-adventure.ts";
import type { Party } from "./party.ts";

const PICTURE = "/api/tables/bench/pictures/token";
const last = (records: object = {}) => Object.values(records).at(-1)?.id;

/** Play that leads up to the commands which chance alone seldom gets accepted. Each begins on the untouched table. */
export const ERRANDS: Record<string, (party: Party) => void> = {
  hauntings(it) {
    const choice = { question: "Who goes up?", options: [{ label: "Nobody" }, { label: "All of us" }] };
    it.table.gm({ type: "setHaunting", name: "The Lodger", beats: [{ text: "A stair creaks." }], choice });
    it.table.gm({ type: "adjustNotice", by: 4 });
    it.send("declineHaunting", { haunting: it.game.hauntingOffers.the.offered[0] });
    it.send("startHaunting", { haunting: last(it.game.hauntings), scene: it.table.scene });
    it.send("advanceHaunting", { haunt: last(it.game.haunts), step: 0 });
    it.send("endHaunting", { haunt: last(it.game.haunts) });
    it.send("setHaunting", { haunting: last(it.game.hauntings), beats: [{ text: "Another." }], choice });
    it.send("removeHaunting", { haunting: last(it.game.hauntings) });
    it.send("chooseBond", { creature: it.members[0], bond: "rival", member: it.members[1] });
    it.send("passScent", { creature: it.members[0] });
  },
  people(it) {
    it.send("addStranger", { scene: null });
    const person = last(it.game.people);
    it.send("writePerson", { person, fate: "alive" });
    it.send("bringPerson", { person, scene: it.table.scene, kind: "victim" });
    for (const type of ["showPerson", "forgetPerson"] as const) it.send(type, { person });
    it.send("editLore", { districts: ["The docks"] });
    it.send("drawLead", { instead: null });
    const lead = last(it.game.leads);
    it.send("editLead", { lead, person: undefined });
    it.send("showLead", { lead, shown: true });
    it.send("openHunt", { lead });
    it.send("endHunt", { hunt: last(it.game.hunts) });
    it.send("rollHunt", { lead, hunters: [it.members[0]] });
    it.send("discardLead", { lead });
  },
  table(it) {
    it.send("makeSavePoint");
    it.send("dropSavePoint", { point: last(it.game.table.the.savePoints) });
    it.table.gm({ type: "addClock", name: "The Errant Star", threshold: 9, open: true });
    it.send("tickClock", { clock: last(it.game.gmClocks), by: 1 });
    for (const type of ["editClock", "removeClock"] as const) it.send(type, { clock: last(it.game.gmClocks) });
    it.send("writeNote", { over: null, shared: true });
    it.send("burnNote", { note: last(it.game.sharedNotes) });
    it.table.gm({ type: "editTable", locked: true });
    it.send("addSeat", { seat: "s_knocking" });
    it.send("admitSeat", { seat: "s_knocking" });
    it.send("addSeat", { seat: "s_unwanted" });
    it.send("turnAllAway");
    it.send("drawLine", { scene: it.table.scene });
    it.send("rubOut", { scene: it.table.scene });
    it.send("writeCard");
    for (const type of ["showCard", "discardCard"] as const) it.send(type, { card: last(it.game.cards) });
    it.send("askForPlans");
    it.send("handInPlan", { creature: it.members[0] });
    it.send("openPoll", { options: ["Left", "Right"] });
    it.send("closePoll", { poll: it.game.broadcast.the.poll?.id });
    it.table.gm({ type: "setBroadcast", delay: 60 }).gm({ type: "setBroadcast", curtain: true });
    it.send("dropUnaired");
    it.send("loadRuleset", { rules: it.game.ruleset.the });
    it.send("removeSeat", it.seats[0] && { seat: it.seats[0].seat });
    it.send("takeReadyMade", { key: it.game.creatures[it.members[0]!]!.name.toLowerCase() }, it.table.player("Zoe"));
    it.send("setPaused");
  },
  pictures(it) {
    it.send("placePicture", { what: { use: "handout", title: "A letter", seats: [], open: false }, url: PICTURE });
    it.send("shareHandout", { handout: last(it.game.handouts) });
    it.send("removeHandout", { handout: last(it.game.handouts) });
    const size = it.on("ghouls").length > 100 ? "vast" : "small";
    const layout = layoutOf(generateLair({ kind: "crypt", size, seed: "imported" }));
    const { title, records } = SAMPLE.make();
    it.send("placeAdventure", { title, records });
    it.send("placeImportedMap", { scene: "n_imported", layout, tiles: [], original: null });
  },
  rolls(it) {
    const call = () => it.send("callRoll", { creatures: [it.members[0]], modifier: 0, secret: false });
    call();
    it.send("withdrawRoll", { roll: last(it.game.rolls) });
    for (const _ of it.members) {
      call();
      it.send("throwCalledRoll", { roll: last(it.game.rolls), facet: null });
      it.send("spendInfluence", { roll: last(it.game.rolls) });
      it.send("settleRoll", { roll: last(it.game.rolls) });
    }
  },
  exploring(it) {
    const { scene } = it.table;
    const start = it.game;
    it.send("cutPortal", { scene, kind: "door", line: doorwayAt(it) });
    for (const portal of Object.keys(it.game.portals)) it.send("useDoor", { portal, creature: it.members[0] });
    it.send("moveCreatures", { moves: it.members.map((creature) => ({ creature, to: it.anyFloor() })) });
    it.table.game = start;
    it.send("walkTogether", { creatures: it.on("ghouls").slice(-12), to: it.anyFloor() });
    it.table.game = start;
    it.send("walkTogether", { creatures: it.on("ghouls").slice(-50), to: it.anyFloor() });
    it.table.game = start;
    it.send("attackTogether", { creatures: it.on("ghouls").slice(-50), target: it.members[0] });
    it.table.game = start;
    it.befriend();
    // A player's path runs through what is unexplored and stops short. The GM's goes all the way.
    for (const [index, creature] of it.members.entries()) {
      it.send("walk", { creature, to: it.anyFloor(), turn: null }, index % 2 ? GM : it.seats[index]);
    }
  },
  fight(it) {
    const { scene } = it.table;
    const [creature] = it.members;
    const turn = () => ({ scene, turn: it.game.turns[scene]?.key });
    const sling = { name: "Sling", heft: "light", ranged: true, ammo: "empty", damage: 3 } as const;
    it.table.arrange((play) => play.patch("creatures", creature!, { weapons: [sling] }));
    it.table.arrange((play) => play.patch("sheets", creature!, { spareAmmo: 1 }));
    it.send("reload", { creature, weapon: 0, turn: null });
    it.table.arrange((play) =>
      addModifier(play, { creature: it.on("ghouls")[0]!, source: "misstep", value: 2, scope: "combat" }),
    );
    it.send("passModifier", { modifier: last(it.game.modifiers) });
    it.send("startFight", { scene, creatures: null, initiative: "ask", grouped: false });
    it.send("rollInitiative", { creature });
    it.send("endTurn", turn());
    for (const id of it.members) it.send("hastenInitiative", { creature: id, turn: null });
    for (const type of ["leaveFight", "joinFight"] as const) it.send(type, { creatures: it.on("ghouls").slice(-2) });
    it.send("moveSlot", { scene, slot: last(it.game.encounters[scene]?.slots) });
    for (let left = 30; left > 0 && hasFoes(creaturesIn(it.game, scene)); left--) {
      const [actor] = actingIn(it.game, scene);
      if (left % 3 === 0) it.send("takeSuggestedTurn", turn());
      else if (actor) it.send("attack", { creature: actor.id, turn: null, auto: true });
      if (left % 3 !== 0) it.send("endTurn", turn());
    }
    it.send("setAutopilot", { creatures: [...it.members, ...it.on("ghouls")], on: true });
    for (let left = 10; left > 0; left--) it.send("flyAutopilot", nextCue(it.game)?.intent);
    it.table.arrange((play) => play.patch("flights", "the", { scenes: [{ id: it.table.scene, count: 999 }] }));
    it.send("resumeAutopilot", { scene: null });
  },
  cult(it) {
    const [creature] = it.members;
    it.send("correctSheet", { creature, depravity: 7 });
    it.send("describeMark", { creature });
    it.send("visitRelationship", { creature });
    it.send("claimAgenda", { creature }, it.seats[0]);
    it.send("judgeClaim", { creature, claim: "agenda" });
    it.send("correctSheet", { creature, knowledge: 20 });
    for (const type of ["editNecromancer", "readGrimoire", "spendKnowledge", "showSheet"] as const)
      it.send(type, { creature });
    it.table.arrange((play) => play.patch("cult", "the", { pontiff: null, starving: false }));
    for (const voter of it.members) it.send("voteForPontiff", { voter, choice: creature });
    it.send("chooseBond", { creature, bond: "ally", member: it.members[1] });
    it.send("sway", { creature, how: "aid" });
    it.send("setModifier", { creature, value: 2 });
    it.send("removeModifier", { modifier: last(it.game.modifiers) });
    it.befriend();
    it.send("addCaptive", { scene: it.table.scene });
    const [target] = it.on("bystanders");
    it.send("handleBody", { creature, target, how: "lift", turn: null });
    it.send("handleBody", { creature, target, how: "setDown", turn: null });
    it.send("hurtCreatures", { creatures: [target], damage: 9 });
    it.send("gatherRemains", { creature, corpse: target });
    it.send("hurtCreatures", {
      creatures: it
        .on("cult")
        .filter((id) => !it.members.includes(id))
        .slice(-3),
      damage: 9,
    });
    it.send("clearDead", { scene: it.table.scene });
    it.send("offerSacrifice", { by: creature, captive: null, bereaved: null, waive: false }, it.seats[0]);
    it.send("answerOffering", { by: creature, allow: true });
    it.send("answerForSacrifice", { question: last(it.game.law.the.questions) });
    it.send("recordCrime");
    it.send("strikeCrime");
    for (const answer of ["waiveRaid", "placeRaid"] as const) {
      while (!it.game.law.the.raidOffered) it.table.gm({ type: "recordCrime" });
      it.send(answer);
    }
  },
  law(it) {
    const [creature] = it.members;
    it.table.gm({ type: "setRule", path: ["effects", "byTheBook"], value: false });
    it.send("endFight", { scene: it.table.scene });
    it.table.arrange((play) =>
      play.announce({ type: "sacrificed", by: creature!, party: [], victim: "Jehan", concealed: true }),
    );
    it.send("countCrimes", { question: last(it.game.law.the.questions), traces: [0] });
    const evidence = last(it.game.evidence);
    it.send("pointEvidence", { evidence, at: creature });
    it.send("warnOfEvidence", { evidence });
    it.send("buyOffEvidence", { evidence });
    for (const step of ["questions", "search"]) {
      while (stepDue(it.game) !== step) it.table.gm({ type: "recordCrime" });
      if (step === "questions") it.send("skipVisit", { step });
    }
    it.send("openVisit", { step: "search", suspect: creature });
    it.send("callVisitRoll");
    it.send("endVisit", { stay: false });
    it.table.arrange((play) => play.announce({ type: "pursued", creature: creature!, pursuit: "grimoire" }));
    it.send("settleErrand", { errand: last(it.game.errands), how: "done" });
    it.table.arrange((play) => play.announce({ type: "pursued", creature: creature!, pursuit: "grimoire" }));
    it.send("rollErrands");
    for (const type of ["useTwist", "dropTwists", "handTwistsToAudience"] as const) {
      it.table.arrange((play) => offerTwists(play, { type: "dayPassed", day: 6 }));
      it.send(type, { offer: it.game.twists.the.weekly?.id });
    }
  },
  ghouls(it) {
    it.send("turnOnPontiff");
    it.send("endFight", { scene: it.table.scene });
    it.send("dismissGhouls");
    it.send("addCaptive", { scene: it.table.scene });
    it.send("holdGhoulCeremony");
    it.table.arrange((play) => play.patch("cult", "the", { founded: false }));
    it.send("foundCult");
  },
  magick(it) {
    const [creature, other] = it.members;
    const item = () => ({ creature, item: last(it.game.arts[creature!]?.items) });
    const cast = (spell: object) => {
      it.send("editWill", { creature, sceneWill: 10 });
      it.send("castByWill", { creature, strength: 2, petition: null, material: null, turn: null, ...spell });
    };
    for (const type of ["giveItem", "useItem", "discardItem"] as const) {
      it.send("grantPotion", { creature, effect: "mend" });
      it.send(type, {
        ...item(),
        ...(type === "giveItem" && { to: other }),
        ...(type === "useItem" && { target: other }),
      });
    }
    cast({ effect: "ward", target: creature });
    it.send("editHold", { creature, hold: last(it.game.arts[creature!]?.holds) });
    it.send("endSpell", { creature, hold: last(it.game.arts[creature!]?.holds) });
    cast({ effect: "divination", target: null, text: "Who rang the bell?" });
    it.send("answerDivination", { petition: last(it.game.petitions) });
    it.send("proposeSpell", { creature });
    for (const type of ["priceSpell", "closePetition"] as const) it.send(type, { petition: last(it.game.petitions) });
    cast({ effect: "summon", target: null });
    const spirit = last(it.game.returned);
    it.send("editSpirit", { spirit, essence: 3 });
    it.send("maintainSpirit", { creature, spirit });
    it.send("dismissSpirit", { spirit });
    it.send("markResurrected", { creature: other, resurrected: true });
    it.send("barterKnowledge", { creature, from: other });
    it.send("correctSheet", { creature: other, knowledge: 9 });
    it.send("workAlchemy", { creature: other, work: "laboratory" });
    it.send("castSpell", { creature, effect: "wither", target: other, strength: 2, material: null });
  },
  will(it) {
    const [creature] = it.members;
    for (const type of ["rollSagacity", "dropTrial"] as const) {
      it.send("callSagacity", { creature });
      it.send(type, { trial: last(it.game.trials) });
    }
    for (const type of ["wakeShadowHands", "focusWill"] as const) it.send(type, { creature });
    it.send("learnRitual", { creature, ritual: "Wyld Wisdom" });
    it.send("claimRitual", { creature, ritual: "Wyld Wisdom" });
    it.send("confirmRitual", { trial: last(it.game.trials), taboo: "No salt" });
    it.send("breakTaboo", { creature });
  },
  jailers(it) {
    const { scene } = it.table;
    const [creature] = it.members;
    const { x, y } = it.game.creatures[creature!]!;
    it.table.creature("A captive", { kind: "victim", nature: "human", side: "bystanders", bound: true, x, y });
    for (const id of it.members) it.table.gm({ type: "correctSheet", creature: id, knowledge: 9 });
    it.send("unleashJailers");
    it.send("paceJailers");
    const advance = () => it.send("advanceJailers", { step: it.game.veil.the.step });
    for (let left = 5; left > 0 && !it.send("grantLastStand", { rounds: 2 }); left--) advance();
    for (let left = 12; left > 0 && it.game.turns[scene]; left--) {
      for (const { id } of actingIn(it.game, scene)) {
        const deed = { creature: id, turn: null };
        if (it.send("jailerStrikes", deed) || it.send("sacrificeAtBay", { ...deed, captive: it.on("bystanders")[0] }))
          continue;
        it.send("workStoneAtBay", { ...deed, knowledge: 1 });
      }
      for (const roll of Object.keys(it.game.rolls)) it.send("settleRoll", { roll });
      it.send("endTurn", { scene, turn: it.game.turns[scene]?.key });
    }
    for (let left = 12; left > 0; left--) advance();
  },
  stand(it) {
    const { scene } = it.table;
    const [creature, target] = [it.members[0]!, it.members[1]!];
    const { x, y } = it.game.creatures[creature]!;
    it.table.arrange((play) => {
      play.patch("veil", "the", { promised: 3 });
      play.patch("creatures", target, { x, y, state: "unconscious" });
      play.patch("sheets", creature, { knowledge: 9 });
    });
    it.send("faceJailers");
    it.send("grantLastStand", { rounds: 3 });
    const jailer = last(it.game.jailers);
    it.send("offerQuarry", { jailer });
    it.send("plead", { creature });
    it.send("waiveLimits", { scene, waived: true });
    const deed = { creature, target, turn: null };
    for (const type of ["giveKnowledge", "takeKnowledge"] as const) it.send(type, deed);
    it.send("throwToJailer", { ...deed, jailer });
    it.send("whisperFromBeyond", { creature: target, target: creature });
    it.table.arrange((play) => {
      play.patch("creatures", jailer, { x, y });
      grip(play, jailer, creature);
    });
    it.send("breakGrip", { ...deed, target: null });
  },
  story(it) {
    it.send("setRunsItself", { on: true });
    for (let left = 2; left > 0; left--) it.send("readOn", { recital: last(it.game.recitals) });
    it.send("resumeStory", { left: 0 }, SERVER);
    it.send("passOver", { seat: it.seats[0]!.seat }, SERVER);
  },
  choices(it) {
    const options = [{ label: "The ledge" }, { label: "The water" }];
    it.table.gm({ type: "setChoice", scene: it.table.scene, question: "Which way?", options });
    const prepared = Object.values(it.game.choices).find(({ question }) => question === "Which way?")!.id;
    for (const type of ["choose", "settleChoice"] as const) {
      it.send("offerChoice", { choice: prepared });
      const choice = last(it.game.openChoices);
      it.send("handToAudience", { choice });
      it.send("stopPoll", { poll: it.game.broadcast.the.poll?.id });
      it.send(type, { choice });
    }
    it.table.arrange((play) => play.put("showings", { id: "dropped", at: 0, withheld: true }));
    it.send("airWithheld", { exhibits: ["dropped"] });
  },
  ground(it) {
    const { scene } = it.table;
    const creature = it.members[0]!;
    const { x, y } = it.game.creatures[creature]!;
    const triggers = [{ when: "use" as const, asks: true, effects: [{ kind: "harm" as const, amount: 1 }] }];
    it.table.gm({ type: "setZone", scene, name: "A lever", cells: [{ x, y }], triggers });
    const zone = Object.values(it.game.zones).find(({ name }) => name === "A lever")!.id;
    it.send("useZone", { zone, creature, path: undefined, turn: null });
    it.send("answerTrigger", { asked: last(it.game.askedTriggers), fires: true });
    it.send("fireTrigger", { holder: zone, index: 0 });
    it.send("setCondition", { creatures: [creature], condition: "prone" });
    it.send("endCondition", { condition: last(it.game.conditions) });
    it.send("dropEncounter", { script: READY_ENCOUNTERS[0]!.script, party: 4 });
    const afar = Object.keys(it.game.scenes).find((id) => id !== scene)!;
    it.table.arrange((play) => play.patch("creatures", it.members[1]!, { scene: afar as typeof scene }));
    it.table.gm({ type: "lendCharacter", creature: it.members[1]!, seat: it.seats[0]!.seat });
    it.send("followCreature", { creature: it.members[1] }, it.seats[0]);
  },
  abilities(it) {
    const { scene } = it.table;
    const [creature] = it.on("ghouls");
    const ability = { name: "Toll", windUp: true, area: { shape: "self" }, effects: [{ kind: "heal" }] } as const;
    it.send("saveAbility", { id: undefined, owner: creature, ability });
    it.table.gm({ type: "startFight", scene, initiative: "set", creatures: [creature!, ...it.members] });
    const toll = Object.values(it.game.abilities).find(({ name }) => name === "Toll")?.id;
    it.send("useAbility", { creature, ability: toll, target: null, at: null, turn: null });
    it.send("endWindUp", { creature, lands: true });
  },
  epilogue(it) {
    it.send("callEpilogue");
    it.send("speakLastWords", { creature: it.members[0] });
    it.send("playOn");
  },
};

function doorwayAt({ game, members }: Party) {
  const { x, y } = game.creatures[members[0]!]!;
  return [x, y, x, y + 1];
}
