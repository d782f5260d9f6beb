import type { VNode } from "preact";
import { ofScene } from "../../../shared/engine/collection.ts";
import type { Icon as IconName } from "../../../shared/engine/values.ts";
import { type Preset, zoneFrom } from "../../../shared/rules/ground/presets.ts";
import { type Trigger, triggerTerms } from "../../../shared/rules/ground/records.ts";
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

export function GroundList({ scene }: Pick<Place, "scene">): VNode {
  const place: Place = { view: view.value, scene, isGm: true };
  return (
    <ul class="ground-list" aria-label="Zones and triggers">
      {inOrder(ofScene(place.view.triggers, place.scene)).map((it) => (
        <Row
          key={it.id}
          holder={it}
          triggers={[it]}
          text={triggerText(it, place)}
          onEdit={() => edit({ of: "trigger", scene: it.scene, id: it.id, changes: {} })}
        />
      ))}
      {zonesIn(place.view, place.scene).map((it) => (
        <Row key={it.id} holder={it} triggers={it.triggers} text={zoneText(it, place)} onEdit={() => editZone(it)} />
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
      <GroundList scene={place.scene} />
    </>
  );
}
