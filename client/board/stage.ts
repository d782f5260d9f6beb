import Phaser from "phaser";

/** Past this, more pixels cost time and show nothing. */
const MAX_PIXEL_RATIO = 2.5;
/** A browser that means to give a lost context back has done so by then. */
const RESTORE_MS = 2000;

/** Phaser's own tint has eight modes, and without a GPU every pixel pays for them all. The board only multiplies. */
const PLAIN_TINT = {
  name: "PlainTint",
  additions: { fragmentProcess: "fragColor *= vec4(outTint.bgr * outTint.a, outTint.a);" },
};

/** The Phaser game. It sleeps unless a frame has been asked for, and counts in device pixels. */
export class Stage {
  /** Device pixels to a CSS pixel. */
  ratio = 1;
  /** The size in CSS pixels. */
  width = 1;
  height = 1;
  readonly scene: Phaser.Scene;
  readonly canvas: HTMLCanvasElement;
  private wanted = false;
  private alarm: ReturnType<typeof setTimeout> | undefined;
  private loss: ReturnType<typeof setTimeout> | undefined;
  private readonly sizes = new ResizeObserver(() => this.redraw());

  private constructor(scene: Phaser.Scene) {
    this.scene = scene;
    this.canvas = scene.game.canvas;
    this.measure();
    const { renderNodes } = scene.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
    const quads = renderNodes.getNode("BatchHandlerQuad") as Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad;
    quads.programManager.replaceAddition("Tint", PLAIN_TINT);
  }

  /** Rejects when the browser has no WebGL. */
  static async open(parent: HTMLElement): Promise<Stage> {
    const canvas = document.createElement("canvas");
    // Phaser's own context is multisampled, which is slow without a GPU, and its switch for that also hardens shapes.
    const context = canvas.getContext("webgl", { antialias: false, depth: false });
    if (!context) throw new Error("This browser has no WebGL.");
    const scene = await new Promise<Phaser.Scene>((resolve) => {
      new Phaser.Game({
        type: Phaser.WEBGL,
        canvas,
        context: context as unknown as CanvasRenderingContext2D,
        parent,
        width: 16,
        height: 16,
        scale: { expandParent: false },
        render: { transparent: true, stencil: false, maxTextures: 1 },
        input: false,
        audio: { noAudio: true },
        banner: false,
        autoFocus: false,
        scene: {
          create(this: Phaser.Scene): void {
            resolve(this);
          },
        },
      });
    });
    return new Stage(scene);
  }

  /** Calls `draw` before each frame. */
  run(draw: (now: number) => void): void {
    const { events, loop, renderer } = this.scene.game;
    events.on(Phaser.Core.Events.PRE_STEP, () => {
      this.wanted = false;
      this.measure();
      draw(performance.now());
    });
    events.on(Phaser.Core.Events.POST_RENDER, () => this.wanted || loop.sleep());
    renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => this.redraw());
    events.on(Phaser.Core.Events.VISIBLE, () => this.redraw());
    this.sizes.observe(this.canvas);
  }

  /** Calls back if the browser takes WebGL away, as when a driver fails, and does not give it back. */
  whenLost(onLost: () => void): void {
    const { renderer } = this.scene.game;
    renderer.on(Phaser.Renderer.Events.LOSE_WEBGL, () => {
      this.loss = setTimeout(onLost, RESTORE_MS);
    });
    renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => clearTimeout(this.loss));
  }

  /** Asks for one more frame. A hidden tab gets it when it is shown again. */
  redraw(): void {
    if (document.hidden) return;
    const { loop } = this.scene.game;
    // Waking draws at once, so it waits for the browser's frame, by when all of this change has come in.
    if (!this.wanted && !loop.running) requestAnimationFrame(() => loop.wake());
    this.wanted = true;
  }

  /** Asks for a frame after a wait, unless one is already on its way. */
  redrawIn(milliseconds: number): void {
    this.alarm ??= setTimeout(() => {
      this.alarm = undefined;
      this.redraw();
    }, milliseconds);
  }

  /** With no map the canvas lets the page behind it be seen and clicked. */
  opaque(opaque: boolean): void {
    Object.assign(this.canvas.style, { background: opaque ? "#000" : "", pointerEvents: opaque ? "auto" : "none" });
  }

  destroy(): void {
    clearTimeout(this.alarm);
    clearTimeout(this.loss);
    this.sizes.disconnect();
    this.canvas.remove();
    // Phaser destroys itself in its next frame.
    this.scene.game.destroy(true);
    this.redraw();
  }

  private measure(): void {
    const { canvas } = this;
    Object.assign(canvas.style, { position: "absolute", inset: "0", width: "100%", height: "100%" });
    this.ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    this.width = Math.max(1, canvas.clientWidth);
    this.height = Math.max(1, canvas.clientHeight);
    const [width, height] = [Math.round(this.width * this.ratio), Math.round(this.height * this.ratio)];
    if (width !== canvas.width || height !== canvas.height) this.scene.scale.resize(width, height);
  }
}
