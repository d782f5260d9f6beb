import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Face } from "../../../shared/engine/face.ts";
import { makeFace, traitsOf, withTraits } from "../../../shared/faces/face.ts";
import { TRAITS, type Traits } from "../../../shared/faces/traits.ts";
import { WARDROBES } from "../../../shared/faces/wardrobe.ts";
import { faceUrl } from "../../art/faces/index.ts";
import { Choice } from "../kit/fields.tsx";
import { Icon, setting } from "../kit/Icon.tsx";
import "./face-maker.css";

const PARTS = [
  ["look", "Features"],
  ["hat", "Hat"],
  ["hair", "Hair"],
  ["beard", "Beard"],
  ["collar", "Collar"],
  ["trinket", "Detail"],
  ["ground", "Colour"],
] as const;
type Part = (typeof PARTS)[number][0];

export const anyFace = (choices?: Partial<Traits>): Face => makeFace(String(Math.random()), choices);

/** What suits the setting comes first. */
function optionsFor(part: Part, traits: Traits): Partial<Traits>[] {
  if (part === "look") return TRAITS.look.flatMap((look) => TRAITS.age.map((age) => ({ age, look })));
  const { woman, man } = WARDROBES[traits.setting];
  const fitting = part === "ground" ? [] : [...woman[part], ...man[part]];
  const all = TRAITS[part].filter((word) => word !== "crown");
  return [...new Set([all[0], ...fitting, ...all])].map((word) => ({ [part]: word }));
}

/** With no face yet, as under an icon, the first choice makes one. */
export function FaceMaker({ value, onChange }: { value: Face; onChange(face: Face): unknown }): VNode {
  const [part, setPart] = useState<Part>("look");
  const [spare] = useState(anyFace);
  const face = value || spare;
  const traits = traitsOf(face, setting.value);
  return (
    <div class="stack face-maker">
      <div class="row wrap">
        <Choice<Part> label="Part of the face" value={part} options={PARTS} onChange={setPart} />
        <button type="button" class="small" onClick={() => onChange(anyFace({ trade: traits.trade }))}>
          <Icon name="gi:rolling-dices" /> Roll another
        </button>
      </div>
      <fieldset aria-label="Face" class="face-options">
        {optionsFor(part, traits).map((option) => {
          const name = Object.values(option).join(" ");
          // Hair is shown with no hat over it.
          const shown = withTraits(face, part === "hair" ? { ...option, hat: "bareheaded" } : option);
          const isChosen =
            value !== "" && Object.entries(option).every(([trait, word]) => traits[trait as Part] === word);
          return (
            <button
              key={name}
              type="button"
              aria-label={name}
              title={name}
              aria-pressed={isChosen}
              onClick={() => onChange(withTraits(face, option))}
            >
              <img src={faceUrl(shown, setting.value)} alt="" draggable={false} />
            </button>
          );
        })}
      </fieldset>
    </div>
  );
}
