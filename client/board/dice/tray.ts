import type Phaser from "phaser";
import type { Die } from "../../../shared/engine/dice.ts";
import type { Point } from "../../../shared/map/model.ts";
import { apart, chanceAt, clamp, mix, phase } from "../maths.ts";
import { type Easel, Pen } from "../pen.ts";
import { reducedMotion, TUMBLE_MS } from "../timing.ts";
import { paintSkin, shellOf } from "./skin.ts";
import { topNumber } from "./solids.ts";
import { columnsFor, RUN, SPACING, type Tumble, tumblesOf } from "./tumble.ts";

const MAX_DICE = 20;

const LINGER_MS = 1700;
const FADE_MS = 300;
/** How far the camera leans from straight above, so that the dice show their sides. */
const TILT = 0.27;
const DISTANCE = 26;

interface Throw {
  readonly dice: readonly { tumble: Tumble; mesh: Phaser.GameObjects.Mesh3D }[];
  readonly start: number;
  lands: number;
  /** Where the dice come to rest, and the width of a d6, in CSS pixels. */
  readonly spot: Point;
  readonly size: number;
  readonly timer: ReturnType<typeof setTimeout>;
  readonly resolve: () => void;
}

/** The dice: a small 3D world laid over the board, drawn only while some are out. */
export class Tray {
  private readonly pen: Pen;
  private readonly world: Phaser.GameObjects.World3D;
  private readonly shapes = new Set<string>();
  private current: Throw | null = null;

  constructor(easel: Easel) {
    this.pen = new Pen(easel);
    this.world = easel.stage.scene.add.world3D(0, 0, 2, 2).setVisible(false);
    this.world.setAmbientColor(0x6c6a76);
    this.world.setDirectionalLight(0.45, -1, 0.22, 0xfff0d6, 0.72);
    this.world.camera.setPosition(0, Math.cos(TILT) * DISTANCE, Math.sin(TILT) * DISTANCE).lookAt(0, 0, 0);
  }

  /** A timer ends the wait, never the animation, so the result shows even where no frame is drawn. */
  throw(all: readonly Die[], speed: number, avoid: readonly Point[]): Promise<void> {
    this.clear();
    const dice = all.slice(0, MAX_DICE);
    if (document.hidden || dice.length === 0) return Promise.resolve();
    const { stage } = this.pen.easel;
    const layout = this.layOut(dice.length, avoid);
    const thrown = tumblesOf(dice, chanceAt(Math.random() * 999, 0)).map((tumble) => ({
      tumble,
      mesh: this.meshOf(tumble),
    }));
    const duration = (reducedMotion() ? TUMBLE_MS / 3 : TUMBLE_MS) / speed;
    const start = performance.now();
    stage.canvas.dataset.dice = "rolling";
    stage.redraw();
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.land(), duration);
      this.current = { ...layout, dice: thrown, start, lands: start + duration, timer, resolve };
    });
  }

  land(): void {
    const { current } = this;
    if (!current) return;
    const { stage } = this.pen.easel;
    clearTimeout(current.timer);
    current.lands = Math.min(current.lands, performance.now());
    this.pose(current, 1);
    // Read back from the meshes as they lie, for whoever cannot see the canvas.
    const tops = current.dice.map(({ tumble, mesh }) => topNumber(tumble.solid, (it) => mesh.getWorldPoint(...it).y));
    stage.canvas.dataset.dice = tops.join(" ");
    stage.redraw();
    current.resolve();
  }

  clear(): void {
    this.land();
    this.current = null;
    this.world.removeAll();
    this.world.setVisible(false);
  }

  draw(now: number): void {
    const { current, pen, world } = this;
    const { stage, camera } = pen.easel;
    pen.clear();
    if (!current) return;
    const { start, lands, spot, size } = current;
    const leaves = lands + LINGER_MS;
    if (now >= leaves + FADE_MS) {
      this.clear();
      return;
    }
    const t = reducedMotion() || now >= lands ? 1 : phase(now, start, lands);
    const alpha = Math.min(phase(t, 0, 0.08), 1 - phase(now, leaves, leaves + FADE_MS));
    this.pose(current, t);
    world
      .setVisible(true)
      .setAlpha(alpha)
      .setPosition(spot.x * stage.ratio, spot.y * stage.ratio);
    for (const { tumble, mesh } of current.dice) {
      // Asking for the skin in each frame keeps it from being dropped.
      mesh.setTexture(this.skinOf(tumble).key);
      const ground = {
        x: spot.x + (mesh.x + mesh.y * 0.3) * size,
        y: spot.y + (mesh.z * Math.cos(TILT) + mesh.y * 0.12) * size,
      };
      for (const spread of [1.35, 0.95]) {
        pen.glow(camera.toMap(ground), (size * spread) / camera.zoom, {
          color: "#000000",
          alpha: alpha / (0.6 + mesh.y),
          shine: false,
        });
      }
    }
    if (now < lands || now >= leaves) stage.redraw();
    else stage.redrawIn(leaves - now);
  }

  private pose({ dice }: Throw, t: number): void {
    for (const { tumble, mesh } of dice) {
      const { position, turn } = tumble.at(t);
      mesh.setTransform([...position], [...turn]);
    }
  }

  private skinOf({ solid, die }: Tumble): Phaser.Textures.Texture {
    // Where several faces show from above, the result must stand out.
    const result = solid.faces.length > 6 ? die.face : null;
    return this.pen.easel.textures.get(`die ${die.sides} ${result}`, () => paintSkin(solid, result));
  }

  private meshOf(tumble: Tumble): Phaser.GameObjects.Mesh3D {
    const { faces } = tumble.solid;
    const key = `d${faces.length}`;
    if (!this.shapes.has(key)) {
      const { vertices, uvs, normals } = shellOf(faces);
      this.world.createGeometry(key, vertices, uvs, undefined, normals);
      this.shapes.add(key);
    }
    return this.world.addMesh(0, 0, 0, key, this.skinOf(tumble).key);
  }

  /** Sizes the world for so many dice, and finds the spot where they cover the least of what is being watched. */
  private layOut(count: number, avoid: readonly Point[]): Pick<Throw, "spot" | "size"> {
    const { camera, stage } = this.pen.easel;
    const { left, top, right, bottom } = camera.free;
    const columns = columnsFor(count);
    const [across, down] = [columns * SPACING, Math.ceil(count / columns) * SPACING];
    const size = clamp(Math.min((right - left) / (across + 2), (bottom - top) / (down + 3)), 20, count > 6 ? 52 : 62);
    const [width, height] = [across + RUN * 2 + 2, down + 4.5];
    // Twice the pixels on a plain screen, since the 3D world has no smoothing of its own.
    const fineness = Math.max(2, stage.ratio) * size;
    this.world.resize(Math.round(width * fineness), Math.round(height * fineness));
    this.world.setDisplaySize(width * size * stage.ratio, height * size * stage.ratio);
    this.world.camera.setPerspective((Math.atan(height / 2 / DISTANCE) * 360) / Math.PI, 10, 50);

    const [marginX, marginY] = [(across / 2 + 0.3) * size, (down / 2 + 0.6) * size];
    // With no tokens about this is a stage, whose cast stands low.
    const spots = (avoid.length > 0 ? [0.8, 0.5, 0.2] : [0.2]).flatMap((y) =>
      [0.5, 0.3, 0.7, 0.9, 0.1].map((x) => ({
        x: mix(left + marginX, right - marginX, x),
        y: mix(top + marginY, bottom - marginY, y),
      })),
    );
    const crowding = (spot: Point): number =>
      avoid.filter((point) => apart(point, spot) < marginX + camera.zoom * 0.6).length;
    return { size, spot: spots.reduce((best, spot) => (crowding(spot) < crowding(best) ? spot : best)) };
  }
}
