import { signal } from "@preact/signals";

const MOST_DRAFTS = 60;
const TEXT_FIELDS = "input[type=text]:not([readonly]), textarea";
/** These keep their own drafts, with the choices that go with the text. */
const SELF_KEEPING = "[data-kept]";
const TYPED = "typed:";

type Drafts = Readonly<Record<string, unknown>>;

const drafts = signal<Drafts>({});
let storageKey = "";
/** Each text field on the page, and the name of its draft. */
const fields = new Map<HTMLInputElement, string>();

const stored = (): Drafts => JSON.parse(localStorage.getItem(storageKey) ?? "{}");

function write(name: string, value: unknown): void {
  const withIt = (all: Drafts): Drafts => {
    const others = Object.entries(all).filter(([key]) => key !== name);
    const oldest = others.length < MOST_DRAFTS ? undefined : others.find(([key]) => key.startsWith(TYPED));
    return { ...Object.fromEntries(others.filter((it) => it !== oldest)), [name]: value };
  };
  drafts.value = withIt(drafts.peek());
  // Another tab of this seat may have drafts of its own there.
  localStorage.setItem(storageKey, JSON.stringify(withIt(stored())));
}

/** Like a signal, but it outlasts a reload. For a form that holds more than text: mark the form `data-kept`. */
export const kept = <T>(name: string, blank: T): { value: T } => ({
  get value() {
    return (drafts.value[name] ?? blank) as T;
  },
  set value(to) {
    write(name, to === blank ? undefined : to);
  },
});

/** A field is known by its label, the labels of what it lies in, and the text that it came with. */
function nameOf(field: HTMLInputElement): string {
  const labels = [field.value, field.labels?.[0]?.firstChild?.textContent];
  for (let it: Element | null = field; it; it = it.parentElement) labels.push(it.getAttribute("aria-label"));
  return TYPED + labels.filter(Boolean).join("|");
}

async function fillNewFields(): Promise<void> {
  for (const field of fields.keys()) if (!field.isConnected) fields.delete(field);
  const fresh = [...document.querySelectorAll<HTMLInputElement>(TEXT_FIELDS)].filter(
    (field) => !fields.has(field) && !field.closest(SELF_KEEPING),
  );
  for (const field of fresh) fields.set(field, nameOf(field));
  for (const field of fresh) {
    const text = drafts.peek()[fields.get(field) ?? ""];
    if (typeof text !== "string") continue;
    field.value = text;
    field.dispatchEvent(new CustomEvent("input", { bubbles: true }));
    // The form is drawn again before it hears of its next field.
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** Keeps what a seat types in any text field, and gives it back when that field next appears. Returns a function that stops. */
export function keepDrafts(seat: string): () => void {
  storageKey = `ossuary.drafts.${seat}`;
  drafts.value = stored();
  const note = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    const name = fields.get(field);
    if (name) write(name, field.value || undefined);
  };
  const changes = new MutationObserver(fillNewFields);
  changes.observe(document.body, { childList: true, subtree: true });
  // After the field's own handler: a form that was drawn again before it would put the old text back.
  addEventListener("input", note);
  return () => {
    changes.disconnect();
    removeEventListener("input", note);
  };
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value.trim()];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** Once a command is accepted, forgets the drafts that it carried whole, or in pieces from a field that is then cleared. */
export async function forgetOnceSent(order: object, isAccepted: Promise<boolean>): Promise<void> {
  const onScreen = [...fields].filter(([field]) => field.value !== "");
  if (!(await isAccepted)) return;
  const carried = textsIn(order);
  for (const [name, text] of Object.entries(drafts.peek())) {
    if (name.startsWith(TYPED) && typeof text === "string" && carried.includes(text.trim())) write(name, undefined);
  }
  const pieces = onScreen.filter(([field]) => carried.some((text) => text && field.value.includes(text)));
  setTimeout(() => {
    for (const [field, name] of pieces) if (!field.isConnected || field.value === "") write(name, undefined);
  });
}
