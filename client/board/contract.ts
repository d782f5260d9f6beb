import type { ReadonlySignal } from "@preact/signals";
import type { Entry } from "../../shared/engine/chronicle.ts";
import type { Die } from "../../shared/engine/dice.ts";
import type { View } from "../../shared/engine/game.ts";
import type { Cell, CreatureId, Icon, SceneId } from "../../shared/engine/values.ts";
import type { Point, Prop } from "../../shared/map/model.ts";
import type { Box } from "./maths.ts";

export type Tone = "you" | "harm" | "magick" | "veil" | "plain";

/** Something that a tool shows over the map while it is in use. */
export type Shape =
  | { kind: "path"; from: Cell; steps: readonly Cell[]; label: string; tone: Tone }
  | { kind: "cells"; cells: readonly Cell[]; tone: Tone }
  | { kind: "target"; creature: CreatureId; tone: Tone }
  | { kind: "line"; points: readonly Point[]; label?: string; tone: Tone }
  | { kind: "box"; from: Point; to: Point; label?: string; tone: Tone }
  | { kind: "ring"; at: Point; radius: number; tone: Tone }
  | { kind: "ghost"; at: Cell; icon: Icon }
  | { kind: "prop"; prop: Prop };

/** All that the board draws. Records keep their identity until they change, so it redraws only what differs. */
export interface Frame {
  readonly view: View;
  readonly scene: SceneId | null;
  /** The GM's board shows fog as a veil over the whole map, and hidden creatures as ghosts. */
  readonly omniscient: boolean;
  /** The GM is editing the map, and sees its edge, its entrance and its lights. */
  readonly building: boolean;
  /** For a spectator: the view goes to each deed as it is done, and closer in. */
  readonly following: boolean;
  readonly own: readonly CreatureId[];
  readonly selected: readonly CreatureId[];
  readonly acting: readonly CreatureId[];
  /** Those whom the suggested turn goes for. */
  readonly targets: readonly CreatureId[];
  readonly shapes: readonly Shape[];
}

export interface Pointer {
  readonly point: Point;
  /** May lie outside the map. */
  readonly cell: Cell;
  readonly creature: CreatureId | null;
  /** In CSS pixels from the window's top left corner. */
  readonly screen: Point;
  readonly shift: boolean;
  readonly touch: boolean;
}

export interface Drag {
  move(pointer: Pointer): void;
  drop(pointer: Pointer): void;
  cancel(): void;
}

/** What the pointer does on the board. */
export interface Tool {
  /** While it is held, the board shows what a builder needs, such as the walls on a picture. */
  readonly builds?: boolean;
  /** Null when the pointer leaves the board. At most once a frame. */
  hover?(pointer: Pointer | null): void;
  click?(pointer: Pointer): void;
  /** A right click or a long press. */
  menu?(pointer: Pointer): void;
  /** Returns null to let the drag pan the map. */
  drag?(start: Pointer): Drag | null;
}

/** How far the panels reach in from each edge, in CSS pixels. */
export interface Insets {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
  /** Where in the window a prompt floats over the map. */
  readonly prompt?: Box;
}

/** All of a command that may be shown before the server's answer. */
export interface Opening {
  /** Each starts with the cell that the walker leaves. */
  readonly walks: readonly { readonly creature: CreatureId; readonly steps: readonly Cell[] }[];
  /** Their faces mean nothing. */
  readonly dice: readonly Die[];
}

/** An entry, and for a walk that this page has already begun, how many milliseconds ago that was. */
export type Shown = Entry & { readonly headStart?: number };

export interface Board {
  draw(frame: Frame): void;
  /** Acts out entries that have just been shown: walks, blows, blocks, deaths, spells. */
  play(entries: readonly Shown[]): void;
  /** Starts the walks, and keeps the dice in the air for the next throw to land. The result takes back what is left. */
  open(opening: Opening): () => void;
  /** How much of their tumble the dice in the air have behind them, or 0. */
  airborne(): number;
  /** Resolves when the dice lie on their faces. `speed` is 1, or more for a backlog. */
  throwDice(dice: readonly Die[], speed: number): Promise<void>;
  /** Lands the dice at once. */
  skip(): void;
  focus(point: Point): void;
  /** The map is fitted, and the dice are thrown, inside what these leave free. */
  inset(insets: Insets): void;
  /** Shows all of the known map. */
  fit(): void;
  zoom(factor: number): void;
  /** Moves the map by CSS pixels. */
  pan(x: number, y: number): void;
  /** Whether the viewer has taken the view over, by panning or zooming. */
  readonly steered: ReadonlySignal<boolean>;
  /** Hands the view back to the board. */
  follow(): void;
  ping(point: Point, name: string): void;
  pointerAt(screen: Point): Pointer;
  toScreen(point: Point): Point;
  destroy(): void;
}
