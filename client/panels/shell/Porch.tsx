import type { ComponentChildren, VNode } from "preact";
import "./porch.css";

/** The frame of every screen outside a table: an arch, a candle and the name. */
export function Porch({ children }: { children: ComponentChildren }): VNode {
  return (
    <main class="porch">
      <svg class="porch-arch" viewBox="0 0 800 900" preserveAspectRatio="xMidYMin slice" aria-hidden="true">
        <path class="porch-depth" d="M110 2000V400Q110 130 400 30Q690 130 690 400V2000Z" />
        <path class="porch-stones" d="M84 2000V400Q84 110 400 2Q716 110 716 400V2000" />
        <path class="porch-rib" d="M110 2000V400Q110 130 400 30Q690 130 690 400V2000" />
      </svg>
      <div class="porch-inner stack">
        <div class="porch-candle" aria-hidden="true" />
        <h1>Ossuary</h1>
        <p class="porch-motto">Feed the Ghouls. Cheat death. The Jailers are coming.</p>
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
    <Porch>
      <section class="panel stack">
        <p role={isFinal ? "alert" : "status"}>{text}</p>
        {isFinal && <a href="/">Go to the front page</a>}
      </section>
    </Porch>
  );
}
