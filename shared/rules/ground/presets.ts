import type * as z from "zod";
import type { Cell } from "../../engine/values.ts";
import type { EffectInput } from "../effects/effect.ts";
import { type ZoneTerms, zoneTerms } from "./records.ts";

const dodge: EffectInput = {
  kind: "roll",
  task: "leap clear",
  failure: [{ kind: "harm", amount: 3 }],
  complication: [{ kind: "harm", amount: 1 }],
};

/** E5. Zones to start from. */
const PRESETS = {
  trap: {
    ...{ name: "A pressure plate", look: "plate", hidden: true, knownTo: ["ghouls", "outsiders"] },
    triggers: [{ when: "enter", by: "cult", once: true, effects: [dodge] }],
  },
  water: { name: "Deep water", look: "water", slow: true },
  cover: { name: "A broken wall", look: "cover", cover: true },
  lever: {
    name: "A lever",
    look: "lever",
    triggers: [{ when: "use", effects: [{ kind: "door", deed: "open", feet: 30 }] }],
  },
  brazier: {
    ...{ name: "A brazier to kick over", look: "prop" },
    triggers: [
      {
        ...{ when: "use", on: "burst", feet: 5, once: true },
        effects: [
          { kind: "harm", amount: 2 },
          { kind: "condition", condition: "burning", count: 2 },
        ],
      },
    ],
  },
  stairs: { name: "The stairs", look: "stairs", triggers: [{ when: "enter", effects: [{ kind: "send" }] }] },
  tunnel: {
    name: "A Ghoul tunnel",
    look: "tunnel",
    triggers: [{ when: "enter", by: "ghouls", effects: [{ kind: "send" }] }],
  },
} satisfies Record<string, Omit<z.input<typeof zoneTerms>, "cells">>;
export type Preset = keyof typeof PRESETS;

const unplaced = zoneTerms.omit({ cells: true });

export const zoneFrom = (preset: Preset, cells: readonly Cell[]): ZoneTerms => ({
  ...unplaced.parse(PRESETS[preset]),
  cells: [...cells],
});

/** The same zone, with each of its own sendings going to a cell of its map. */
export const leadingTo = (zone: ZoneTerms, cell: Cell): ZoneTerms => ({
  ...zone,
  triggers: zone.triggers.map((trigger) => ({
    ...trigger,
    effects: trigger.effects.map((it) => (it.kind === "send" ? { ...it, scene: null, cell } : it)),
  })),
});

/** Where on its own map a zone sends those who set it off, as stairs and tunnels do. */
export const farEndOf = ({ triggers }: Pick<ZoneTerms, "triggers">): Cell | undefined =>
  triggers.flatMap(({ effects }) => effects).flatMap((it) => (it.kind === "send" && !it.scene && it.cell) || [])[0];
