import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { announce } from "../kit/announce.ts";
import { attend } from "../kit/focus.ts";
import { KeyAnchor, useKey } from "../kit/keys.ts";
import { features, type PromptSource, URGENCIES, type Urgency } from "../kit/slots.tsx";
import { isFightOn } from "../play/fight-on.ts";
import { isInUse, type Queued, queuedIn, rankOf, showOnly } from "./queue.ts";

function Source({ urgency, Content }: PromptSource): VNode {
  const element = useRef<HTMLDivElement>(null);
  return (
    <div ref={element} class="hud-prompt" data-urgency={urgency}>
      <KeyAnchor.Provider value={element}>
        <Content />
      </KeyAnchor.Provider>
    </div>
  );
}

/** Such a card shows a turn or an event that a screen reader has just been told of. */
const TOLD_WITH_NEWS = new Set<Urgency | undefined>(["turn", "soon"]);

interface Standing {
  readonly shown?: Queued;
  /** The rest, starting with the one that comes next. */
  readonly behind: readonly Queued[];
}

/** One prompt at a time, the most urgent first, with the rest counted above it. */
export function Prompts(): VNode {
  const element = useRef<HTMLDivElement>(null);
  const [{ shown, behind }, setStanding] = useState<Standing>({ behind: [] });
  const memory = useRef({ all: [] as Queued[], aside: new WeakSet<Element>() } as {
    all: Queued[];
    aside: WeakSet<Element>;
    front?: Queued;
    /** The card that the viewer turned to, until a more urgent one comes. */
    picked?: Element;
  }).current;

  function arrange(): void {
    const queue = element.current;
    if (!queue) return;
    const all = queuedIn(queue);
    const fresh = all.filter(({ card }) => !memory.all.some((it) => it.card === card));
    const opens = ({ card, urgency }: Queued): boolean =>
      !memory.aside.has(card) && !((urgency === "asked" || urgency === "later") && isFightOn.peek());
    const picked = all.find(({ card }) => card === memory.picked);
    if (picked && fresh.some((it) => opens(it) && rankOf(it) < rankOf(picked))) memory.picked = undefined;
    const front = all.find(isInUse) ?? all.find(({ card }) => card === memory.picked) ?? all.find(opens);
    showOnly(queue, front?.card);
    const attends = front?.card !== memory.front?.card && front?.card.matches("[data-attends]");
    const isUnheard = attends ? !attend(front?.card ?? null) : !TOLD_WITH_NEWS.has(front?.urgency);
    for (const it of fresh) if ((it !== front || isUnheard) && it.urgency !== "tool") announce(`Waiting: ${it.name}`);
    Object.assign(memory, { all, front });
    const at = front ? all.indexOf(front) : -1;
    const next = { shown: front, behind: [...all.slice(at + 1), ...all.slice(0, Math.max(0, at))] };
    const keyOf = (it: Standing): string => JSON.stringify([it.shown?.name, it.behind.map(({ name }) => name)]);
    setStanding((last) => (last.shown?.card === front?.card && keyOf(last) === keyOf(next) ? last : next));
  }

  useLayoutEffect(() => {
    const changes = new MutationObserver(arrange);
    changes.observe(element.current as HTMLElement, { childList: true, characterData: true, subtree: true });
    return () => changes.disconnect();
  }, []);
  useEffect(() => isFightOn.subscribe(arrange), []);

  const turnToNext = (): void => {
    const { all, front } = memory;
    memory.picked = all[((front ? all.indexOf(front) : -1) + 1) % all.length]?.card;
    arrange();
  };
  const putAside = (): void => {
    if (shown) memory.aside.add(shown.card);
    memory.picked = undefined;
    arrange();
  };
  const [next] = behind;
  const canWait = shown && rankOf(shown) >= URGENCIES.indexOf("soon");
  const isStubborn = canWait && !shown.card.querySelector('[aria-label="Close"], [aria-label^="No "]');
  useKey(next && "n", "Show the next thing that waits", turnToNext);
  return (
    <div ref={element} class="hud-prompts" onFocusOut={() => setTimeout(arrange)}>
      <div class="row hud-queue">
        {next && (
          <button type="button" class="small shows-key" aria-keyshortcuts="n" onClick={turnToNext}>
            <b>
              {behind.length} {shown && "more "}waiting:
            </b>{" "}
            <span>{next.name}</span>
          </button>
        )}
        {isStubborn && (
          <button type="button" class="small" onClick={putAside}>
            Put aside
          </button>
        )}
      </div>
      {features.value
        .flatMap(({ prompts }) => prompts ?? [])
        .map((source) => (
          <Source key={source.Content} {...source} />
        ))}
    </div>
  );
}
