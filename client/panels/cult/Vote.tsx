import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { isElecting, votesFor, yetToVote } from "../../../shared/rules/cult/titles.ts";
import { livingMembers } from "../../../shared/rules/necromancer/roster.ts";
import { isGm, view } from "../../net/state.ts";
import { counted, listed } from "../../words/line.ts";
import { Act } from "../kit/Act.tsx";
import { Dialog, Heading } from "../kit/Dialog.tsx";
import { Prompt } from "../kit/Prompt.tsx";
import { Bonds } from "../necromancer/Bonds.tsx";
import { Face } from "../necromancer/Face.tsx";
import { commanded } from "../necromancer/state.ts";

/** A player's click is a vote, and the GM's decides. */
export function Ballot(): VNode {
  const { votes, pontiff } = view.value.cult.the;
  const voter = commanded.value[0]?.id;
  const tallyOf = (id: CreatureId): string => counted(votesFor(view.value, id), "vote");
  const waited = yetToVote(view.value).map(({ name }) => name);
  const progress =
    waited.length > 0
      ? `Waiting for ${listed(waited)}.`
      : votes.length > 0
        ? "A tie: change a vote, or let the GM decide."
        : "";
  return (
    <>
      <p class="muted">
        The Pontiff learns {view.value.ruleset.the.cult.pontiffBonus} more from each sacrifice, and is eaten if a week
        goes by without one.
      </p>
      <fieldset class="cult-members" aria-label="Pontiff" disabled={!voter}>
        {livingMembers(view.value).map((member) => {
          const { id, name } = member;
          return (
            <Act
              key={id}
              intent={
                isGm.value
                  ? { type: "grantTitle", title: "pontiff", member: id }
                  : { type: "voteForPontiff", voter: voter ?? id, choice: id }
              }
              label={isGm.value ? `Make ${name} Pontiff` : `Vote for ${name}`}
              pressed={
                pontiff === id || (!isGm.value && votes.some((vote) => vote.voter === voter && vote.choice === id))
              }
            >
              <Face of={member} />
              {name}
              <small data-note={pontiff === id ? "Pontiff" : pontiff ? "Member" : tallyOf(id)} />
            </Act>
          );
        })}
      </fieldset>
      {pontiff === null && (
        <p class="muted">
          <span class="for-readers">
            {livingMembers(view.value).map(({ id, name }) => `${name}, ${tallyOf(id)}. `)}
          </span>
          {progress} {isGm.value && "Your click decides it."}
        </p>
      )}
    </>
  );
}

/** Lasts until there is a Pontiff, so that the next vote shows again. */
const isPutAside = signal(false);

export function VotePrompt(): VNode | null {
  const [isBonding, setBonding] = useState(false);
  const { founded, pontiff, locus } = view.value.cult.the;
  const own = commanded.value[0];
  const isOpen =
    isElecting(view.value) && view.value.veil.the.phase === "whole" && livingMembers(view.value).length > 0;
  const offersBonds = !founded && view.value.ruleset.the.rolls.rivalsAndAllies && livingMembers(view.value).length > 1;
  if (pontiff !== null && founded && isPutAside.peek()) isPutAside.value = false;
  if (isGm.value || !own || isPutAside.value || (!founded && !locus) || !(isOpen || offersBonds)) return null;
  const putAside = (): void => {
    isPutAside.value = true;
  };
  return (
    <Prompt label="The cult's vote">
      <Heading title={isOpen ? "Who shall be Pontiff?" : "Friends and enemies"} onClose={putAside} />
      {isOpen && <Ballot />}
      {offersBonds && (
        <button type="button" onClick={() => setBonding(true)}>
          Choose an Ally and a secret Rival
        </button>
      )}
      {isBonding && (
        <Dialog title="Ally and Rival" width={460} onClose={() => setBonding(false)}>
          <Bonds creature={own.id} />
        </Dialog>
      )}
    </Prompt>
  );
}
