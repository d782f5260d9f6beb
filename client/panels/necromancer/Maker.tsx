import type { ComponentType, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Particulars } from "../../../shared/rules/necromancer/edit.ts";
import type { Papers } from "../../../shared/rules/necromancer/papers.ts";
import { isGm, notify, send } from "../../net/state.ts";
import { anyFace } from "../forms/FaceMaker.tsx";
import { Steps } from "../forms/Steps.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { kept } from "../kit/drafts.ts";
import { PAGE_NAMES, PAGES, type PageProps } from "./pages.tsx";
import { chosenSheet, isMaking } from "./state.ts";

const BLANK: Particulars = {
  name: "",
  icon: "gi:hood",
  face: anyFace({ trade: "necromancer" }),
  facets: { past: "", present: "", motivation: "" },
  healer: false,
  relationships: [],
  agenda: "",
  arms: [{ name: "Dagger", heft: "light", ranged: false }],
  armor: "none",
  spareAmmo: 1,
  age: "",
  wealth: "",
  dwelling: "",
  equipment: "",
};

const draft = kept("necromancer", BLANK);

function Form(): VNode {
  const [step, setStep] = useState(0);
  const Page = PAGES[step] as ComponentType<PageProps>;
  const close = (): void => {
    isMaking.value = false;
  };
  const write = (change: Partial<Particulars>): void => {
    draft.value = { ...draft.value, ...change };
  };
  const finish = async (): Promise<void> => {
    if (draft.value.name.trim() === "") {
      setStep(0);
      return notify("A Necromancer needs a name. The rest can wait.");
    }
    if (!(await send({ type: "makeNecromancer", ...draft.value }))) return;
    draft.value = { ...BLANK, face: anyFace({ trade: "necromancer" }) };
    chosenSheet.value = null;
    close();
  };
  const [isBusy, setBusy] = useState(false);
  const press = (): void => {
    setBusy(true);
    void finish().finally(() => setBusy(false));
  };
  return (
    <Dialog title={isGm.value ? "An NPC Necromancer" : "Your Necromancer"} width={620} onClose={close}>
      <Steps
        names={PAGE_NAMES}
        step={step}
        onStep={setStep}
        finish={
          <button type="button" class="primary" disabled={isBusy} onClick={press}>
            Join the cult
          </button>
        }
      >
        <Page value={draft.value} id={null} onChange={write} />
      </Steps>
    </Dialog>
  );
}

export const Maker = (): VNode | null => (isMaking.value ? <Form /> : null);

/** The same pages, where each change is sent as it is made. */
export function Editor({ papers, first, onClose }: { papers: Papers; first: number; onClose(): void }): VNode {
  const [step, setStep] = useState(first);
  const { creature, profile, sheet } = papers;
  const Page = PAGES[step] as ComponentType<PageProps>;
  const value: Particulars = { ...sheet, ...profile, armor: creature.armor, arms: creature.weapons };
  return (
    <Dialog title={creature.name} width={620} onClose={onClose}>
      <Steps
        names={PAGE_NAMES}
        step={step}
        onStep={setStep}
        mayStop
        finish={
          <button type="button" class="primary" onClick={onClose}>
            Done
          </button>
        }
      >
        <Page
          value={value}
          id={creature.id}
          onChange={(change) => send({ type: "editNecromancer", creature: creature.id, ...change })}
        />
      </Steps>
    </Dialog>
  );
}
