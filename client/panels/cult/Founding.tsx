import type { VNode } from "preact";
import { SETTINGS } from "../../../shared/content/settings.ts";
import type { SceneId } from "../../../shared/engine/values.ts";
import { livingCharacterOf } from "../../../shared/rules/necromancer/join.ts";
import { livingMembers } from "../../../shared/rules/necromancer/roster.ts";
import { ownerOf, playerSeats } from "../../../shared/rules/table/control.ts";
import { desk, isGm, scene, send, view, whyNot } from "../../net/state.ts";
import { listed } from "../../words/line.ts";
import { Steps } from "../forms/Steps.tsx";
import { Act } from "../kit/Act.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { openTab } from "../kit/slots.tsx";
import { usePlan } from "../lair/MapPicker.tsx";
import { Face } from "../necromancer/Face.tsx";
import { startMaking } from "../necromancer/state.ts";
import { LengthPicker } from "../ruleset/LengthPicker.tsx";
import { linkFor } from "../table/Invite.tsx";
import { LinkCard } from "../table/LinkCard.tsx";
import { Followers, LairPage, LocusPage, SettingPage } from "./Charter.tsx";
import { AFTER_STORY, foundingStep, turnFoundingTo as turnTo } from "./state.ts";
import { Ballot } from "./Vote.tsx";

function ReadyLair({ map, here }: { map: (typeof SETTINGS)[number]["map"]; here: SceneId }): VNode | null {
  const source = { from: "ready", map } as const;
  const { url, map: plan } = usePlan(source);
  return (
    <div class="row cult-plan">
      <img src={url} alt={`A plan of ${plan.name}`} />
      {view.value.maps[here] ? (
        <p role="status">A map is on the table. Change it under Map, Build.</p>
      ) : (
        <Act intent={{ type: "layMap", source, scene: here }}>Lay this Lair's map on the table</Act>
      )}
    </div>
  );
}

function LengthPage(): VNode {
  return (
    <>
      <p class="muted">
        How long a campaign? The first two Thresholds are the ways to win, and the other three are the cult's dooms. You
        can change them later.
      </p>
      <LengthPicker />
    </>
  );
}

function MembersPage(): VNode {
  const seats = playerSeats(view.value);
  const making = seats.filter(({ id }) => !livingCharacterOf(view.value, id)).map(({ name }) => name);
  return (
    <>
      <LinkCard name="the players' link" holder="invite" url={linkFor("invite")}>
        <p>
          <b>Send the players this link.</b>{" "}
          <span class="muted">
            Each makes a Necromancer on their own screen, then chooses an Ally and a secret Rival.
            {desk.value.invites?.reach === "computer" && " So far it works only on this computer: Invite says why."}
          </span>
        </p>
      </LinkCard>
      <div class="cult-members">
        {livingMembers(view.value).map((member) => (
          <div key={member.id} class="card">
            <Face of={member} />
            {member.name}
            <small>{ownerOf(view.value, member.id)?.name ?? "NPC"}</small>
          </div>
        ))}
        <button type="button" onClick={startMaking}>
          + NPC Necromancer
        </button>
      </div>
      {making.length > 0 && <p class="muted">Still choosing: {listed(making)}.</p>}
      <h3>Other members</h3>
      <Followers />
    </>
  );
}

function GhoulsPage(): VNode {
  const obstacle = whyNot({ type: "foundCult" });
  const map = SETTINGS.find(({ charter }) => charter.locus === view.value.cult.the.locus)?.map;
  return (
    <>
      <h3>The Pontiff</h3>
      <Ballot />
      <h3>The Ghouls</h3>
      <p>
        One will come for each Necromancer, and 1d6 more. A Monarch leads them, 1d3 others can talk, and all of them
        will be hungry in {view.value.ruleset.the.cult.hungerDays} days.
      </p>
      {obstacle && <p class="error">{obstacle}</p>}
      {map && scene.value && <ReadyLair map={map} here={scene.value} />}
    </>
  );
}

export function Founding(): VNode | null {
  const step = foundingStep.value;
  if (step === null || !isGm.value) return null;
  const { founded } = view.value.cult.the;
  const pages: [string, VNode][] = [
    ["Setting", <SettingPage key="setting" onReady={() => turnTo(AFTER_STORY)} onOwn={() => turnTo(1)} />],
    ["Locus", <LocusPage key="locus" />],
    ["Lair", <LairPage key="lair" />],
    ["Length", <LengthPage key="length" />],
    ["Members", <MembersPage key="members" />],
    ["Ghouls", <GhoulsPage key="ghouls" />],
  ];
  const shown = founded ? pages.slice(1, -1) : pages;
  // The dialog shuts first, or it would cover the dice.
  const begin = async (): Promise<void> => {
    turnTo(null);
    // With players present this is the first evening, and its recap should tell of the founding.
    const hasCompany = playerSeats(view.value).some(({ id }) => desk.value.online.includes(id));
    if (hasCompany && view.value.gameSession.the.number === 0) await send({ type: "startSession" });
    if (await send({ type: "foundCult" })) openTab.value = "cult";
  };
  const finish = founded ? (
    <button type="button" class="primary" onClick={() => turnTo(null)}>
      Done
    </button>
  ) : (
    <button type="button" class="primary" disabled={whyNot({ type: "foundCult" }) !== null} onClick={begin}>
      Roll for the Ghouls
    </button>
  );
  return (
    <Dialog title={founded ? "The cult's story" : "Found the cult"} width={760} onClose={() => turnTo(null)}>
      <Steps names={shown.map(([name]) => name)} step={step} onStep={turnTo} finish={finish}>
        {shown[step]?.[1]}
      </Steps>
    </Dialog>
  );
}
