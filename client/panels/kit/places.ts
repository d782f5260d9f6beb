import type { Icon } from "../../../shared/engine/values.ts";

export interface Place {
  readonly label: string;
  readonly icon: Icon;
}

/** The rail's buttons, by what a person is doing. A subject adds a section to one of these, never another. */
export const DRAWERS = {
  scenes: { label: "Scenes", icon: "gi:theater-curtains" },
  map: { label: "Map", icon: "gi:treasure-map" },
  fight: { label: "Fight", icon: "gi:crossed-swords" },
  dice: { label: "Dice", icon: "gi:rolling-dices" },
  campaign: { label: "Campaign", icon: "gi:sands-of-time" },
  table: { label: "Table", icon: "gi:round-table" },
} as const satisfies Record<string, Place>;

/** The side panel's tabs, for what a person reads. */
export const TABS = {
  chronicle: { label: "Chronicle", icon: "gi:scroll-unfurled" },
  sheet: { label: "Sheet", icon: "gi:scroll-quill" },
  cult: { label: "Cult", icon: "gi:cultist" },
  notes: { label: "Notes", icon: "gi:quill-ink" },
} as const satisfies Record<string, Place>;

export type PlaceId = keyof typeof DRAWERS | keyof typeof TABS;
