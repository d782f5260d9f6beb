import type { VNode } from "preact";
import { hauntingOf } from "../../../shared/rules/hauntings/offers.ts";
import type { Haunting } from "../../../shared/rules/hauntings/records.ts";
import { scene, view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { shutDrawer } from "../kit/slots.tsx";
import { startPreview } from "./state.ts";
import "./hauntings.css";

export function TryOrStart({ haunting }: { haunting: Haunting }): VNode {
  const { id, name } = haunting;
  return (
    <>
      <button type="button" class="small" aria-label={`Preview ${name}`} onClick={() => startPreview(haunting, id)}>
        Preview
      </button>
      <Act
        class="small haunt-next"
        label={`Start ${name}`}
        intent={{ type: "startHaunting", haunting: id, scene: scene.value }}
        onDone={shutDrawer}
      >
        Start
      </Act>
    </>
  );
}

export function Offer(): VNode | null {
  const [id] = view.value.hauntingOffers.the?.offered ?? [];
  const haunting = id && hauntingOf(view.value, id);
  if (!haunting) return null;
  return (
    <section class="panel stack haunt-offer" aria-label={`A haunting: ${haunting.name}`}>
      <p>
        <b>The omen brings a haunting: {haunting.name}.</b> It waits until you choose.
      </p>
      <p class="muted">{haunting.beats[0]?.text}</p>
      <div class="row">
        <span class="grow" />
        <Act class="quiet small" intent={{ type: "declineHaunting", haunting: haunting.id }}>
          Not this time
        </Act>
        <TryOrStart haunting={haunting} />
      </div>
    </section>
  );
}
