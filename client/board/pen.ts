import Phaser from "phaser";
import type { Icon } from "../../shared/engine/values.ts";
import type { Point, Segment } from "../../shared/map/model.ts";
import { type Brush, bloom, dyed, medallion } from "./brush.ts";
import type { Camera } from "./camera.ts";
import { type Lettering, letter } from "./lettering.ts";
import { type Box, TAU } from "./maths.ts";
import { hex, white } from "./palette.ts";
import type { Stage } from "./stage.ts";
import type { Texture, Textures } from "./textures.ts";

export interface Easel {
  readonly stage: Stage;
  readonly camera: Camera;
  readonly textures: Textures;
}

export interface Look {
  readonly color?: string;
  readonly alpha?: number;
  readonly angle?: number;
  /** Its height as a share of its width. */
  readonly aspect?: number;
  /** Adds its light to what is under it. */
  readonly shine?: boolean;
}

export interface Ink {
  readonly color: string;
  readonly alpha?: number;
  /** In cells, but never thinner than a CSS pixel. */
  readonly width: number;
}

function paintGlow(): Brush {
  const brush = medallion(128);
  bloom(brush, 0, 0, 1, white(1), white(0.62), white(0.27), white(0.07), white(0));
  return brush;
}

/**
 * One layer of the board, drawn afresh in each frame from a pool of Phaser images. Places and sizes are in cells.
 * Its lines and fills lie under its images, and a later pen lies over an earlier one.
 */
export class Pen {
  readonly easel: Easel;
  private readonly layer: Phaser.GameObjects.Layer;
  private readonly graphics: Phaser.GameObjects.Graphics;
  private readonly images: Phaser.GameObjects.Image[] = [];
  private used = 0;

  constructor(easel: Easel) {
    this.easel = easel;
    this.graphics = easel.stage.scene.add.graphics();
    this.layer = easel.stage.scene.add.layer([this.graphics]);
  }

  clear(): void {
    this.graphics.clear();
    for (const image of this.images.slice(0, this.used)) image.setVisible(false);
    this.used = 0;
  }

  /** An image at a place in device pixels, at its own size. */
  image(texture: Texture, { x, y }: Point, look: Look = {}, frame?: string): Phaser.GameObjects.Image {
    let image = this.images[this.used++];
    if (!image) {
      image = this.easel.stage.scene.make.image({ key: "__WHITE" }, false);
      this.layer.add(image);
      this.images.push(image);
    }
    return image
      .setTexture(texture.key, frame)
      .setVisible(true)
      .setPosition(x, y)
      .setScale(1)
      .setRotation(look.angle ?? 0)
      .setAlpha(look.alpha ?? 1)
      .setTint(look.color ? hex(look.color) : 0xffffff)
      .setBlendMode(look.shine ? Phaser.BlendModes.SCREEN : Phaser.BlendModes.NORMAL);
  }

  stamp(texture: Texture, at: Point, size: number, look: Look = {}): void {
    const { camera } = this.easel;
    const width = size * camera.scale;
    this.image(texture, camera.toPixels(at), look).setDisplaySize(width, width * (look.aspect ?? 1));
  }

  glow(at: Point, radius: number, look: Look): void {
    this.stamp(this.easel.textures.get("glow", paintGlow), at, radius * 2, { shine: true, ...look });
  }

  icon(icon: Icon, at: Point, size: number, look: Look): void {
    const { textures, camera } = this.easel;
    const shape = textures.icon(icon);
    if (!shape) return;
    const pixels = size * camera.scale > 80 ? 192 : 80;
    this.stamp(
      textures.get(`${icon} ${pixels}`, () => dyed(shape, pixels, "#fff")),
      at,
      size,
      look,
    );
  }

  /** Text keeps its size in CSS pixels at any zoom, and lies on whole pixels so that it stays sharp. */
  text(text: string, at: Point, style: Lettering, look: Look = {}): Phaser.GameObjects.Image {
    const { textures, camera, stage } = this.easel;
    const key = `${stage.ratio} ${style.size} ${style.color} ${style.grand} ${style.plated} ${style.wrap} ${text}`;
    const texture = textures.get(key, () => letter(text, style, stage.ratio));
    const { x, y } = camera.toPixels(at);
    return this.image(texture, { x: Math.round(x), y: Math.round(y) }, look);
  }

  line(points: readonly Point[], ink: Ink): void {
    const graphics = this.inked(ink).beginPath();
    for (const [i, point] of points.entries()) {
      const { x, y } = this.easel.camera.toPixels(point);
      if (i === 0) graphics.moveTo(x, y);
      else graphics.lineTo(x, y);
    }
    graphics.strokePath();
  }

  segment([x1, y1, x2, y2]: Segment, ink: Ink): void {
    const { camera } = this.easel;
    const [from, to] = [camera.toPixels({ x: x1, y: y1 }), camera.toPixels({ x: x2, y: y2 })];
    this.inked(ink).lineBetween(from.x, from.y, to.x, to.y);
  }

  ring(at: Point, radius: number, ink: Ink, from = 0, to = TAU): void {
    const { camera } = this.easel;
    const { x, y } = camera.toPixels(at);
    if (to - from >= TAU) this.inked(ink).strokeCircle(x, y, radius * camera.scale);
    else
      this.inked(ink)
        .beginPath()
        .arc(x, y, radius * camera.scale, from, to)
        .strokePath();
  }

  disc(at: Point, radius: number, color: string, alpha = 1): void {
    const { camera } = this.easel;
    const { x, y } = camera.toPixels(at);
    this.graphics.fillStyle(hex(color), alpha).fillCircle(x, y, radius * camera.scale);
  }

  box({ left, top, right, bottom }: Box, color: string, alpha = 1): void {
    const { camera } = this.easel;
    const { x, y } = camera.toPixels({ x: left, y: top });
    this.graphics
      .fillStyle(hex(color), alpha)
      .fillRect(x, y, (right - left) * camera.scale, (bottom - top) * camera.scale);
  }

  outline({ left, top, right, bottom }: Box, ink: Ink): void {
    const { camera } = this.easel;
    const { x, y } = camera.toPixels({ x: left, y: top });
    this.inked(ink).strokeRect(x, y, (right - left) * camera.scale, (bottom - top) * camera.scale);
  }

  private inked({ color, alpha, width }: Ink): Phaser.GameObjects.Graphics {
    const { camera, stage } = this.easel;
    return this.graphics.lineStyle(Math.max(stage.ratio, width * camera.scale), hex(color), alpha ?? 1);
  }
}
