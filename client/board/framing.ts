import type { Entry } from "../../shared/engine/chronicle.ts";
import { centreOf } from "../../shared/map/cells.ts";
import type { LairMap, Point } from "../../shared/map/model.ts";
import { areFoes, isAble } from "../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../shared/rules/creatures/records.ts";
import type { Camera } from "./camera.ts";
import type { Frame } from "./contract.ts";
import { boundsOf, inScene, knownBox } from "./map/survey.ts";
import { apart, around, type Box, clamp, grown, middleOf, union } from "./maths.ts";

/** In CSS pixels to a cell: the least at which tokens can be played with, and the least at which they look well. */
const PLAYABLE_ZOOM = 34;
const HANDSOME_ZOOM = 48;
const CLOSE_ZOOM = 66;
/** Creatures within so many cells of the one that matters most are kept in view with it. */
const COMPANY = 13;
/** All who share a turn are kept in view, unless they are more than this. */
const MOST_WATCHED = 12;
/** The view holds still for a change of the panels that is smaller than this, in CSS pixels. */
const TRIFLE = 40;
/** A tall window shows about so many rows, and not the same few small ones in a sea of black. */
const ROWS = 12;

const handsomeFor = ({ free }: Camera): number => clamp((free.bottom - free.top) / ROWS, HANDSOME_ZOOM, CLOSE_ZOOM);
const knownOf = ({ view }: Frame, map: LairMap): Box => grown(knownBox(view, map.id) ?? boundsOf(map), 0.6);
const differ = (a: Box, b: Box | null, by: number): boolean =>
  !b || (["left", "top", "right", "bottom"] as const).some((side) => Math.abs(a[side] - b[side]) > by);

/** Whoever acts, or else the viewer's own character. */
const leadOf = ({ view, acting, own }: Frame, map: LairMap): Creature | undefined =>
  [...acting, ...own].map((id) => view.creatures[id]).find((creature) => creature?.scene === map.id);

/** The foe that whoever acts is most likely to go for. */
function quarryOf({ view }: Frame, map: LairMap, lead: Creature): Creature | undefined {
  const away = (creature: Creature): number => apart(centreOf(creature), centreOf(lead));
  return inScene(view.creatures, map.id)
    .filter((it) => isAble(it) && areFoes(lead, it) && away(it) < COMPANY)
    .sort((a, b) => away(a) - away(b))[0];
}

/** Where those stand who did, or suffered, what has just happened. A new round's initiative is nobody's deed. */
const doersOf = ({ view }: Frame, map: LairMap, news: readonly Entry[]): Point[] =>
  news
    .filter(({ kind }) => kind !== "initiativeRolled")
    .flatMap(({ actor, target }) => [actor, target])
    .flatMap((who) => (who?.id && view.creatures[who.id]) || [])
    .filter(({ scene, state }) => scene === map.id && state !== "gone")
    .map(centreOf);

/** Where the first Necromancer stands, and the others who are with them. */
function partyOf({ view }: Frame, map: LairMap): Point[] {
  const all = inScene(view.creatures, map.id).filter(({ kind, state }) => kind === "necromancer" && state !== "gone");
  return all.map(centreOf).filter((at, _, [first = at]) => apart(at, first) < COMPANY);
}

/** The box around the action. */
function actionOf(frame: Frame, map: LairMap): Box {
  const present = inScene(frame.view.creatures, map.id).filter(({ hidden, state }) => !hidden && state !== "gone");
  const heart = centreOf(leadOf(frame, map) ?? present.find(({ kind }) => kind === "necromancer") ?? map.entrance);
  const company = present.map(centreOf).filter((at) => apart(at, heart) < COMPANY);
  return company.reduce((box, at) => union(box, around(at, 1.5)), around(heart, 3));
}

/** Moves the view for the viewer: onto a new map, out as more is explored, and after whoever acts. */
export class Framing {
  private readonly camera: Camera;
  private scene: string | null = null;
  private known: Box | null = null;
  private free: Box | null = null;
  private followed = "";
  private watched = "";
  private covers = "";
  private wasShown = false;

  constructor(camera: Camera) {
    this.camera = camera;
  }

  fit(frame: Frame, map: LairMap): void {
    const known = knownOf(frame, map);
    this.camera.steered.value = true;
    this.camera.focus(middleOf(known), this.camera.zoomFor(known));
  }

  /** Takes the view back from the viewer, and frames the map afresh. */
  resume(): void {
    this.camera.steered.value = false;
    this.free = null;
  }

  update(frame: Frame, map: LairMap, news: readonly Entry[]): void {
    const { camera } = this;
    const known = knownOf(frame, map);
    const isNew = this.scene !== map.id;
    if (isNew) this.resume();
    const steered = camera.steered.value;
    const resized = differ(camera.free, this.free, TRIFLE);
    // The GM's map grows only under their own pointer, where it must keep still.
    const grew = !frame.omniscient && differ(known, this.known, 0) && camera.zoom > handsomeFor(camera);
    camera.limits = boundsOf(map);
    if (isNew) camera.jump(...this.overview(frame, map, known));
    else if ((resized || (grew && !frame.following)) && !steered) camera.focus(...this.overview(frame, map, known));
    if (resized) this.free = camera.free;

    const lead = leadOf(frame, map);
    const followed = `${lead?.id} ${lead?.x} ${lead?.y}`;
    const moved = followed !== this.followed || (resized && !steered);
    const mayMove = !frame.building && !(frame.following && steered);
    if (mayMove && lead && moved && !camera.frames(centreOf(lead))) camera.focus(centreOf(lead));
    if (mayMove && frame.following) this.closeIn(doersOf(frame, map, news));
    if (mayMove) this.watch(frame, map, news, moved || isNew, isNew);
    Object.assign(this, { scene: map.id, known, followed });
  }

  /** Keeps whoever acts, and whom they go for, out from under the panels. */
  private watch(frame: Frame, map: LairMap, news: readonly Entry[], hasMoved: boolean, isNew: boolean): void {
    const { camera } = this;
    const lead = leadOf(frame, map);
    const quarry = lead && frame.acting.length > 0 && !frame.omniscient ? quarryOf(frame, map, lead) : undefined;
    const company = frame.acting.length <= MOST_WATCHED ? frame.acting : [];
    const targets = [...frame.targets, ...company]
      .flatMap((id) => frame.view.creatures[id] ?? [])
      .filter((it) => !company.includes(it.id) || (lead && apart(it, lead) < COMPANY));
    const pair = [lead, quarry, ...targets].flatMap((it) => (it ? centreOf(it) : []));
    const struck = news.some(({ target }) => target) ? doersOf(frame, map, news) : [];
    const [watched, covers] = [`${frame.acting} ${frame.targets}`, JSON.stringify([camera.free, camera.prompt])];
    // A viewer who has looked elsewhere is not brought back by a panel that opens.
    const isCovered = covers !== this.covers && (this.wasShown || !camera.steered.value);
    if (struck.length > 0) camera.takeIn(struck);
    else if (!lead && !camera.steered.value && (isNew || isCovered)) camera.takeIn(partyOf(frame, map));
    else if (hasMoved || watched !== this.watched || isCovered) camera.takeIn(pair);
    Object.assign(this, { watched, covers, wasShown: pair.every((place) => camera.shows(place)) });
  }

  /** A view that already shows these places at about the right size is left alone, so that a stream stays calm. */
  private closeIn(places: readonly Point[]): void {
    if (places.length === 0) return;
    const { camera } = this;
    const box = places.map((place) => around(place, 3.5)).reduce(union);
    const zoom = clamp(camera.zoomFor(box), PLAYABLE_ZOOM * 0.7, CLOSE_ZOOM);
    const isFramed = Math.abs(Math.log(zoom / camera.goal.zoom)) < 0.2 && places.every((place) => camera.frames(place));
    if (!isFramed) camera.focus(middleOf(box), zoom);
  }

  /** All of the known map, or where that would be too small to play on, as much as fits around the action. */
  private overview(frame: Frame, map: LairMap, known: Box): [centre: Point, zoom: number] {
    const { camera } = this;
    const fitted = Math.min(camera.zoomFor(known), frame.building ? PLAYABLE_ZOOM : Number.POSITIVE_INFINITY);
    if (!inScene(frame.view.creatures, map.id).some(({ side }) => side === "cult"))
      return [middleOf(known), Math.min(fitted, HANDSOME_ZOOM)];
    const action = actionOf(frame, map);
    const zoom = Math.max(fitted, clamp(camera.zoomFor(action), PLAYABLE_ZOOM, handsomeFor(camera)));
    const { left, top, right, bottom } = camera.free;
    const within = (value: number, from: number, to: number, pixels: number): number => {
      const half = Math.min(pixels / zoom, to - from) / 2;
      return clamp(value, from + half, to - half);
    };
    const { x, y } = middleOf(action);
    return [
      { x: within(x, known.left, known.right, right - left), y: within(y, known.top, known.bottom, bottom - top) },
      zoom,
    ];
  }
}
