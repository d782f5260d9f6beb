import type { VNode } from "preact";
import { MAX_MAP_CELLS } from "../../../shared/engine/values.ts";
import { CHUNK, type LairMap, WALL_STYLES } from "../../../shared/map/model.ts";
import { desk, scene, send } from "../../net/state.ts";
import { inWords, optionsOf } from "../forms/options.ts";
import { makeRoom } from "../forms/room.ts";
import { Act } from "../kit/Act.tsx";
import { Fold } from "../kit/Fold.tsx";
import { Choice, Select, Toggle } from "../kit/fields.tsx";
import { Icon } from "../kit/Icon.tsx";
import { board, pickUp } from "../kit/pointer.ts";
import { ImportButton } from "../pictures/ImportButton.tsx";
import { EyesChoice } from "./Eyes.tsx";
import { MapPicker } from "./MapPicker.tsx";
import { Survey } from "./Survey.tsx";
import { mapOnScreen } from "./strokes.ts";
import { BUILDING, FOGGING, type Implement, implementInHand, startDigging } from "./toolbox.ts";

function Rack({ label, implements: all }: { label: string; implements: readonly Implement[] }): VNode {
  const held = implementInHand.value;
  const take = (it: Implement): void => {
    pickUp(it === held ? null : it.tool);
    if (it !== held && !it.Options) makeRoom();
  };
  return (
    <>
      <fieldset class="lair-rack" aria-label={label}>
        {all.map((it) => (
          <button key={it.name} type="button" title={it.help} aria-pressed={it === held} onClick={() => take(it)}>
            <Icon name={it.icon} />
            {it.name}
          </button>
        ))}
      </fieldset>
      {held?.Options && all.includes(held) && (
        <div class="card stack">
          <held.Options />
        </div>
      )}
    </>
  );
}

const AMBIENTS = optionsOf(["dark", "dim", "bright"] as const);

function Fog({ map }: { map: LairMap }): VNode {
  const { id: scene, width, height } = map;
  const areas = [{ from: { x: 0, y: 0 }, to: { x: width - 1, y: height - 1 } }];
  return (
    <>
      <h3>Light and fog</h3>
      <div class="row lair-spread">
        <Choice
          label="Light"
          options={AMBIENTS}
          value={map.ambient}
          onChange={(ambient) => send({ type: "setMap", scene, ambient })}
        />
        <Toggle label="Fog" value={map.fog} onChange={(fog) => send({ type: "setMap", scene, fog })} />
      </div>
      {map.fog && board.value && <Rack label="Fog brushes" implements={FOGGING} />}
      {map.fog && (!board.value || FOGGING.includes(implementInHand.value as Implement)) && (
        <div class="row">
          <Act class="small" intent={{ type: "brushFog", scene, areas, reveal: true }}>
            Reveal it all
          </Act>
          <Act class="small" intent={{ type: "brushFog", scene, areas, reveal: false }}>
            Hide it all
          </Act>
        </div>
      )}
    </>
  );
}

function Extent({ map }: { map: LairMap }): VNode {
  const { id: scene, width, height } = map;
  const grown = (size: number): number => (size === MAX_MAP_CELLS ? size + 1 : Math.min(MAX_MAP_CELLS, size + CHUNK));
  return (
    <Fold
      summary={
        <summary class="muted">
          Style and size: {width} × {height} cells
        </summary>
      }
    >
      <div class="row wrap lair-extent">
        <Select
          label="Walls"
          options={WALL_STYLES.map((it) => [it, it === "none" ? "Undrawn walls" : `${inWords(it)} walls`] as const)}
          value={map.wallStyle}
          onChange={(wallStyle) => send({ type: "setMap", scene, wallStyle })}
        />
        <Act class="small" intent={{ type: "setMap", scene, width: grown(width) }}>
          Widen to the right
        </Act>
        <Act class="small" intent={{ type: "setMap", scene, height: grown(height) }}>
          Extend downward
        </Act>
      </div>
    </Fold>
  );
}

function FoldedSurvey({ map }: { map: LairMap }): VNode {
  return (
    <Fold summary={<summary class="muted">Doors and walls as a list</summary>}>
      <Survey map={map} />
    </Fold>
  );
}

export function LairDrawer(): VNode {
  const map = mapOnScreen();
  if (desk.value.through) return <EyesChoice />;
  if (!map) {
    return (
      <>
        <p class="muted">This scene has no map yet. Dig one by hand, bring your own, or take one that is ready.</p>
        <Act class="primary" intent={{ type: "blankMap", scene: scene.value ?? undefined }} onDone={startDigging}>
          Dig a lair here
        </Act>
        <ImportButton />
        <MapPicker scene={scene.value ?? undefined} />
        <EyesChoice />
      </>
    );
  }
  return (
    <>
      {board.value ? <Rack label="Building tools" implements={BUILDING} /> : <Survey map={map} />}
      <Fog map={map} />
      {/* The palette of props needs their room. */}
      {implementInHand.value?.name !== "Prop" && (
        <>
          <EyesChoice />
          {board.value && <FoldedSurvey map={map} />}
          <Extent map={map} />
        </>
      )}
    </>
  );
}
