import type { VNode } from "preact";
import { isInPlay } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import type { Scene } from "../../../shared/rules/scenes/records.ts";
import { scenesInOrder } from "../../../shared/rules/scenes/scenes.ts";
import { everyoneOf, partyOf } from "../../../shared/rules/scenes/travel.ts";
import { send, view } from "../../net/state.ts";
import { PutBack } from "../adventures/Buttons.tsx";
import { Act } from "../kit/Act.tsx";
import { TextField } from "../kit/fields.tsx";
import { openSection } from "../kit/slots.tsx";
import { choosePicture, exportMap } from "../pictures/uploads.ts";
import { BackdropPicker } from "./BackdropPicker.tsx";
import { LoopControl } from "./Loop.tsx";
import { BringEveryone, followSpotlight } from "./Offstage.tsx";

/** The players' characters, then the other Necromancers and the captives. */
export function travellers(): Creature[] {
  const others = Object.values(view.value.creatures).filter(
    (it) => (it.kind === "necromancer" || it.bound) && isInPlay(it),
  );
  return [...new Set([...partyOf(view.value), ...others])];
}

export function Directions({ of }: { of: Scene }): VNode {
  const { id, name, backdrop } = of;
  const isLive = view.value.spotlight.the.scene === id;
  const absent = travellers().filter((it) => it.scene !== id);
  const isGathered = everyoneOf(view.value).every((it) => it.scene === id);
  const all = scenesInOrder(view.value);
  const place = all.findIndex((it) => it.id === id);
  const hasMap = view.value.maps[id] !== undefined;
  return (
    <div class="stack scenes-directions">
      {(!isGathered || !isLive) && (
        <div class="row">
          {!isGathered && <BringEveryone to={id} />}
          {!isLive && (
            <Act
              class="grow"
              label="Make it live for the spectators, and move nobody"
              intent={{ type: "cutToScene", scene: id }}
              onDone={followSpotlight}
            >
              Make it live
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
      <div class="row">
        <button type="button" class="small grow" onClick={() => openSection("page")}>
          Its page
        </button>
        {place > 0 && (
          <Act class="small" label={`Move ${name} earlier`} intent={{ type: "moveScene", scene: id, to: place - 1 }}>
            ↑
          </Act>
        )}
        {place < all.length - 1 && (
          <Act class="small" label={`Move ${name} later`} intent={{ type: "moveScene", scene: id, to: place + 1 }}>
            ↓
          </Act>
        )}
      </div>
      <LoopControl of={of} />
      <details>
        <summary class="muted">{hasMap ? "Rename, export" : "Rename, backdrop"}, put back, delete</summary>
        <div class="stack">
          <PutBack scene={id} />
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
      {isLive && view.value.ruleset.the.will.enabled && (
        <Act class="small" intent={{ type: "endScene", scene: id }}>
          End the scene, and its Will
        </Act>
      )}
    </div>
  );
}
