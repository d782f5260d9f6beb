import type { VNode } from "preact";
import type { Scene } from "../../../shared/rules/scenes/records.ts";
import { scenesInOrder } from "../../../shared/rules/scenes/scenes.ts";
import { lookingAt, view } from "../../net/state.ts";
import { listed } from "../../words/line.ts";
import { AdventureButtons } from "../adventures/Buttons.tsx";
import { Portrait } from "../kit/Icon.tsx";
import { ImportButton } from "../pictures/ImportButton.tsx";
import { backdropUrl } from "./backdrops/index.ts";
import { Directions, travellers } from "./Directions.tsx";
import { Handouts } from "./Handouts.tsx";
import { Plan } from "./Plan.tsx";
import { openNewScene } from "./state.ts";

function Card({ of }: { of: Scene }): VNode {
  const { maps, turns, spotlight } = view.value;
  const [map, turn] = [maps[of.id], turns[of.id]];
  const title = view.value.pages[of.id]?.title;
  const isLive = spotlight.the.scene === of.id;
  const present = travellers().filter((it) => it.scene === of.id);
  const facts = [map ? `${map.width}×${map.height} map` : "Stage", turn && `a fight ${isLive ? "is on" : "waits"}`];
  const asked = lookingAt.value && view.value.scenes[lookingAt.value];
  const isOpen = (asked?.id ?? spotlight.the.scene) === of.id;
  const look = (): void => {
    lookingAt.value = isLive ? null : of.id;
  };
  return (
    <li class="scenes-card" data-open={isOpen || undefined}>
      <button type="button" aria-expanded={isOpen} onClick={look}>
        {map ? <Plan of={map} /> : <img src={backdropUrl(of.backdrop)} alt="" decoding="async" />}
        <span class="grow">
          <b>{of.name}</b>
          {title && <small>{title}</small>}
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
      {isOpen && <Directions of={of} />}
    </li>
  );
}

export function Scenes(): VNode {
  return (
    <>
      <ul class="stack">
        {scenesInOrder(view.value).map((it) => (
          <Card key={it.id} of={it} />
        ))}
      </ul>
      <button type="button" class="scenes-add" onClick={openNewScene}>
        + New scene
      </button>
      <ImportButton />
      <AdventureButtons />
      <h3>Handouts</h3>
      <Handouts />
    </>
  );
}
