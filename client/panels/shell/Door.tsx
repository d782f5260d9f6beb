import type { ComponentType, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { readToken, writeToken } from "../../../shared/protocol/links.ts";
import { holdLink } from "../../net/seats.ts";
import { Notice } from "./EntryLayout.tsx";
import { Join } from "./Join.tsx";

type Page = ComponentType<{ token: string }>;

/** Decides what a visitor gets. The table's code and the front page's load apart from this, so the way in is usable at once. */
export function Door({ link }: { link: string | null }): VNode | null {
  const [token, setToken] = useState(() => readToken(link ?? ""));
  const [loaded, setLoaded] = useState<{ TablePage: Page } | { Front: ComponentType } | "failed" | null>(null);
  useEffect(() => {
    if (token) import("./TablePage.tsx").then(setLoaded, () => setLoaded("failed"));
    else if (link === null) import("./Front.tsx").then(setLoaded, () => setLoaded("failed"));
  }, [token]);

  if (link === null) {
    if (loaded === "failed") return <Notice text="The page could not be loaded. Reload it to try again." isFinal />;
    return loaded && "Front" in loaded ? <loaded.Front /> : null;
  }
  if (!token) return <Notice text="This link is not whole. Ask your GM for it again, and copy all of it." isFinal />;
  if (token.holder === "invite") {
    const sit = (seat: string): void => {
      holdLink(seat);
      setToken(readToken(seat));
    };
    return <Join invite={token} onSeat={sit} />;
  }
  if (loaded === "failed")
    return <Notice text="The table could not be loaded. Reload the page to try again." isFinal />;
  return loaded && "TablePage" in loaded ? (
    <loaded.TablePage token={writeToken(token)} />
  ) : (
    <Notice text="Opening the table…" />
  );
}
