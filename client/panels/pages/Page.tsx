import type { RefObject, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SceneId } from "../../../shared/engine/values.ts";
import { pageOf } from "../../../shared/rules/pages/page.ts";
import { MAX_PAGE_NOTES } from "../../../shared/rules/pages/records.ts";
import { scenesInOrder } from "../../../shared/rules/scenes/scenes.ts";
import { chronicle, desk, scene as sceneShown, send, view } from "../../net/state.ts";
import { sentenceOf } from "../../words/index.ts";
import { Flag } from "../kit/Flag.tsx";
import { TextField } from "../kit/fields.tsx";
import { MARKDOWN_HINT, Markdown } from "../kit/Markdown.tsx";
import { openSection } from "../kit/slots.tsx";
import { EyesChoice } from "../lair/Eyes.tsx";
import { Events } from "./Events.tsx";
import { LinkedHandouts, NextScenes } from "./Links.tsx";
import { LinkedPeople } from "./People.tsx";
import { addDrafts } from "./PieceForms.tsx";
import { Clues, Passages } from "./Pieces.tsx";
import type { PartProps } from "./parts.tsx";
import { hasPage, lookAt, sought, writing } from "./state.ts";
import "./page.css";

function Head({ scene, isWriting }: PartProps): VNode {
  const { title } = pageOf(view.value, scene);
  const all = scenesInOrder(view.value);
  const place = all.findIndex(({ id }) => id === scene);
  const name = all[place]?.name;
  const turn = (by: number, label: string, sign: string): VNode => {
    const to = all[place + by];
    return (
      <button
        type="button"
        class="quiet small"
        aria-label={label}
        title={to?.name}
        disabled={!to}
        onClick={() => to && lookAt(to.id)}
      >
        {sign}
      </button>
    );
  };
  const toggle = async (): Promise<void> => {
    if (!isWriting) writing.value = scene;
    else if (await addDrafts(scene)) writing.value = null;
  };
  return (
    <header class="page-head">
      <h2>{title || name}</h2>
      <div class="row">
        <small class="grow muted">{title ? `To the players: ${name}` : "Only you see this page"}</small>
        {turn(-1, "Previous page", "‹")}
        {turn(1, "Next page", "›")}
        <button type="button" class="small" onClick={toggle}>
          {isWriting ? "Done" : "Write"}
        </button>
      </div>
    </header>
  );
}

function Notes({ scene, isWriting }: PartProps): VNode | null {
  const { title, notes } = pageOf(view.value, scene);
  if (!isWriting)
    return notes ? (
      <div data-part="Notes">
        <Markdown class="page-notes" text={notes} />
      </div>
    ) : null;
  const save = (parts: { title?: string; notes?: string }): Promise<boolean> =>
    send({ type: "writePage", scene, ...parts });
  return (
    <div class="stack" data-part="Notes">
      <TextField label="Your own title" max={80} value={title} onChange={(to) => save({ title: to })} />
      <TextField
        label="Notes"
        hint={MARKDOWN_HINT}
        rows={6}
        max={MAX_PAGE_NOTES}
        value={notes}
        onChange={(to) => save({ notes: to })}
      />
    </div>
  );
}

/** Stays at the top, and jumps to whichever parts the page has. */
function Contents({ page, isWriting }: { page: RefObject<HTMLElement | null>; isWriting: boolean }): VNode | null {
  const [names, setNames] = useState("");
  const parts = (): HTMLElement[] => [...(page.current?.querySelectorAll<HTMLElement>("[data-part]") ?? [])];
  useEffect(
    () =>
      setNames(
        parts()
          .map((it) => it.dataset.part)
          .join(),
      ),
    [view.value, isWriting],
  );
  if (!names.includes(",")) return null;
  return (
    <nav class="page-contents" aria-label="Parts of the page">
      {names.split(",").map((name, index) => (
        <button key={name} type="button" class="quiet small" onClick={() => parts()[index]?.scrollIntoView()}>
          {name}
        </button>
      ))}
    </nav>
  );
}

/** The page takes the chronicle's place, so it keeps the chronicle's last lines in view. */
function Latest(): VNode | null {
  const lines = chronicle.value
    .slice(-12)
    .flatMap((entry) => sentenceOf(entry) ?? [])
    .slice(-2);
  if (lines.length === 0) return null;
  return (
    <button type="button" class="page-latest" title="Open the chronicle" onClick={() => openSection("chronicle")}>
      {lines.map((line, index) => (
        <span key={index} class="clamped">
          {line}
        </span>
      ))}
    </button>
  );
}

function Leaf({ scene }: { scene: SceneId }): VNode {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    element.current?.parentElement?.scrollTo(0, 0);
    if (!hasPage(scene)) writing.value = scene;
  }, []);
  useEffect(() => {
    const piece = sought.value && element.current?.querySelector(`[data-piece="${sought.value}"]`);
    if (!piece) return;
    piece.scrollIntoView({ block: "center" });
    piece.animate({ background: ["#f2b25744", "#f2b25700"] }, 1600);
    sought.value = null;
  }, [sought.value]);
  const props = { scene, isWriting: writing.value === scene };
  return (
    <article ref={element} class="stack page" aria-label={`Page of ${view.value.scenes[scene]?.name}`}>
      <Flag name="page" />
      <Head {...props} />
      <Contents page={element} isWriting={props.isWriting} />
      <Notes {...props} />
      <Passages {...props} />
      <LinkedPeople {...props} />
      <Clues {...props} />
      <LinkedHandouts {...props} />
      <Events {...props} />
      <NextScenes {...props} />
      {!props.isWriting && <Latest />}
    </article>
  );
}

export function Page(): VNode | null {
  if (desk.value.through) return <EyesChoice />;
  return sceneShown.value && <Leaf key={sceneShown.value} scene={sceneShown.value} />;
}
