import { type Audience, GM_ONLY } from "../../engine/chronicle.ts";
import { recordsOf } from "../../engine/collection.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import type { Cell, CreatureId, SceneId } from "../../engine/values.ts";
import { FOG } from "../../map/model.ts";
import { byName, creaturesIn, isInPlay } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { fogAt, isSeen } from "../creatures/seen.ts";
import { watchedScenes, who, witnessesOf } from "../creatures/witnesses.ts";
import { type Aim, type Area, caughtIn } from "../effects/area.ts";
import { mayGoOn, runEffects, showArea } from "../effects/run.ts";
import { runsItself } from "../table/no-gm.ts";
import { MAX_ASKED, type Trigger, type Zone } from "./records.ts";
import { isAmong, isFindable, isOpen, middleOfZone, treads, zonesAt } from "./zones.ts";

/** Trigger number `index` of a zone, or with `index` 0 one of a scene's own. */
export interface TriggerKey {
  readonly holder: string;
  readonly index: number;
}

/** Who set it off and where, if anyone did and anywhere. */
export interface Setting {
  readonly doer?: CreatureId | null;
  readonly at?: Cell | null;
}

export interface Held {
  readonly trigger: Trigger;
  readonly name: string;
  readonly scene: SceneId;
  readonly hidden: boolean;
  readonly zone?: Zone;
}

export function triggerAt(view: View, { holder, index }: TriggerKey): Held | undefined {
  const own = view.triggers[holder];
  if (own) return { trigger: own, name: own.name, scene: own.scene, hidden: own.hidden };
  const zone = view.zones[holder];
  const trigger = zone?.triggers[index];
  return zone && trigger && { trigger, zone, name: zone.name, scene: zone.scene, hidden: !isOpen(zone) };
}

/** Whoever uses a thing is the source of what it does, and so is spared by its burst. */
export function burstOf({ trigger, scene }: Held, doer: CreatureId | null, from: Cell): [Area, Aim] {
  const source = trigger.when === "use" ? doer : null;
  return [
    { shape: "burst", feet: trigger.feet, range: 0, catches: "all" },
    { scene, source, from, at: from, target: null },
  ];
}

/** Whom a trigger would fall on, as far as the viewer knows. */
export function targetsOf(view: View, held: Held, doer: Creature | undefined, at: Cell | null): Creature[] {
  const { trigger, scene, zone } = held;
  if (trigger.on === "doer") return doer ? [doer] : [];
  const present = creaturesIn(view, scene).filter((it) => isInPlay(it) && it.nature !== "astral");
  const isInZone = (it: Creature): boolean => treads(it) && zonesAt(view, scene, it).some(({ id }) => id === zone?.id);
  const caught = {
    scene: () => present,
    zone: () => present.filter(isInZone),
    burst: () => (at ? caughtIn(view, ...burstOf(held, doer?.id ?? null, at)) : view.maps[scene] ? [] : present),
  }[trigger.on]();
  return caught.filter(({ side }) => isAmong(trigger.among, side)).sort(byName);
}

const cellsInSight = (view: View, { scene, cells }: Zone): Cell[] =>
  cells.filter((it) => fogAt(view, scene, it) === FOG.inSight);

function spend(play: Play, { holder, index }: TriggerKey, { trigger, zone }: Held): void {
  if (!zone) play.patch("triggers", holder, { spent: true });
  else play.patch("zones", holder, { triggers: zone.triggers.with(index, { ...trigger, spent: true }) });
}

/** A zone's trigger is seen to fire if the zone is in sight, and so is whoever set it off. */
function isWitnessed(view: View, { zone, scene }: Held, doer: Creature | undefined): boolean {
  if (!watchedScenes(view).has(scene)) return false;
  return !zone || (cellsInSight(view, zone).length > 0 && (!doer || isSeen(view, doer)));
}

/** E5. Fires a trigger without asking. A hidden zone that is seen to fire is hidden no longer. */
export function fire(play: Play, key: TriggerKey, setting: Setting = {}): void {
  const held = triggerAt(play.game, key);
  if (!held || held.trigger.spent || !mayGoOn(play, held.name)) return;
  const { trigger, zone, name, scene } = held;
  const doer = (setting.doer && play.game.creatures[setting.doer]) || undefined;
  const at = setting.at ?? (zone ? middleOfZone(zone) : (doer ?? null));
  const isWatched = isWitnessed(play.game, held, doer);
  const isSprung = isWatched && zone !== undefined && isFindable(zone);
  const secret = !isWatched || (held.hidden && !isSprung);
  if (trigger.once) spend(play, key, held);
  if (isSprung) play.patch("zones", zone.id, { hidden: false });
  const audience: Audience = secret ? GM_ONLY : witnessesOf(play.game, scene);
  const cells = zone ? cellsInSight(play.game, zone) : [];
  const actor = doer && (secret || isSeen(play.game, doer)) ? { actor: who(doer) } : {};
  // A secret cause is named to the GM as its effects run.
  if (!secret || trigger.effects.length === 0)
    play.tell({ kind: "triggerFired", name, when: trigger.when, cells, ...actor }, audience);
  if (trigger.on === "burst" && at) showArea(play, ...burstOf(held, doer?.id ?? null, at));
  runEffects(play, trigger.effects, {
    cause: { kind: "trigger", name, secret },
    scene,
    source: trigger.when === "use" ? doer?.id : null,
    origin: at ?? play.game.maps[scene]?.entrance,
    targets: targetsOf(play.game, held, doer, at).map(({ id }) => id),
  });
}

/** The same question is not put twice. */
function ask(play: Play, key: TriggerKey, { name, scene }: Held, { doer = null, at }: Setting): void {
  const waiting = recordsOf(play.game.askedTriggers);
  if (waiting.some((it) => it.holder === key.holder && it.index === key.index && it.doer === doer)) return;
  const asked = { scene, name, ...key, doer, at: at ? { x: at.x, y: at.y } : null, since: play.world.now };
  if (waiting.length < MAX_ASKED) play.put("askedTriggers", { id: play.newId("ask"), ...asked });
  else play.tell({ kind: "triggerPassed", name }, GM_ONLY);
}

/** G4. */
export const isAllowed = (view: View, { only }: Trigger): boolean =>
  only.every(({ choice, option, not }) => (view.choices[choice]?.answered === option) !== not);

/** Fires a trigger, or puts it to the GM if it asks first. */
export function setOff(play: Play, key: TriggerKey, setting: Setting = {}): void {
  const held = triggerAt(play.game, key);
  if (!held || !isAllowed(play.game, held.trigger) || (held.trigger.noGm && !runsItself(play.game))) return;
  if (held.trigger.asks && !held.trigger.spent && !runsItself(play.game)) ask(play, key, held, setting);
  else fire(play, key, setting);
}

export function findZone(play: Play, zone: Zone, finder: Creature): void {
  play.patch("zones", zone.id, { hidden: false });
  play.tell({ kind: "zoneFound", actor: who(finder), name: zone.name, cells: cellsInSight(play.game, zone) });
}
