import type Phaser from "phaser";
import type { Die } from "../../../shared/engine/dice.ts";
import type { Point } from "../../../shared/map/model.ts";
import { chanceAt, clamp, mix, phase } from "../maths.ts";
import { type Easel, Pen } from "../pen.ts";
import { reducedMotion, TUMBLE_MS } from "../timing.ts";
import { DISTANCE, type Layout, layOut } from "./layout.ts";
import { paintSkin, shellOf } from "./skin.ts";
import { topNumber } from "./solids.ts";
import { type Handover, type Pose, type Tumble, tumblesOf } from "./tumble.ts";

const MAX_DICE = 20;

const LINGER_MS = 1700;
const FADE_MS = 300;
/** How far the camera leans from straight above, so that the dice show their sides. */
const TILT = 0.27;
/** Dice whose faces are not known get no further than this in their tumble: the top of the first bounce. */
const HELD_AT = 0.34;
/** Radians for each tumble's length that they are held up. */
const HELD_SPIN = 12;

interface Throw extends Layout {
  readonly dice: readonly { tumble: Tumble; mesh: Phaser.GameObjects.Mesh3D }[];
  readonly seed: number;
  readonly start: number;
  /** How much of their tumble lay behind them at the start. */
  readonly from: number;
  /** Never, while their faces are not known. */
  lands: number;
  leaves: number;
  timer?: ReturnType<typeof setTimeout>;
  resolve?: () => void;
}

const NEVER = Number.POSITIVE_INFINITY;

function progressOf({ start, from, lands }: Throw, now: number): { t: number; spun: number } {
  if (lands !== NEVER)
    return { t: reducedMotion() || now >= lands ? 1 : mix(from, 1, phase(now, start, lands)), spun: 0 };
  const elapsed = Math.max(0, now - start) / TUMBLE_MS;
  const t = HELD_AT * Math.tanh(elapsed / HELD_AT);
  return { t, spun: (elapsed - t) * HELD_SPIN };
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

  /** Throws dice whose faces the server has yet to give. Returns a function that takes them away if it has not. */
  toss(dice: readonly Die[], avoid: readonly Point[]): () => void {
    const { current } = this;
    const isBusy = current !== null && performance.now() < Math.min(current.lands, current.leaves);
    // With no tumble they would lie there showing faces.
    const tossed = isBusy || reducedMotion() || dice.length === 0 ? null : this.cast(dice, avoid, "waiting");
    return () => {
      if (!tossed || this.current !== tossed) return;
      tossed.leaves = performance.now();
      this.pen.easel.stage.canvas.dataset.dice = "";
    };
  }

  airborne(): number {
    const held = this.held();
    return held ? progressOf(held, performance.now()).t : 0;
  }

  /** A timer ends the wait, never the animation, so the result shows even where no frame is drawn. */
  throw(dice: readonly Die[], speed: number, avoid: readonly Point[]): Promise<void> {
    const thrown = this.cast(dice, avoid, "rolling");
    if (!thrown) return Promise.resolve();
    const duration = ((reducedMotion() ? TUMBLE_MS / 3 : TUMBLE_MS) * (1 - thrown.from)) / speed;
    thrown.lands = thrown.start + duration;
    thrown.leaves = thrown.lands + LINGER_MS;
    thrown.timer = setTimeout(() => this.land(), duration);
    return new Promise((resolve) => {
      thrown.resolve = resolve;
    });
  }

  land(): void {
    const { current } = this;
    if (!current?.resolve) return;
    const { stage } = this.pen.easel;
    clearTimeout(current.timer);
    current.lands = Math.min(current.lands, performance.now());
    current.leaves = current.lands + LINGER_MS;
    this.pose(current, current.lands);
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
    const { lands, leaves, spot, size } = current;
    if (now >= leaves + FADE_MS) {
      this.clear();
      return;
    }
    const { t } = progressOf(current, now);
    const alpha = Math.min(phase(t, -0.04, 0.08), 1 - clamp((now - leaves) / FADE_MS));
    this.pose(current, now);
    world
      .setVisible(true)
      .setAlpha(alpha)
      .setPosition(spot.x * stage.ratio, spot.y * stage.ratio);
    for (const { tumble, mesh } of current.dice) {
      // Asking for the skin in each frame keeps it from being dropped.
      mesh.setTexture(this.skinOf(tumble, lands !== NEVER).key);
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

  private held(): Throw | null {
    return this.current?.leaves === NEVER ? this.current : null;
  }

  /** Dice that are in the air go on from where they are, as far as they are of the same kinds. */
  private cast(all: readonly Die[], avoid: readonly Point[], state: "waiting" | "rolling"): Throw | null {
    const { easel } = this.pen;
    const [dice, held, start] = [all.slice(0, MAX_DICE), this.held(), performance.now()];
    const isAlike = held?.dice.every(({ tumble }, i) => tumble.die.sides === dice[i]?.sides);
    const last = isAlike ? held : null;
    const from: Handover | undefined = last
      ? { t: progressOf(last, start).t, poses: this.pose(last, start) }
      : undefined;
    this.clear();
    if (document.hidden || dice.length === 0) return null;
    const seed = last?.seed ?? Math.random() * 999;
    const layout = layOut(easel, this.world, dice.length, avoid, last?.spot);
    const thrown = tumblesOf(dice, chanceAt(seed, 0), from).map((tumble) => ({ tumble, mesh: this.meshOf(tumble) }));
    this.current = { ...layout, dice: thrown, seed, start, from: from?.t ?? 0, lands: NEVER, leaves: NEVER };
    easel.stage.canvas.dataset.dice = state;
    easel.stage.redraw();
    return this.current;
  }

  private pose(thrown: Throw, now: number): Pose[] {
    const { t, spun } = progressOf(thrown, now);
    return thrown.dice.map(({ tumble, mesh }) => {
      const pose = tumble.at(t, spun);
      mesh.setTransform([...pose.position], [...pose.turn]);
      return pose;
    });
  }

  private skinOf({ solid, die }: Tumble, isKnown: boolean): Phaser.Textures.Texture {
    // Where several faces show from above, the result must stand out.
    const result = isKnown && solid.faces.length > 6 ? die.face : null;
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
    return this.world.addMesh(0, 0, 0, key, this.skinOf(tumble, false).key);
  }
}
