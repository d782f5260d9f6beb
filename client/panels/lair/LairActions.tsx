import type { VNode } from "preact";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { middleOf } from "../../../shared/map/segments.ts";
import { doorBeside } from "../../../shared/rules/lair/doors.ts";
import { seesInTheDark } from "../../../shared/rules/lair/vision.ts";
import { send, view, whyNot } from "../../net/state.ts";
import { useKey } from "../kit/keys.ts";
import { board } from "../kit/pointer.ts";
import { Tile } from "../play/Tile.tsx";
import { doorMenu, swingOf } from "./door-tool.tsx";
import { mapOnScreen } from "./strokes.ts";

/** The door that a creature stands by, and its lantern where there is any dark. */
export function LairActions({ creature: id }: { creature: CreatureId }): VNode | null {
  const creature = view.value.creatures[id];
  const map = mapOnScreen();
  const door = creature && creature.scene === map?.id ? doorBeside(view.value, creature) : undefined;
  useKey(door ? "d" : undefined, "Open the door's menu, with its lock", () => {
    if (!door) return;
    const at = board.value?.toScreen(middleOf(door.line)) ?? { x: innerWidth / 3, y: innerHeight / 2 };
    doorMenu.value = { portal: door.id, creature: id, at };
  });
  if (!creature || creature.scene !== map?.id) return null;
  const isLit = creature.light > 0;
  const swing = door && swingOf(door, id);
  const lantern = { type: "carryLight", creature: id, lit: !isLit } as const;
  return (
    <>
      {swing && (
        <Tile
          icon="gi:wooden-door"
          name={door.open ? "Shut" : "Open"}
          note="door · Minor"
          hotkey="o"
          reason={whyNot(swing)}
          onPress={() => send(swing)}
        />
      )}
      {map.ambient !== "bright" && (isLit || !seesInTheDark(creature)) && (
        <Tile
          icon="gi:old-lantern"
          name="Lantern"
          note={isLit ? "lit" : "hooded"}
          hotkey="l"
          rare={isLit || view.value.veil.the.phase === "stand"}
          reason={whyNot(lantern)}
          onPress={() => send(lantern)}
        />
      )}
    </>
  );
}
