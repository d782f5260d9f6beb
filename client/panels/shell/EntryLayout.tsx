import type { ComponentChildren, VNode } from "preact";
import "./entry-layout.css";

/** The frame of every screen outside a table: an arch, a candle and the name. */
export function EntryLayout({ children }: { children: ComponentChildren }): VNode {
  return (
    <main class="entry-layout">
      <svg class="entry-layout-arch" viewBox="0 0 800 900" preserveAspectRatio="xMidYMin slice" aria-hidden="true">
        <path class="entry-layout-depth" d="M110 2000V400Q110 130 400 30Q690 130 690 400V2000Z" />
        <path class="entry-layout-stones" d="M84 2000V400Q84 110 400 2Q716 110 716 400V2000" />
        <path class="entry-layout-rib" d="M110 2000V400Q110 130 400 30Q690 130 690 400V2000" />
      </svg>
      <div class="entry-layout-inner stack">
        <div class="entry-layout-candle" aria-hidden="true" />
        <h1>Ossuary</h1>
        <p class="entry-layout-motto">Feed the Ghouls. Cheat death. The Jailers are coming.</p>
        {children}
        <footer class="muted">
          A table for Necromancer, a game by Klibbix.
          <br />
          Icons from game-icons.net, CC BY 3.0.
        </footer>
      </div>
    </main>
  );
}

export function Notice({ text, isFinal }: { text: string; isFinal?: boolean }): VNode {
  return (
    <EntryLayout>
      <section class="panel stack">
        <p role={isFinal ? "alert" : "status"}>{text}</p>
        {isFinal && <a href="/">Go to the front page</a>}
      </section>
    </EntryLayout>
  );
}
