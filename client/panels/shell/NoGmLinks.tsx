import type { VNode } from "preact";
import type { HostLinks } from "../../../shared/protocol/links.ts";
import type { Question } from "../../words/questions.ts";
import { ask } from "../kit/Question.tsx";

const TAKING_OVER: Question = {
  title: "Take over as the GM?",
  text: "You will see the story's secrets, and it will wait for you. You can hand it back under Table.",
  yes: "Be the GM",
};

/** Only the secret is taken, so that the host stays at the address that they came by. */
export const goTo = (link: string): void => location.assign(`/table${new URL(link).hash}`);

/** The host's ways into a table that runs itself. */
export function NoGmLinks({ links, onTakeOver }: { links: HostLinks; onTakeOver(): void }): VNode {
  return (
    <>
      <span class="muted" style={{ flexBasis: "100%" }}>
        This table runs itself. Players can invite friends from inside.
      </span>
      <button type="button" class="quiet small" onClick={async () => (await ask(TAKING_OVER)) && onTakeOver()}>
        Be the GM…
      </button>
      <button type="button" class="small" onClick={() => goTo(links.spectator)}>
        Watch
      </button>
      <button type="button" class="small primary" onClick={() => goTo(links.player)}>
        Play
      </button>
    </>
  );
}
