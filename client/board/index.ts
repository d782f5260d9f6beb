import { settingOf } from "../../shared/faces/face.ts";
import type { LairMap, Point } from "../../shared/map/model.ts";
import { Camera } from "./camera.ts";
import type { Board, Frame, Pointer, Shown, Tool } from "./contract.ts";
import { Tray } from "./dice/tray.ts";
import { Director } from "./effects/director.ts";
import { ping, ripple } from "./effects/strokes.ts";
import { Framing } from "./framing.ts";
import { listen } from "./input.ts";
import { loadFonts } from "./lettering.ts";
import { MapLayer } from "./map/index.ts";
import { drawMarks } from "./map/marks.ts";
import { PaintWorker } from "./map/paint-worker.ts";
import { drawScaffold } from "./map/scaffold.ts";
import { inScene } from "./map/survey.ts";
import { middleOf } from "./maths.ts";
import { TONES } from "./palette.ts";
import { Pen } from "./pen.ts";
import { drawPursuits } from "./pursuits.ts";
import { drawShape } from "./shapes.ts";
import { Stage } from "./stage.ts";
import { Textures } from "./textures.ts";
import { TokenAnimator } from "./tokens/animator.ts";
import { type Figure, figureAt, figuresOf } from "./tokens/figures.ts";
import { drawTokens } from "./tokens/index.ts";

const mapOf = (frame: Frame | null): LairMap | undefined => (frame?.scene ? frame.view.maps[frame.scene] : undefined);

/** Fills `parent`, which must be positioned, with the board. Rejects when the browser has no WebGL. After `onLost`, it draws no more. */
export async function createBoard(parent: HTMLElement, tool: () => Tool, onLost: () => void): Promise<Board> {
  const [paintWorker, stage] = await Promise.all([PaintWorker.open(), Stage.open(parent), loadFonts()]);
  const { canvas } = stage;
  stage.whenLost(onLost);
  const camera = new Camera(stage);
  const easel = { stage, camera, textures: new Textures(stage) };
  const mapLayer = new MapLayer(easel, paintWorker);
  const pens = [new Pen(easel), new Pen(easel), new Pen(easel)] as const;
  const [ground, standing, air] = pens;
  const tray = new Tray(easel);
  const animator = new TokenAnimator();
  const director = new Director(animator);
  const framing = new Framing(camera);
  const closing = new AbortController();

  let frame: Frame | null = null;
  let staged: Frame | null = null;
  let news: Shown[] = [];
  /** Ends the walks whose answers have come, once those have been taken in. */
  const answered: ((now: number) => void)[] = [];
  let figures: Figure[] = [];
  let pointer: Pointer | null = null;

  /** State and entries are taken together, in whichever order they came since the last frame. */
  function catchUp(latest: Frame, map: LairMap | undefined, now: number): void {
    const cut = mapOf(staged)?.id !== map?.id;
    if (cut) director.clear();
    if (cut) easel.textures.forgetFiles();
    if (cut || staged?.view.creatures !== latest.view.creatures) {
      animator.cast(map ? inScene(latest.view.creatures, map.id) : [], now, cut);
    }
    if (map) framing.update(latest, map, news);
    if (map && !cut)
      director.play(news, { middle: camera.toMap(middleOf(camera.free)), setting: settingOf(latest.view) }, now);
    for (const end of answered.splice(0)) end(now);
    staged = latest;
    news = [];
  }

  /** Says on the canvas where the map and the viewer's own tokens lie, and whether more of it is to come. */
  function report(painted: boolean): void {
    const corner = camera.toCanvas({ x: 0, y: 0 });
    const pose = `${corner.x} ${corner.y} ${camera.zoom}`;
    if (pose !== canvas.dataset.camera) pointAgain();
    canvas.dataset.camera = pose;
    const own = figures.filter(({ creature }) => frame?.own.includes(creature.id));
    canvas.dataset.own = own.map(({ at }) => `${at.x - 0.5} ${at.y - 0.5}`).join();
    canvas.setAttribute("aria-busy", String(!painted || easel.textures.loading > 0 || camera.gliding));
  }

  stage.run((now) => {
    const map = mapOf(frame);
    for (const pen of pens) pen.clear();
    if (frame) {
      catchUp(frame, map, now);
      camera.advance(now);
    }
    const painted = frame !== null && mapLayer.draw(frame, map, now);
    if (frame && map) {
      const walking = animator.advance(now, (before, token) => director.changed(before, token, now));
      figures = figuresOf(animator, camera.shown, now);
      if (frame.building) drawScaffold(ground, frame, map);
      drawMarks(ground, air, frame, map, pointer?.point ?? null);
      for (const shape of frame.shapes) drawShape(ground, air, shape, figures);
      drawPursuits(ground, air, frame, figures);
      drawTokens(standing, figures, frame, pointer?.creature ?? null, now);
      if (director.draw(air, now) || walking) stage.redraw();
      report(painted);
    } else {
      figures = [];
      canvas.removeAttribute("aria-busy");
    }
    tray.draw(now);
    easel.textures.endFrame();
  });

  function pointerAt(screen: Point): Pointer {
    const { left, top } = canvas.getBoundingClientRect();
    const point = camera.toMap({ x: screen.x - left, y: screen.y - top });
    const cell = { x: Math.floor(point.x), y: Math.floor(point.y) };
    const found = figureAt(figures, point);
    return {
      point,
      cell,
      creature: found && frame?.view.creatures[found] ? found : null,
      screen,
      shift: false,
      touch: false,
    };
  }

  function pointed(next: Pointer | null): void {
    const key = (it: Pointer | null): string => `${it?.creature} ${it?.cell.x} ${it?.cell.y}`;
    if (key(next) !== key(pointer)) stage.redraw();
    pointer = next;
  }

  /** The ripple answers at once, however far away the server is. */
  function clicked(at: Pointer): void {
    director.show(performance.now(), ripple(at.point, TONES.you, 4 / camera.zoom, 22 / camera.zoom, 300));
    stage.redraw();
    tool().click?.(at);
  }

  const crowd = (): Point[] => figures.map(({ at }) => camera.toCanvas(at));
  const pointAgain = listen({ canvas, camera, tool, pointerAt, pointed, clicked }, closing.signal);

  return {
    draw(next) {
      frame = next;
      stage.redraw();
    },
    play(entries) {
      // Nobody is watching a hidden tab, and it should not act out the whole evening when it is shown again.
      if (!document.hidden) news.push(...entries);
      stage.redraw();
    },
    open({ walks, dice }) {
      const ends = walks.map(({ creature, steps }) => animator.lead(creature, steps, performance.now()));
      const takeBack = tray.toss(dice, crowd());
      stage.redraw();
      return () => {
        answered.push(...ends);
        takeBack();
        stage.redraw();
      };
    },
    airborne: () => tray.airborne(),
    throwDice: (dice, speed) => tray.throw(dice, speed, crowd()),
    skip: () => tray.land(),
    focus: (point) => camera.focus(point),
    pan: (x, y) => camera.pan(x, y),
    steered: camera.steered,
    follow() {
      framing.resume();
      stage.redraw();
    },
    inset(insets) {
      camera.inset(insets);
      stage.redraw();
    },
    fit() {
      const map = mapOf(frame);
      if (frame && map) framing.fit(frame, map);
    },
    zoom: (factor) => camera.zoomBy(factor),
    ping(point, name) {
      director.show(performance.now(), ping(point, name, TONES.you));
      stage.redraw();
    },
    pointerAt,
    toScreen(point) {
      const { left, top } = canvas.getBoundingClientRect();
      const { x, y } = camera.toCanvas(point);
      return { x: x + left, y: y + top };
    },
    destroy() {
      closing.abort();
      paintWorker.close();
      easel.textures.close();
      tray.clear();
      stage.destroy();
    },
  };
}
