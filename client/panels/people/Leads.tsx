import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { huntFor } from "../../../shared/rules/hunts/hunt.ts";
import { openLeads } from "../../../shared/rules/hunts/leads.ts";
import type { Lead } from "../../../shared/rules/hunts/records.ts";
import { livingNecromancers } from "../../../shared/rules/necromancer/roster.ts";
import { SITES, type Site } from "../../../shared/rules/people/lore.ts";
import type { Person } from "../../../shared/rules/people/records.ts";
import { isGm, lookingAt, send, view } from "../../net/state.ts";
import { missedInWords, SITE_NAMES } from "../../words/people.ts";
import { Part } from "../forms/Part.tsx";
import { Act } from "../kit/Act.tsx";
import { Choice, Select, TextField } from "../kit/fields.tsx";
import { Icon } from "../kit/Icon.tsx";
import { openSection, shutDrawer } from "../kit/slots.tsx";
import { PersonFace, PersonFields, Standing } from "./Person.tsx";
import { weekRead } from "./state.ts";

const quarryOf = ({ person }: Lead): Person => view.value.people[person] as Person;

function LeadCard({ lead, tools, children }: { lead: Lead; tools?: VNode; children?: ComponentChildren }): VNode {
  const quarry = quarryOf(lead);
  return (
    <article class="card stack people-lead" data-hidden={!lead.shown || undefined} aria-label={quarry.name}>
      <div class="row">
        <PersonFace of={quarry} size={46} />
        <span class="grow people-name">
          <b>{quarry.name}</b>
          <Standing of={quarry} />
        </span>
        {tools}
      </div>
      <p>
        <b>{lead.place}.</b> {lead.habit}
      </p>
      <p class="people-risk">
        <b>Risk</b> {lead.risk}
      </p>
      {quarry.missedBy && <p class="people-missed">{missedInWords(quarry.missedBy)}</p>}
      {children}
    </article>
  );
}

function LeadFields({ lead }: { lead: Lead }): VNode {
  const edit = (fields: Partial<Pick<Lead, "site" | "place" | "habit" | "risk">>): Promise<boolean> =>
    send({ type: "editLead", lead: lead.id, ...fields });
  return (
    <>
      <PersonFields of={quarryOf(lead)} />
      <TextField label="Place" max={60} value={lead.place} onChange={(place) => edit({ place })} />
      <Choice<Site>
        label="Its map"
        value={lead.site}
        options={SITES.map((it) => [it, SITE_NAMES[it]])}
        onChange={(site) => edit({ site })}
      />
      <TextField label="Habit" rows={2} max={200} value={lead.habit} onChange={(habit) => edit({ habit })} />
      <TextField label="Risk" rows={2} max={200} value={lead.risk} onChange={(risk) => edit({ risk })} />
    </>
  );
}

function GmLead({ lead, hunter }: { lead: Lead; hunter: CreatureId | null }): VNode {
  const [isEditing, setEditing] = useState(false);
  const { id, shown, site, person } = lead;
  const look = (): void => {
    lookingAt.value = huntFor(view.value, person)?.scene ?? null;
    shutDrawer();
  };
  const tools = (
    <span class="people-tools">
      <button
        type="button"
        class="quiet small"
        title="Edit"
        aria-label="Edit"
        aria-expanded={isEditing}
        onClick={() => setEditing(!isEditing)}
      >
        <Icon name="gi:pencil" />
      </button>
      <Act class="quiet small" label="Draw another" intent={{ type: "drawLead", instead: id }}>
        <Icon name="gi:rolling-dices" />
      </Act>
      <Act class="quiet small" label="Throw away" intent={{ type: "discardLead", lead: id }}>
        ✕
      </Act>
    </span>
  );
  return (
    <LeadCard lead={lead} tools={tools}>
      <div class="row wrap">
        <Act class="primary small" intent={{ type: "openHunt", lead: id }} onDone={look}>
          Open the {site}
        </Act>
        <Act
          class="small"
          intent={{ type: "rollHunt", lead: id, hunters: hunter ? [hunter] : undefined }}
          onDone={shutDrawer}
        >
          Roll it
        </Act>
        <Act class="small" intent={{ type: "showLead", lead: id, shown: !shown }}>
          {shown ? "Hide" : "Show"}
        </Act>
      </div>
      {isEditing && <LeadFields lead={lead} />}
    </LeadCard>
  );
}

export function Leads(): VNode {
  const [hunter, setHunter] = useState<CreatureId | null>(null);
  const leads = openLeads(view.value);
  const week = view.value.almanac.the?.week ?? 0;
  useEffect(() => {
    weekRead.value = week;
  }, [week]);
  const more = (
    <Act class="small" intent={{ type: "drawLead" }}>
      One more
    </Act>
  );
  return (
    <Part title="This week's leads" tools={more}>
      {leads.length === 0 && <p class="muted">Three come with each week, once the cult is founded.</p>}
      {leads.length > 0 && (
        <div class="row">
          <span class="grow muted">Who makes the rolls</span>
          <Select<CreatureId | null>
            label="Who makes the rolls"
            value={hunter}
            options={[
              [null, "The party, in turn"],
              ...livingNecromancers(view.value).map(({ id, name }) => [id, name] as const),
            ]}
            onChange={setHunter}
          />
        </div>
      )}
      {leads.map((lead) => (
        <GmLead key={lead.id} lead={lead} hunter={hunter} />
      ))}
    </Part>
  );
}

/** In the Cult tab: those that were shown, and for the GM the way to the rest. */
export function KnownLeads(): VNode {
  const open = isGm.value && (
    <button type="button" class="small" onClick={() => openSection("leads")}>
      Find a victim
    </button>
  );
  return (
    <Part title="Leads" tools={open}>
      {openLeads(view.value).map((lead) => lead.shown && <LeadCard key={lead.id} lead={lead} />)}
    </Part>
  );
}
