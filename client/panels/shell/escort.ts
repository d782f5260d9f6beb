import type { Order } from "../../../shared/protocol/messages.ts";
import { me, view } from "../../net/state.ts";
import { questionBefore } from "../../words/questions.ts";
import { forgetOnceSent } from "../kit/drafts.ts";
import { holdPressed } from "../kit/presses.tsx";
import { ask } from "../kit/Question.tsx";

/** What every command gets, whichever control sends it: a question if it cannot be undone, and no second press meanwhile. */
export function escortOrder(order: Order, deliver: () => Promise<boolean>): Promise<boolean> {
  const question = questionBefore(order, view.value, me.value);
  const isAccepted = question ? ask(question).then((isSure) => isSure && deliver()) : deliver();
  holdPressed(isAccepted);
  void forgetOnceSent(order, isAccepted);
  return isAccepted;
}
