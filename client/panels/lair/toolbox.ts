import { computed } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Icon } from "../../../shared/engine/values.ts";
import type { Tool } from "../../board/contract.ts";
import { heldTool, pickUp } from "../kit/pointer.ts";
import { openDrawer } from "../kit/slots.tsx";
import { BrushOptions, CorridorOptions, LightOptions, PaintOptions, PropOptions, RoomOptions } from "./Options.tsx";
import { type MapTool, toolOf } from "./strokes.ts";
import * as tools from "./tools.ts";

export interface Implement {
  readonly name: string;
  readonly icon: Icon;
  /** How it is used, in one sentence. */
  readonly help: string;
  readonly tool: Tool;
  readonly Options?: ComponentType;
}

const implement = (name: string, icon: Icon, tool: MapTool, help: string, Options?: ComponentType): Implement => ({
  ...{ name, icon, help, Options },
  tool: { ...toolOf(tool), builds: true },
});

export const BUILDING: readonly Implement[] = [
  implement("Room", "gi:mining", tools.room, "Drag to dig a room. It joins whatever it touches.", RoomOptions),
  implement("Corridor", "gi:crossroad", tools.corridor, "Drag from one room to another.", CorridorOptions),
  implement("Wall", "gi:stone-wall", tools.wall, "Drag from corner to corner. Shift frees it from the grid."),
  implement("Floor", "gi:stone-path", tools.floor, "Drag to flood or refloor what is dug.", PaintOptions),
  implement("Rock", "gi:stone-block", tools.rock, "Drag to fill ground in again, with all that is on it."),
  implement("Door", "gi:wooden-door", tools.portal("door"), "Click a wall, or the mouth of a corridor."),
  implement("Secret", "gi:secret-door", tools.portal("secret"), "Click a wall. Players see wall until you reveal it."),
  implement("Window", "gi:window-bars", tools.portal("window"), "Click a wall. Sight passes, and bodies do not."),
  implement("Prop", "gi:coffin", tools.prop, "Click to put it down. Shift frees it from the grid.", PropOptions),
  implement("Light", "gi:candle-light", tools.light, "Click to light a cell, or to change its light.", LightOptions),
  implement("Label", "gi:wooden-sign", tools.writing("label"), "Click to letter a place for all who explore it."),
  implement("Note", "gi:quill-ink", tools.writing("note"), "Click to pin a note that only you can read."),
  implement("Entrance", "gi:entry-door", tools.entrance, "Click where those who are sent here arrive."),
  implement("Erase", "gi:broom", tools.erase, "Click a wall, a door, a prop, a light, a label or a note."),
];

export const FOGGING: readonly Implement[] = [
  implement(
    "Reveal",
    "gi:sunbeams",
    tools.fogBrush(true),
    "Brush to show players the map, without its creatures.",
    BrushOptions,
  ),
  implement(
    "Hide",
    "gi:fog",
    tools.fogBrush(false),
    "Brush to make players forget what is out of their sight.",
    BrushOptions,
  ),
];

export const implementInHand = computed(() => [...BUILDING, ...FOGGING].find(({ tool }) => tool === heldTool.value));

export function startDigging(): void {
  openDrawer.value = "lair";
  pickUp(BUILDING[0]?.tool ?? null);
}
