import type { VNode } from "preact";
import { captivesOf } from "../../../shared/rules/cult/sacrifice.ts";
import { isElecting } from "../../../shared/rules/cult/titles.ts";
import { livingMembers, roster } from "../../../shared/rules/necromancer/roster.ts";
import { isGm, scene, send, view } from "../../net/state.ts";
import { Line, Part } from "../forms/Part.tsx";
import { Act } from "../kit/Act.tsx";
import { Select } from "../kit/fields.tsx";
import { Icon, Portrait } from "../kit/Icon.tsx";
import { Slot } from "../kit/slots.tsx";
import { Face, Titles } from "../necromancer/Face.tsx";
import { openSheet } from "../necromancer/state.ts";
import { SacrificeButton } from "./Altar.tsx";
import { QUESTIONS } from "./Charter.tsx";
import { Ghouls } from "./Ghouls.tsx";
import { Hunger } from "./Hunger.tsx";
import { openFounding } from "./state.ts";
import { Ballot } from "./Vote.tsx";

function Captives(): VNode {
  const captives = captivesOf(view.value);
  const add = isGm.value && scene.value && (
    <Act class="quiet small" intent={{ type: "addCaptive", scene: scene.value }}>
      + Captive
    </Act>
  );
  return (
    <Part title="Captives" tools={add}>
      {captives.length === 0 && <p class="muted">None in sight. Hunt for one, or subdue someone and bind them.</p>}
      {captives.map((captive) => (
        <div key={captive.id} class="row">
          <Portrait of={captive} size={32} />
          <span class="grow">{captive.name}</span>
          <SacrificeButton creature={captive.id} />
        </div>
      ))}
    </Part>
  );
}

function Appointments(): VNode {
  const members = livingMembers(view.value).map(({ id, name }) => [id, name] as const);
  const titles = [
    ["pontiff", "Pontiff", view.value.cult.the.pontiff, "Put to a vote"],
    ["childe", "Favoured Childe", view.value.warren.the.childe, "Nobody"],
  ] as const;
  return (
    <details class="cult-appointments">
      <summary class="muted">Give a title</summary>
      {titles.map(([title, label, holder, empty]) => (
        <Line key={title} label={label}>
          <Select
            label={label}
            value={holder}
            options={[[null, empty], ...members]}
            onChange={(member) => send({ type: "grantTitle", title, member })}
          />
        </Line>
      ))}
    </details>
  );
}

function Members(): VNode {
  return (
    <Part title="Members">
      {roster(view.value).map((member) => (
        <button key={member.id} type="button" class="quiet cult-member" onClick={() => openSheet(member.id)}>
          <Face of={member} size={32} />
          {member.name}
          <Titles of={member} />
        </button>
      ))}
      {view.value.cult.the.followers.map(({ name, role }, index) => (
        <p key={index}>
          {name} <span class="muted">{role}</span>
        </p>
      ))}
      {isGm.value && <Appointments />}
    </Part>
  );
}

function Lore({ title, about }: { title: string; about: keyof typeof QUESTIONS }): VNode {
  const { founded, [about]: answers } = view.value.cult.the;
  return (
    <details class="form-part cult-lore" open={!founded}>
      <summary>{title}</summary>
      <dl>
        {QUESTIONS[about].map((question, index) => (
          <div key={question}>
            <dt class="muted">{question}</dt>
            <dd>{answers[index] || "—"}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

export function CultTab(): VNode {
  const { founded, name, locus, lair } = view.value.cult.the;
  return (
    <>
      <header class="row">
        <div class="grow">
          <h2>{name || "The cult"}</h2>
          <p class="muted">{[lair, locus].filter(Boolean).join(", ") || "It has yet to be founded."}</p>
        </div>
        {isGm.value && founded && (
          <button
            type="button"
            class="quiet small"
            aria-label="Edit the cult's story"
            title="Edit the cult's story"
            onClick={openFounding}
          >
            <Icon name="gi:quill" />
          </button>
        )}
      </header>
      {isGm.value && !founded && (
        <button type="button" class="primary" onClick={openFounding}>
          Open the founding
        </button>
      )}
      {founded && <Hunger />}
      {isElecting(view.value) && livingMembers(view.value).length > 0 && (
        <Part title="The vote for Pontiff">
          <Ballot />
        </Part>
      )}
      {founded && <Captives />}
      <Slot name="hunting" />
      <Members />
      <Ghouls />
      <Slot name="cult" />
      <Lore title="The Locus" about="locusAnswers" />
      <Lore title="The Lair" about="lairAnswers" />
    </>
  );
}
