import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { GM } from "../../../shared/engine/viewer.ts";
import { linkTo, type Reach } from "../../../shared/protocol/links.ts";
import { playerSeats } from "../../../shared/rules/table/control.ts";
import type { Seat } from "../../../shared/rules/table/records.ts";
import { desk, isGm, send, view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { Field, Select, TextField, Toggle } from "../kit/fields.tsx";
import { Icon } from "../kit/Icon.tsx";
import { openSection } from "../kit/slots.tsx";
import { LinkCard } from "./LinkCard.tsx";
import { Presence } from "./Presence.tsx";

export const WHO_CAN_REACH: Record<Reach, ComponentChildren> = {
  computer: (
    <>
      These links work only on this computer. To let others in, start Ossuary with <code>npm run lan</code> for your
      network, or <code>npm run share</code> for the internet.
    </>
  ),
  network: "These links work for anyone on the same network as the server, and not from the internet.",
  internet: "These links work for anyone on the internet who has them.",
};

/** Which of the server's addresses the GM has picked, if not its likeliest. */
const picked = signal<string | null>(null);

export function AddressPicker(): VNode | null {
  const { origin = "", others = [] } = desk.value.invites ?? {};
  if (others.length === 0) return null;
  const options = [{ adapter: "likeliest", origin }, ...others].map(
    (it) => [it.origin, `${new URL(it.origin).hostname} (${it.adapter})`] as const,
  );
  const pick = (to: string): void => {
    picked.value = to;
  };
  return (
    <Field label="If they do not open, try another address">
      <Select label="Address" value={picked.value ?? origin} options={options} onChange={pick} />
    </Field>
  );
}

/** For the GM: the link of a seat, or one of the links that belong to none. */
export function linkFor(holder: string): string {
  const { origin = "", reach, tokens = {} } = desk.value.invites ?? {};
  // A server that knows only its loopback address may still have been reached by another name.
  return linkTo(reach === "computer" ? location.origin : (picked.value ?? origin), tokens[holder] ?? "");
}

export const SpectatorsLink = (): VNode => (
  <LinkCard name="the spectators' link" holder="spectator" url={linkFor("spectator")}>
    <p>
      <b>Spectators</b>{" "}
      <span class="muted">see what is public and change nothing. {desk.value.crowd.watching} watching.</span>
    </p>
  </LinkCard>
);

function Player({ seat }: { seat: Seat }): VNode {
  const others = playerSeats(view.value).filter(({ id }) => id !== seat.id);
  const characters = seat.owns.flatMap((id) => view.value.creatures[id] ?? []).filter(({ state }) => state !== "gone");
  return (
    <LinkCard name={`${seat.name}'s own link`} holder={seat.id} url={linkFor(seat.id)}>
      <div class="row">
        <Presence seat={seat} />
        <Act
          class="small"
          pressed={seat.away}
          label={`Mark ${seat.name} away`}
          intent={{ type: "editSeat", seat: seat.id, away: !seat.away }}
        >
          Away
        </Act>
        <Act class="small danger" label={`Remove ${seat.name}`} intent={{ type: "removeSeat", seat: seat.id }}>
          Remove
        </Act>
      </div>
      {characters.map(({ id, name }) => (
        <Select
          key={id}
          label={`Who plays ${name}`}
          value={Object.values(view.value.seats).find((other) => other.borrows.includes(id))?.id ?? null}
          options={[
            [null, `${name}: ${seat.away ? "turns are skipped" : `played by ${seat.name}`}`],
            [GM.seat, `${name}: played by the GM`],
            ...others.map((other) => [other.id, `${name}: lent to ${other.name}`] as const),
          ]}
          onChange={(to) => send({ type: "lendCharacter", creature: id, seat: to })}
        />
      ))}
    </LinkCard>
  );
}

export function Invite(): VNode {
  const { invites } = desk.value;
  const { name, locked } = view.value.table.the;
  const players = playerSeats(view.value).sort((a, b) => a.name.localeCompare(b.name));
  return (
    <>
      {players.length > 0 && <h3>At the table</h3>}
      {players.map((seat) => (
        <Player key={seat.id} seat={seat} />
      ))}
      {players.length > 0 && <h3>Invite more</h3>}
      <p class="muted">{invites && WHO_CAN_REACH[invites.reach]}</p>
      <AddressPicker />
      <LinkCard name="the players' link" holder="invite" url={linkFor("invite")}>
        <p>
          <b>Players</b> <span class="muted">give a name and take a seat.</span>
        </p>
        <Toggle
          label="Lock the table, so that newcomers must knock"
          value={locked}
          onChange={(to) => send({ type: "editTable", locked: to })}
        />
      </LinkCard>
      <SpectatorsLink />
      {players.length === 0 && (
        <p class="muted">Nobody has joined yet. Open the players' link in a new tab to try a seat yourself.</p>
      )}
      <LinkCard name="the GM's link" holder={GM.seat} url={linkFor(GM.seat)}>
        <p>
          <b>You</b> <span class="muted">Whoever has this link sees every secret.</span>
        </p>
      </LinkCard>
      <TextField
        label="The table's name"
        value={name}
        max={60}
        onChange={(to) => send({ type: "editTable", name: to })}
      />
      <a href="/">Start a campaign of your own, or open another table</a>
    </>
  );
}

/** Stands under the title while the GM is alone, and not in a fight. */
export function InviteButton(): VNode | null {
  if (
    !isGm.value ||
    !desk.value.invites ||
    playerSeats(view.value).length > 0 ||
    Object.keys(view.value.turns).length > 0
  )
    return null;
  return (
    <button type="button" class="small" onClick={() => openSection("invite")}>
      <Icon name="gi:envelope" />
      Invite players
    </button>
  );
}
