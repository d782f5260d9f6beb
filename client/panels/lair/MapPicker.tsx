import { nanoid } from "nanoid";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { SceneId } from "../../../shared/engine/values.ts";
import { LAIR_KINDS, LAIR_SIZES, type Recipe, recipe } from "../../../shared/map/generator/generate.ts";
import { READY_MAP_NAMES, READY_MAPS } from "../../../shared/map/lairs/index.ts";
import type { Blueprint } from "../../../shared/map/model.ts";
import { blueprintFrom, type MapSource } from "../../../shared/rules/pack/lay-map.ts";
import { LiveText } from "../forms/inputs.tsx";
import { optionsOf } from "../forms/options.ts";
import { Act } from "../kit/Act.tsx";
import { Choice, Toggle } from "../kit/fields.tsx";
import { Icon } from "../kit/Icon.tsx";
import { thumbnailOf } from "./thumbnail.ts";

interface Props {
  /** For a new scene. If it is empty, the map's own name is used. */
  readonly name?: string;
  /** The scene whose map to replace, in place of making a new one. */
  readonly scene?: SceneId;
  onDone?(): void;
}

type Laying = Props & { readonly pack: boolean };

/** Long enough that a player cannot find it by trying seeds against the rooms that they have seen. */
const freshSeed = (): string => nanoid(14).toLowerCase();

export function usePlan(source: MapSource): { map: Blueprint; url: string } {
  return useMemo(() => {
    const map = blueprintFrom(source);
    return { map, url: thumbnailOf(map) };
  }, [JSON.stringify(source)]);
}

function Ready({ source, caption, onDone, ...laying }: Laying & { source: MapSource; caption: string }): VNode {
  const { map, url } = usePlan(source);
  return (
    <Act
      class="lair-map"
      label={`${caption}: ${map.name}`}
      intent={{ type: "layMap", source, ...laying }}
      onDone={onDone}
    >
      <img src={url} alt="" />
      {caption}
    </Act>
  );
}

function Generator({ onDone, ...laying }: Laying): VNode {
  const [typed, setTyped] = useState<Recipe>(() => ({ kind: "crypt", size: "medium", seed: freshSeed() }));
  const set = (fields: Partial<Recipe>): void => setTyped({ ...typed, ...fields });
  const source = { from: "generated", ...typed, seed: recipe.shape.seed.safeParse(typed.seed).data ?? "" } as const;
  const { map, url } = usePlan(source);
  return (
    <div class="lair-generator">
      <img src={url} alt={`A plan of ${map.name}`} />
      <div class="stack">
        <Choice
          label="Kind of lair"
          value={typed.kind}
          options={optionsOf(LAIR_KINDS)}
          onChange={(kind) => set({ kind })}
        />
        <Choice label="Size" value={typed.size} options={optionsOf(LAIR_SIZES)} onChange={(size) => set({ size })} />
        <div class="row lair-seed">
          <LiveText label="Seed" max={40} value={typed.seed} onInput={(seed) => set({ seed })} />
          <button type="button" onClick={() => set({ seed: freshSeed() })}>
            <Icon name="gi:rolling-dices" /> Another
          </button>
        </div>
        <Act class="primary" intent={{ type: "layMap", source, ...laying }} onDone={onDone}>
          Dig {map.name}
        </Act>
      </div>
    </div>
  );
}

export function MapPicker(props: Props): VNode {
  const [pack, setPack] = useState(false);
  return (
    <div class="stack">
      <div class="row wrap">
        <h3 class="grow">Ready maps</h3>
        <Toggle label="With its creatures" value={pack} onChange={setPack} />
      </div>
      <div class="lair-maps">
        {READY_MAP_NAMES.map((map) => (
          <Ready key={map} source={{ from: "ready", map }} caption={READY_MAPS[map].caption} {...props} pack={pack} />
        ))}
      </div>
      <h3>Generate a lair</h3>
      <Generator {...props} pack={pack} />
    </div>
  );
}
