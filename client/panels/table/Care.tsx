import type { VNode } from "preact";
import { isLeftOut, THEMES } from "../../../shared/rules/table/themes.ts";
import { isGm, isSeated, send, view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { Cover } from "../kit/Cover.tsx";
import { fieldsOf } from "../kit/forms.ts";
import { Icon } from "../kit/Icon.tsx";
import { Prompt } from "../kit/Prompt.tsx";

export function PauseButton(): VNode | null {
  if (!isSeated.value) return null;
  const { paused } = view.value.care.the;
  return (
    <Act intent={{ type: "setPaused", paused: !paused }} pressed={paused} label="Pause play. Nobody is told who asked.">
      <Icon name="gi:pause-button" />
      Pause
    </Act>
  );
}

export function Themes(): VNode {
  const add = async (event: SubmitEvent): Promise<void> => {
    const form = event.currentTarget as HTMLFormElement;
    if (await send({ type: "leaveOutTheme", theme: fieldsOf(event).theme ?? "" })) form.reset();
  };
  return (
    <section class="stack">
      <h3>Themes left out</h3>
      <ul class="row wrap">
        {view.value.care.the.themes.map((theme) => (
          <li key={theme} class="theme row">
            {theme}
            {isGm.value && (
              <Act class="quiet small" label={`Take ${theme} off the list`} intent={{ type: "restoreTheme", theme }}>
                ✕
              </Act>
            )}
          </li>
        ))}
      </ul>
      <form class="row" onSubmit={add}>
        <input
          class="grow"
          type="text"
          name="theme"
          aria-label="A theme to leave out"
          placeholder="A theme to leave out"
          maxLength={80}
          autocomplete="off"
          required
        />
        <button type="submit">Add</button>
      </form>
      <details>
        <summary>Themes that suggestions can avoid</summary>
        <div class="row wrap">
          {THEMES.filter((theme) => !isLeftOut(view.value, theme)).map((theme) => (
            <Act key={theme} class="small" label={`Leave out ${theme}`} intent={{ type: "leaveOutTheme", theme }}>
              {theme}
            </Act>
          ))}
        </div>
      </details>
      <p class="muted">Nobody is told who added one, not even the GM.</p>
    </section>
  );
}

export function Paused(): VNode | null {
  if (!view.value.care.the.paused || !isSeated.value) return null;
  return (
    <Cover>
      <div class="paused">
        <Prompt label="Play is paused">
          <h2>Play is paused</h2>
          <p>Someone asked for a moment. Nobody needs to say who, or why.</p>
          <Themes />
          <Act class="primary" intent={{ type: "setPaused", paused: false }}>
            We are ready to go on
          </Act>
        </Prompt>
      </div>
    </Cover>
  );
}
