import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { isConfidant, type Papers } from "../../../shared/rules/necromancer/papers.ts";
import type { Profile } from "../../../shared/rules/necromancer/records.ts";
import { FACETS } from "../../../shared/rules/rolls/facets.ts";
import { ownerOf, playerOf } from "../../../shared/rules/table/control.ts";
import { isGm, me, send, view } from "../../net/state.ts";
import { counted } from "../../words/line.ts";
import { FACET_NAMES } from "../../words/necromancer.ts";
import { OneLiner } from "../forms/inputs.tsx";
import { Part } from "../forms/Part.tsx";
import { Act } from "../kit/Act.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { Flag } from "../kit/Flag.tsx";
import { Icon } from "../kit/Icon.tsx";
import { Slot } from "../kit/slots.tsx";
import { Bonds } from "./Bonds.tsx";
import { Face, Titles } from "./Face.tsx";
import { Editor } from "./Maker.tsx";
import { Paths, Scores } from "./Numbers.tsx";
import { Overruling } from "./Overruling.tsx";
import { Showing } from "./Showing.tsx";
import { nameOf } from "./state.ts";

/** A page of the editor, or another dialog. */
type Opened = number | "bonds" | "show" | "numbers" | null;

function Fact({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <p>
      <span class="necromancer-label">{label}</span> {children || "—"}
    </p>
  );
}

function Arms({ creature: { weapons, armor } }: { creature: Creature }): VNode {
  return (
    <>
      {weapons.map(({ name, heft, damage, ammo }, index) => (
        <p key={index}>
          {name}{" "}
          <span class="muted">
            {heft}, {damage} damage{ammo && `, ammunition ${ammo}`}
          </span>
        </p>
      ))}
      <Fact label="Armor">{armor}</Fact>
    </>
  );
}

function Ambitions({ papers: { sheet, profile }, edit }: { papers: Papers; edit: ComponentChildren }): VNode {
  const creature = sheet.id;
  const isLiving = profile.standing === "living";
  return (
    <>
      {isConfidant(view.value, me.value, creature) && (
        <Part title="Agenda" tools={edit}>
          <p>{sheet.agenda || "None yet."}</p>
          {sheet.agendaState === "achieved" && <p class="muted">Achieved. The next game session opens a new one.</p>}
          {sheet.agendaState === "claimed" && <p class="muted">Waiting for the GM to confirm it.</p>}
          {sheet.agendaState === "open" && sheet.agenda && isLiving && (
            <Act class="small" intent={{ type: "claimAgenda", creature }}>
              Achieved: +{view.value.ruleset.the.necromancer.agendaReward} Knowledge
            </Act>
          )}
        </Part>
      )}
      <Part title="Relationships" tools={edit}>
        {sheet.relationships.length === 0 && <p>Nobody is left.</p>}
        {sheet.relationships.map(({ id, name }) => (
          <p key={id}>{name}</p>
        ))}
      </Part>
      <Part title="Grimoires">
        {sheet.grimoires.map((title) => (
          <p key={title}>
            <i>{title}</i>
          </p>
        ))}
        {sheet.reading !== null && <p class="muted">{sheet.reading}: waiting for the GM to confirm it.</p>}
        {sheet.reading === null && isLiving && (
          <OneLiner
            label="Title of a new Grimoire"
            button="Read"
            max={80}
            onAnswer={(title) => send({ type: "readGrimoire", creature, title })}
          />
        )}
      </Part>
    </>
  );
}

/** Shows whatever the viewer has of a Necromancer: the projection has already left the rest out. */
export function Sheet({ profile }: { profile: Profile }): VNode {
  const [opened, setOpened] = useState<Opened>(null);
  const { id } = profile;
  const [creature, sheet] = [view.value.creatures[id], view.value.sheets[id]];
  const papers = creature && sheet && { creature, profile, sheet };
  const knowsPlots = isConfidant(view.value, me.value, id);
  const close = (): void => setOpened(null);
  const edit = (what: string, opens: Opened, caption?: string): ComponentChildren =>
    papers && (
      <button
        type="button"
        class="quiet small"
        aria-label={`Edit ${what}`}
        title={`Edit ${what}`}
        onClick={() => setOpened(opens)}
      >
        <Icon name="gi:quill" />
        {caption}
      </button>
    );
  return (
    <article class="necromancer-sheet" aria-label={`${profile.name}'s sheet`}>
      <Flag name="sheet" />
      <header class="row">
        <Face of={profile} size={62} />
        <div class="grow">
          <h2>{profile.name}</h2>
          <p class="muted">Played by {(ownerOf(view.value, id) ?? playerOf(view.value, id))?.name ?? "the GM"}</p>
          <Titles of={profile} />
        </div>
        {edit("name and face", 0, "Face")}
      </header>
      {papers && <Scores papers={papers} />}
      {papers && isGm.value && (
        <button type="button" class="small" onClick={() => setOpened("numbers")}>
          Edit numbers and player
        </button>
      )}
      {papers && <Paths papers={papers} />}
      {!papers && creature && <Fact label="Endurance">{`${creature.endurance} of ${creature.maxEndurance}`}</Fact>}
      {profile.marks.length > 0 && (
        <Part title="Marks">
          {profile.marks.map((mark) => (
            <p key={mark} class="error">
              {mark}
            </p>
          ))}
        </Part>
      )}
      <Slot name="sheet" creature={id} />
      <Part title={profile.healer ? "Facets · a healer" : "Facets"} tools={edit("Facets", 1)}>
        {FACETS.map((facet) => (
          <Fact key={facet} label={FACET_NAMES[facet]}>
            {profile.facets[facet]}
          </Fact>
        ))}
      </Part>
      {papers && <Ambitions papers={papers} edit={edit("Agenda and Relationships", 2)} />}
      {view.value.ruleset.the.rolls.rivalsAndAllies && (
        <Part title={knowsPlots ? "Ally and Rival" : "Ally"} tools={edit("Ally and Rival", "bonds")}>
          <Fact label="Ally">
            {nameOf(profile.ally)} <span class="muted">{sheet?.allyReason}</span>
          </Fact>
          {knowsPlots && sheet && (
            <Fact label="Secret Rival">
              {nameOf(sheet.rival)} <span class="muted">{sheet.rivalReason}</span>
            </Fact>
          )}
        </Part>
      )}
      {creature && (
        <Part title="Arms" tools={edit("weapons and armor", 3)}>
          <Arms creature={creature} />
          {sheet && creature.weapons.some(({ ammo }) => ammo) && (
            <Fact label="Spare">{counted(sheet.spareAmmo, "reload")}</Fact>
          )}
        </Part>
      )}
      {sheet && (
        <Part title="The rest" tools={edit("age, wealth, dwelling and equipment", 4)}>
          <Fact label="Age">{sheet.age}</Fact>
          <Fact label="Wealth">{sheet.wealth}</Fact>
          <Fact label="Dwelling">{sheet.dwelling}</Fact>
          <Fact label="Equipment">{sheet.equipment}</Fact>
        </Part>
      )}
      {!papers && <p class="muted">The rest is known only to their player and the GM.</p>}
      <footer class="row">
        {knowsPlots && (
          <button type="button" class="small" onClick={() => setOpened("show")}>
            <Icon name="gi:semi-closed-eye" /> Show a secret
          </button>
        )}
        <button type="button" class="small" onClick={() => print()}>
          <Icon name="gi:scroll-unfurled" /> Print
        </button>
      </footer>
      {papers && typeof opened === "number" && <Editor papers={papers} first={opened} onClose={close} />}
      {papers && opened === "show" && <Showing papers={papers} onClose={close} />}
      {papers && opened === "numbers" && <Overruling papers={papers} onClose={close} />}
      {opened === "bonds" && (
        <Dialog title="Ally and Rival" width={460} onClose={close}>
          <Bonds creature={id} />
        </Dialog>
      )}
    </article>
  );
}
