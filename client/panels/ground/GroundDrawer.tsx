import type { VNode } from "preact";
import { ofScene } from "../../../shared/engine/collection.ts";
import type { View } from "../../../shared/engine/game.ts";
import type { Icon as IconName, SceneId } from "../../../shared/engine/values.ts";
import { type Preset, zoneFrom } from "../../../shared/rules/ground/presets.ts";
import { type Trigger, triggerTerms, type Zone } from "../../../shared/rules/ground/records.ts";
import { inOrder, zonesIn } from "../../../shared/rules/ground/zones.ts";
import { desk, scene, view } from "../../net/state.ts";
import { type Place, triggerText, zoneText } from "../../words/ground.ts";
import { Act } from "../kit/Act.tsx";
import { Icon } from "../kit/Icon.tsx";
import { EyesChoice } from "../lair/Eyes.tsx";
import { mapOnScreen } from "../lair/strokes.ts";
import { draft, edit, editZone, triggerInHand, zoneInHand } from "./draft.ts";
import { TriggerForm, ZoneForm } from "./Forms.tsx";

const ZONES: Record<Preset, readonly [string, IconName]> = {
  trap: ["Trap", "gi:falling"],
  water: ["Water", "gi:snail"],
  cover: ["Cover", "gi:shield"],
  lever: ["Lever", "gi:grab"],
  brazier: ["Brazier", "gi:flame"],
  stairs: ["Stairs", "gi:dungeon-gate"],
  tunnel: ["Tunnel", "gi:cave-entrance"],
};

const TRIGGERS = [
  ["Door", "gi:wooden-door", { name: "A trapped door", when: "door", on: "doer", once: true, hidden: true }],
  ["Round", "gi:sands-of-time", { name: "The passing rounds", when: "everyRound" }],
  ["Event", "gi:ringing-bell", { name: "A turn of events", when: "word", once: true }],
] as const;

function Presets({ scene }: Place): VNode {
  const hasMap = mapOnScreen() !== undefined;
  const tile = (name: string, icon: IconName, start: () => void): VNode => (
    <button key={name} type="button" onClick={start}>
      <Icon name={icon} />
      {name}
    </button>
  );
  return (
    <fieldset class="lair-rack" aria-label="Start from">
      {hasMap &&
        Object.entries(ZONES).map(([preset, [name, icon]]) =>
          tile(name, icon, () => edit({ of: "zone", scene, changes: zoneFrom(preset as Preset, []) })),
        )}
      {TRIGGERS.filter(([name]) => hasMap || name !== "Door").map(([name, icon, terms]) =>
        tile(name, icon, () => edit({ of: "trigger", scene, changes: triggerTerms.parse(terms) })),
      )}
    </fieldset>
  );
}

interface RowProps {
  readonly holder: { readonly id: string; readonly name: string; readonly hidden: boolean };
  readonly triggers: readonly Trigger[];
  readonly text: string;
  onEdit(): void;
}

function Row({ holder: { id, name, hidden }, triggers, text, onEdit }: RowProps): VNode {
  const isSpent = triggers.length > 0 && triggers.every(({ spent }) => spent);
  // One that falls on whoever sets it off has nobody to fall on at the GM's word.
  const index = triggers.findIndex(({ spent, on, when }) => !spent && (when === "word" || on !== "doer"));
  return (
    <li class="row ground-row">
      <button type="button" class="quiet grow" onClick={onEdit}>
        <b>
          {name} {hidden && <i>hidden</i>} {isSpent && <i>fired</i>}
        </b>
        <small>{text}</small>
      </button>
      {index >= 0 && (
        <Act class="small" label={`Fire: ${name}`} intent={{ type: "fireTrigger", holder: id, index }}>
          Fire
        </Act>
      )}
    </li>
  );
}

export type Ground = Zone | View["triggers"][string];

/** A scene's own triggers, and then its zones. */
export const groundIn = (now: View, scene: SceneId): Ground[] => [
  ...inOrder(ofScene(now.triggers, scene)),
  ...zonesIn(now, scene),
];

export const triggersOf = (it: Ground): readonly Trigger[] => ("cells" in it ? it.triggers : [it]);

export function GroundList({ scene, all }: { scene: SceneId; all: readonly Ground[] }): VNode {
  const place: Place = { view: view.value, scene, isGm: true };
  return (
    <ul class="ground-list" aria-label="Zones and triggers">
      {all.map((it) => (
        <Row
          key={it.id}
          holder={it}
          triggers={triggersOf(it)}
          text={"cells" in it ? zoneText(it, place) : triggerText(it, place)}
          onEdit={() => ("cells" in it ? editZone(it) : edit({ of: "trigger", scene, id: it.id, changes: {} }))}
        />
      ))}
    </ul>
  );
}

export function GroundDrawer(): VNode | null {
  if (desk.value.through) return <EyesChoice />;
  if (!scene.value) return null;
  const place: Place = { view: view.value, scene: scene.value, isGm: true };
  const [zone, terms] = [zoneInHand(), triggerInHand()];
  if (zone) return <ZoneForm key={draft.value?.id} zone={zone} place={place} />;
  if (terms) return <TriggerForm terms={terms} place={place} />;
  return (
    <>
      <Presets {...place} />
      <GroundList scene={place.scene} all={groundIn(place.view, place.scene)} />
    </>
  );
}
