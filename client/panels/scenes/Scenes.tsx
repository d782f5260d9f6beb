import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SceneId } from "../../../shared/engine/values.ts";
import { isInPlay } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import type { Scene } from "../../../shared/rules/scenes/records.ts";
import { scenesInOrder } from "../../../shared/rules/scenes/scenes.ts";
import { everyoneOf, partyOf } from "../../../shared/rules/scenes/travel.ts";
import { isGm, lookingAt, scene, send, view } from "../../net/state.ts";
import { listed } from "../../words/line.ts";
import { Act } from "../kit/Act.tsx";
import { TextField } from "../kit/fields.tsx";
import { Icon, Portrait } from "../kit/Icon.tsx";
import { heldTool } from "../kit/pointer.ts";
import { openDrawer } from "../kit/slots.tsx";
import { BackdropPicker } from "./BackdropPicker.tsx";
import { backdropUrl } from "./backdrops/index.ts";
import { Handouts } from "./Handouts.tsx";
import { LoopControl } from "./Loop.tsx";
import { NewScene } from "./NewScene.tsx";
import { choosePicture, exportMap } from "./uploads.ts";

function followSpotlight(): void {
  lookingAt.value = null;
}

/** The players' characters, then the other Necromancers and the captives. */
function travellers(): Creature[] {
  const others = Object.values(view.value.creatures).filter(
    (it) => (it.kind === "necromancer" || it.bound) && isInPlay(it),
  );
  return [...new Set([...partyOf(view.value), ...others])];
}

const BringEveryone = ({ to }: { to: SceneId }): VNode => (
  <Act class="primary" intent={{ type: "sendToScene", scene: to, cut: true }} onDone={followSpotlight}>
    Bring everyone
  </Act>
);

function Directions({ of }: { of: Scene }): VNode {
  const { id, name, backdrop } = of;
  const isLive = view.value.spotlight.the.scene === id;
  const absent = travellers().filter((it) => it.scene !== id);
  const isGathered = everyoneOf(view.value).every((it) => it.scene === id);
  const hasMap = view.value.maps[id] !== undefined;
  return (
    <div class="stack scenes-directions">
      {(!isGathered || !isLive) && (
        <div class="row">
          {!isGathered && <BringEveryone to={id} />}
          {!isLive && (
            <Act class="grow" intent={{ type: "cutToScene", scene: id }} onDone={followSpotlight}>
              Cut to it
            </Act>
          )}
        </div>
      )}
      {absent.length > 0 && (
        <div class="row wrap">
          <span class="muted">Send only</span>
          {absent.map((creature) => (
            <Act
              key={creature.id}
              class="small"
              label={`Send ${creature.name} here`}
              intent={{ type: "sendToScene", scene: id, creatures: [creature.id] }}
            >
              {creature.name}
            </Act>
          ))}
        </div>
      )}
      <LoopControl of={of} />
      <details>
        <summary class="muted">{hasMap ? "Rename, export" : "Rename, backdrop"}, delete</summary>
        <div class="stack">
          <TextField
            label="Scene's name"
            value={name}
            max={60}
            onChange={(to) => send({ type: "editScene", scene: id, name: to })}
          />
          {!hasMap && (
            <BackdropPicker value={backdrop} onPick={(to) => send({ type: "editScene", scene: id, backdrop: to })}>
              <button type="button" class="scenes-add" onClick={() => choosePicture({ use: "backdrop", scene: id })}>
                Your own…
              </button>
            </BackdropPicker>
          )}
          <div class="row wrap">
            {hasMap && (
              <button type="button" class="small" onClick={() => exportMap(of)}>
                Export as Universal VTT
              </button>
            )}
            <Act class="small danger" intent={{ type: "deleteScene", scene: id }}>
              Delete the scene
            </Act>
          </div>
        </div>
      </details>
      {isLive && (
        <Act class="small" intent={{ type: "endScene", scene: id }}>
          End the scene
        </Act>
      )}
    </div>
  );
}

function Card({ of }: { of: Scene }): VNode {
  const { maps, turns, spotlight } = view.value;
  const [map, turn] = [maps[of.id], turns[of.id]];
  const isLive = spotlight.the.scene === of.id;
  const present = travellers().filter((it) => it.scene === of.id);
  const facts = [map ? `${map.width}×${map.height} map` : "Stage", turn && `a fight ${isLive ? "is on" : "waits"}`];
  const look = (): void => {
    lookingAt.value = isLive ? null : of.id;
  };
  return (
    <li class="scenes-card" data-open={scene.value === of.id || undefined}>
      <button type="button" aria-expanded={scene.value === of.id} onClick={look}>
        {map ? <Icon name="gi:treasure-map" /> : <img src={backdropUrl(of.backdrop)} alt="" decoding="async" />}
        <span class="grow">
          <b>{of.name}</b>
          <small class="muted">{facts.filter(Boolean).join(" · ")}</small>
          {present.length > 0 && (
            <span class="scenes-present" role="img" aria-label={listed(present.map(({ name }) => name))}>
              {present.map((creature) => (
                <Portrait key={creature.id} of={creature} size={22} />
              ))}
            </span>
          )}
        </span>
        {isLive && <span class="scenes-live">Live</span>}
      </button>
      {scene.value === of.id && <Directions of={of} />}
    </li>
  );
}

export function Scenes(): VNode {
  const [isMaking, setMaking] = useState(false);
  return (
    <>
      <ul class="stack">
        {scenesInOrder(view.value).map((it) => (
          <Card key={it.id} of={it} />
        ))}
      </ul>
      <button type="button" class="scenes-add" onClick={() => setMaking(true)}>
        + New scene
      </button>
      <h3>Handouts</h3>
      <Handouts />
      {isMaking && <NewScene onClose={() => setMaking(false)} />}
    </>
  );
}

/** Tells the GM, under the title, that the scene on screen is not the live one. */
export function Offstage(): VNode | null {
  if (!isGm.value || scene.value === view.value.spotlight.the.scene) return null;
  const present = partyOf(view.value).filter((it) => it.scene === scene.value);
  return (
    <p class="row wrap scenes-offstage">
      <Icon name="gi:sight-disabled" />
      {present.length > 0 ? "Not live" : "Only you see this"}
      <button type="button" class="small" onClick={followSpotlight}>
        Back to live
      </button>
    </p>
  );
}

/** The next step after dropping a map on the table, with no drawer to find. */
export function Ready(): VNode | null {
  const here = scene.value;
  if (!isGm.value || !here || here === view.value.spotlight.the.scene) return null;
  if (openDrawer.value || heldTool.value || partyOf(view.value).some((it) => it.scene === here)) return null;
  return (
    <section class="panel row wrap" aria-label="An unseen scene">
      <p class="grow">The players cannot see this scene yet.</p>
      <BringEveryone to={here} />
    </section>
  );
}
