import type { VNode } from "preact";
import { cardOf } from "../../../shared/rules/memory/card-people.ts";
import { pageOf } from "../../../shared/rules/pages/page.ts";
import { tokenOf } from "../../../shared/rules/people/people.ts";
import { send, view } from "../../net/state.ts";
import { OneLiner } from "../forms/inputs.tsx";
import { Act } from "../kit/Act.tsx";
import { Portrait } from "../kit/Icon.tsx";
import { Markdown } from "../kit/Markdown.tsx";
import { Adder, Part, type PartProps, Remove } from "./parts.tsx";

export function LinkedPeople({ scene, isWriting }: PartProps): VNode | null {
  const { people } = view.value;
  const linked = pageOf(view.value, scene).people.flatMap((id) => people[id] ?? []);
  if (linked.length === 0 && !isWriting) return null;
  const ids = linked.map(({ id }) => id);
  const others = Object.values(people).filter(({ id }) => !ids.includes(id));
  const link = (id: string): Promise<boolean> => send({ type: "writePage", scene, people: [...ids, id] });
  const create = async (name: string): Promise<boolean> => {
    if (!(await send({ type: "writePerson", person: null, name }))) return false;
    const made = Object.keys(view.value.people).find((id) => !(id in people));
    return made === undefined || link(made);
  };
  return (
    <Part title="People">
      {linked.map(({ id, name, face, trade, fate }) => {
        const card = cardOf(view.value, id);
        const isHere = tokenOf(view.value, id)?.scene === scene;
        return (
          <article key={id} class="page-person" aria-label={name}>
            <div class="row">
              <Portrait of={{ icon: "gi:person", face, side: "" }} size={40} />
              <p class="grow page-link">
                <b>{name}</b>
                <small>{[trade, fate !== "alive" && fate].filter(Boolean).join(" · ")}</small>
              </p>
              {isWriting && (
                <Remove what={name} intent={{ type: "writePage", scene, people: ids.filter((it) => it !== id) }} />
              )}
              {!isWriting && isHere && <span class="page-done">✓ Here</span>}
              {!isWriting && !isHere && (
                <Act class="small page-do" label={`Place ${name}`} intent={{ type: "bringPerson", person: id, scene }}>
                  Place
                </Act>
              )}
            </div>
            {!isWriting && card?.secret && <Markdown text={card.secret} />}
          </article>
        );
      })}
      {isWriting && (
        <>
          <OneLiner label="Someone new, by name" button="Add" max={60} onAnswer={create} />
          <Adder
            label="Link a person"
            options={others.sort((a, b) => a.name.localeCompare(b.name)).map(({ id, name }) => [id, name] as const)}
            onPick={link}
          />
        </>
      )}
    </Part>
  );
}
