import type { VNode } from "preact";
import type { SceneId } from "../../../shared/engine/values.ts";
import { nextHolders, pageOf } from "../../../shared/rules/pages/page.ts";
import { piecesOn } from "../../../shared/rules/pages/pieces.ts";
import { MAX_CUE, type Way } from "../../../shared/rules/pages/records.ts";
import type { Handout } from "../../../shared/rules/scenes/records.ts";
import { scenesInOrder } from "../../../shared/rules/scenes/scenes.ts";
import { send, view } from "../../net/state.ts";
import { holdersOf } from "../../words/scenes.ts";
import { Act } from "../kit/Act.tsx";
import { TextField } from "../kit/fields.tsx";
import { Icon } from "../kit/Icon.tsx";
import { read } from "../scenes/Handouts.tsx";
import { watchArrival } from "../scenes/Offstage.tsx";
import { typeHandout } from "../scenes/state.ts";
import { Adder, Part, type PartProps, Remove } from "./parts.tsx";
import { lookAt } from "./state.ts";

function HandOut({ of, scene }: { of: Handout; scene: SceneId }): VNode {
  const to = nextHolders(view.value, scene, of);
  const verb = !to.open ? "Hand out here" : of.seats.length > 0 ? "To all" : "Hand out";
  return (
    <Act class="small page-do" label={`${verb} ${of.title}`} intent={{ type: "shareHandout", handout: of.id, ...to }}>
      {verb}
    </Act>
  );
}

export function LinkedHandouts({ scene, isWriting }: PartProps): VNode | null {
  const linked = pageOf(view.value, scene).handouts.flatMap((id) => view.value.handouts[id] ?? []);
  if (linked.length === 0 && !isWriting) return null;
  const ids = linked.map(({ id }) => id);
  const others = Object.values(view.value.handouts).filter(({ id }) => !ids.includes(id));
  return (
    <Part title="Handouts">
      {linked.map((it) => (
        <div key={it.id} class="row">
          <button type="button" class="quiet grow page-link" onClick={() => read(it.id)}>
            <b>
              <Icon name="gi:scroll-unfurled" /> {it.title}
            </b>
            {(it.open || it.seats.length > 0) && <small class="page-done">✓ {holdersOf(view.value, it)}</small>}
          </button>
          {isWriting && (
            <Remove what={it.title} intent={{ type: "writePage", scene, handouts: ids.filter((id) => id !== it.id) }} />
          )}
          {!isWriting && !it.open && <HandOut of={it} scene={scene} />}
        </div>
      ))}
      {isWriting && (
        <div class="page-adders">
          <button type="button" class="small" onClick={() => typeHandout(null, scene)}>
            Type a handout
          </button>
          <Adder
            label="Link a handout"
            options={others.map(({ id, title }) => [id, title] as const)}
            onPick={(id) => send({ type: "writePage", scene, handouts: [...ids, id] })}
          />
        </div>
      )}
    </Part>
  );
}

const nameOf = (scene: SceneId): string => view.value.scenes[scene]?.name ?? "";

const isPlayed = (scene: SceneId): boolean => piecesOn(view.value.passages, scene).some(({ read }) => read);

export function NextScenes({ scene, isWriting }: PartProps): VNode | null {
  const next = pageOf(view.value, scene).next.filter((it) => it.scene in view.value.scenes);
  if (next.length === 0 && !isWriting) return null;
  // Leaving would hold the fight open behind the party, and what hangs on its end would never happen.
  const isFighting = scene in view.value.turns;
  const leading = (ways: Way[]) => ({ type: "writePage", scene, next: ways }) as const;
  const others = scenesInOrder(view.value).filter(({ id }) => id !== scene && !next.some((it) => it.scene === id));
  return (
    <Part title="Next scenes" short="Next">
      {next.map((way, index) => {
        const name = nameOf(way.scene);
        return isWriting ? (
          <div key={way.scene} class="page-form">
            <TextField
              label={`${name}, when`}
              max={MAX_CUE}
              value={way.when}
              onChange={(when) => send(leading(next.with(index, { ...way, when })))}
            />
            <span class="page-tools">
              <Remove what={name} intent={leading(next.toSpliced(index, 1))} />
            </span>
          </div>
        ) : (
          <div key={way.scene} class="row">
            <button
              type="button"
              class="quiet grow page-link"
              title="Look at it alone"
              onClick={() => lookAt(way.scene)}
            >
              <b>{name}</b>
              <small>{way.when}</small>
              {isPlayed(way.scene) && <small class="page-done">✓ Played</small>}
            </button>
            {!isFighting && (
              <Act
                class="small page-do"
                label={`Go to ${name} with everyone`}
                intent={{ type: "sendToScene", scene: way.scene, cut: true }}
                onDone={watchArrival}
              >
                Go
              </Act>
            )}
          </div>
        );
      })}
      {isFighting && !isWriting && <small class="muted">End the fight to go on.</small>}
      {isWriting && (
        <Adder
          label="Lead to a scene"
          options={others.map(({ id, name }) => [id, name] as const)}
          onPick={(id) => send(leading([...next, { scene: id, when: "" }]))}
        />
      )}
    </Part>
  );
}
