import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Intent } from "../../../shared/game.ts";
import { SIDES } from "../../../shared/rules/creatures/records.ts";
import { farEndOf, leadingTo } from "../../../shared/rules/ground/presets.ts";
import {
  LOOKS,
  MAX_ZONE_TRIGGERS,
  SCENE_WHENS,
  type Trigger,
  type TriggerTerms,
  trigger as triggerShape,
  ZONE_WHENS,
  type ZoneTerms,
} from "../../../shared/rules/ground/records.ts";
import { middleOfZone } from "../../../shared/rules/ground/zones.ts";
import { notify, send, whyNot } from "../../net/state.ts";
import { blanksOf, type Parts } from "../../words/blanks.ts";
import {
  LOOK_NAMES,
  mannerParts,
  type Place,
  SIDE_WORDS,
  surroundsOf,
  targetParts,
  whenParts,
} from "../../words/ground.ts";
import { counted } from "../../words/line.ts";
import { EffectsEditor } from "../effects/EffectsEditor.tsx";
import { MapPicker } from "../effects/MapPicker.tsx";
import { Sentence } from "../effects/Sentence.tsx";
import { LiveText } from "../forms/inputs.tsx";
import { Act } from "../kit/Act.tsx";
import { Toggle } from "../kit/fields.tsx";
import { board, heldTool, pickUp } from "../kit/pointer.ts";
import { brush, change, draft, edit, paint, putDown, showDraft } from "./draft.ts";
import { Provisos } from "./Provisos.tsx";

interface TriggerProps {
  readonly value: Trigger;
  readonly place: Place;
  readonly isZone: boolean;
  onChange(trigger: Trigger): void;
}

function TriggerFields({ value, place, isZone, onChange }: TriggerProps): VNode {
  const whens = isZone ? [...ZONE_WHENS, ...SCENE_WHENS] : SCENE_WHENS;
  const { view: _, ...around } = surroundsOf(value, place);
  return (
    <>
      <Sentence parts={whenParts(value, whens, place)} onChange={onChange} />
      <Provisos value={value.only} place={place} onChange={(only) => onChange({ ...value, only })} />
      <Sentence parts={targetParts(value, isZone)} onChange={onChange} />
      <EffectsEditor {...around} value={value.effects} onChange={(effects) => onChange({ ...value, effects })} />
      <Sentence parts={mannerParts(value)} onChange={onChange} />
      {value.spent && (
        <button type="button" class="small" onClick={() => onChange({ ...value, spent: false })}>
          It has fired. Set it again
        </button>
      )}
    </>
  );
}

interface FrameProps {
  readonly name: string;
  readonly removal: Intent | null;
  readonly children: ComponentChildren;
  save(): Promise<unknown>;
}

function Frame({ name, removal, children, save }: FrameProps): VNode {
  return (
    <div class="stack ground-form">
      <div data-kept>
        <LiveText label="Name" max={60} value={name} onInput={(typed) => change({ name: typed })} />
      </div>
      {children}
      <div class="row ground-foot">
        <button type="button" class="primary grow" onClick={save}>
          Save
        </button>
        <button type="button" onClick={putDown}>
          Cancel
        </button>
        {removal && (
          <Act intent={removal} onDone={putDown}>
            Remove
          </Act>
        )}
      </div>
    </div>
  );
}

async function store(intent: Intent): Promise<boolean> {
  const reason = whyNot(intent);
  if (reason) notify(reason);
  const isStored = !reason && (await send(intent));
  if (isStored) putDown();
  return isStored;
}

export function TriggerForm({ terms, place }: { terms: TriggerTerms; place: Place }): VNode {
  const id = draft.value?.id;
  const save = () => store({ type: "setTrigger", ...terms, scene: place.scene, trigger: id });
  return (
    <Frame name={terms.name} save={save} removal={id ? { type: "removeTrigger", trigger: id } : null}>
      <TriggerFields value={terms} place={place} isZone={false} onChange={(next) => change(next as TriggerTerms)} />
      <Toggle label="Keep its name from the players" value={terms.hidden} onChange={(hidden) => change({ hidden })} />
    </Frame>
  );
}

function lookParts(zone: ZoneTerms): Parts<ZoneTerms> {
  const { choice } = blanksOf(zone);
  const hidden = choice("hidden", "Hidden or not", [
    [false, "in plain sight"],
    [true, "hidden until sprung or found"],
  ]);
  const look = choice(
    "look",
    "Look",
    LOOKS.map((it) => [it, LOOK_NAMES[it]] as const),
  );
  return ["Players see", look, zone.look !== "none" && hidden];
}

/** The board paints with a pointer. The small plan does the same by keyboard, and where there is no board. */
function Cells({ zone, place }: { zone: ZoneTerms; place: Place }): VNode {
  const [hasPlan, setPlan] = useState(false);
  const isPainting = heldTool.value === brush;
  useEffect(() => {
    if (board.peek()) pickUp(brush);
    return () => void (heldTool.peek() === brush && pickUp(null));
  }, []);
  useEffect(() => void (isPainting && showDraft()), [zone.cells, isPainting]);
  const how = zone.look === "prop" ? "Click a prop on the map." : "Click or drag on the map.";
  return (
    <>
      <div class="row">
        <span class="grow muted" role="status">
          {zone.cells.length > 0 ? counted(zone.cells.length, "cell") : how}
        </span>
        {board.value && (
          <>
            <button
              type="button"
              class="small"
              aria-pressed={isPainting}
              onClick={() => pickUp(isPainting ? null : brush)}
            >
              Paint
            </button>
            <button type="button" class="small" aria-expanded={hasPlan} onClick={() => setPlan(!hasPlan)}>
              By keys
            </button>
          </>
        )}
      </div>
      {(hasPlan || !board.value) && (
        <div class="row ground-plan">
          <MapPicker scene={place.scene} picked={zone.cells} onPick={(cell) => paint(cell)} />
        </div>
      )}
    </>
  );
}

function KnownTo({ knownTo }: Pick<ZoneTerms, "knownTo">): VNode {
  return (
    <fieldset class="row wrap ground-sides" aria-label="Known to">
      <span>Known to</span>
      {SIDES.filter((it) => it !== "cult" && it !== "veil").map((side) => (
        <button
          key={side}
          type="button"
          class="small"
          aria-pressed={knownTo.includes(side)}
          onClick={() =>
            change({ knownTo: knownTo.includes(side) ? knownTo.filter((it) => it !== side) : [...knownTo, side] })
          }
        >
          {SIDE_WORDS[side].replace("the ", "")}
        </button>
      ))}
    </fieldset>
  );
}

export function ZoneForm({ zone, place }: { zone: ZoneTerms; place: Place }): VNode {
  const { triggers, look, hidden, cells } = zone;
  const { scene } = place;
  const id = draft.value?.id;
  const farEnd = farEndOf(zone);
  const save = async (): Promise<boolean> => {
    if (cells.length === 0) notify("Paint at least one cell first.");
    return cells.length > 0 && store({ type: "setZone", ...zone, scene, zone: id });
  };
  const layWayBack = async (): Promise<void> => {
    if (!farEnd || !(await save())) return;
    const { scene: _, ...terms } = { scene, ...leadingTo(zone, middleOfZone(zone)) };
    edit({ of: "zone", scene, changes: { ...terms, cells: [farEnd] } });
  };
  const setLook = (next: ZoneTerms): void => change(next.look === look ? { hidden: next.hidden } : { look: next.look });
  return (
    <Frame name={zone.name} save={save} removal={id ? { type: "removeZone", zone: id } : null}>
      <Cells zone={zone} place={place} />
      <Sentence parts={lookParts(zone)} onChange={setLook} />
      {(hidden || look === "none") && <KnownTo knownTo={zone.knownTo} />}
      <div class="row">
        <Toggle label="Slow ground" value={zone.slow} onChange={(slow) => change({ slow })} />
        <Toggle label="Cover" value={zone.cover} onChange={(cover) => change({ cover })} />
      </div>
      {triggers.map((it, index) => (
        <fieldset key={index} class="card stack" aria-label={`Trigger ${index + 1}`}>
          <TriggerFields
            value={it}
            place={place}
            isZone
            onChange={(next) => change({ triggers: triggers.with(index, next) })}
          />
          <button type="button" class="quiet small" onClick={() => change({ triggers: triggers.toSpliced(index, 1) })}>
            Remove this trigger
          </button>
        </fieldset>
      ))}
      <div class="row">
        {triggers.length < MAX_ZONE_TRIGGERS ? (
          <button
            type="button"
            class="quiet small"
            onClick={() => change({ triggers: [...triggers, triggerShape.parse({ when: "enter" })] })}
          >
            + Add a trigger
          </button>
        ) : (
          <span class="muted">A zone holds {MAX_ZONE_TRIGGERS} triggers at most.</span>
        )}
        {farEnd && (
          <button type="button" class="quiet small" onClick={layWayBack}>
            Save, and lay the way back
          </button>
        )}
      </div>
    </Frame>
  );
}
