import type { VNode } from "preact";
import { readingMs, recitalNow, yetToRead } from "../../../shared/rules/story/recitals.ts";
import { isGm, me, view } from "../../net/state.ts";
import { listed } from "../../words/line.ts";
import { Act } from "../kit/Act.tsx";
import { Flag } from "../kit/Flag.tsx";
import { Markdown } from "../kit/Markdown.tsx";
import { Prompt } from "../kit/Prompt.tsx";

/** G3. The passage that the story waits on. */
export function Recital(): VNode | null {
  const recital = recitalNow(view.value);
  if (!recital) return null;
  const { id, text, readBy } = recital;
  const { seat } = me.value;
  const readers = yetToRead(view.value, recital);
  const isMine = isGm.value || readers.some((it) => it.id === seat);
  const waiting = seat && readBy.includes(seat) ? `Waiting for ${listed(readers.map(({ name }) => name))}.` : "";
  return (
    <Prompt key={id} label="The story" class="story-recital">
      <Flag name="recital" />
      <Markdown text={text} />
      {readBy.length > 0 && <div class="story-fuse" style={{ animationDuration: `${readingMs(recital)}ms` }} />}
      {seat && (
        <div class="row">
          <span class="grow muted" role="status">
            {waiting || (readBy.length > 0 && "It stays in the chronicle.")}
          </span>
          {isMine && (
            <Act class="primary shows-key" hotkey="g" intent={{ type: "readOn", recital: id }}>
              Go on
            </Act>
          )}
        </div>
      )}
    </Prompt>
  );
}
