import { memo } from "../../shared/engine/memo.ts";
import type { Card, collections } from "../../shared/rules/memory/records.ts";
import { everyone, gmAnd, only, type Policies } from "./policy.ts";

const withoutSecret = memo(({ id, sort, person, name, icon, face, picture, text }: Card): Card => {
  return { id, sort, person, name, icon, face, picture, text, secret: "", shown: true };
});

export const policies: Policies<keyof typeof collections> = {
  gameSession: everyone,
  cards: gmAnd((card) => (card.shown ? withoutSecret(card) : null)),
  sharedNotes: gmAnd((note, context) => (context.role === "player" ? note : null)),
  privateNotes: only((note, context) => (note.author === context.seat ? note : null)),
};
