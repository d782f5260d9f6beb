import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MEGABYTE } from "../../../shared/map/uvtt/limits.ts";
import { ADVENTURE_EXTENSION, MAX_ADVENTURE_BYTES, type ReadyListing } from "../../../shared/protocol/adventures.ts";
import { callApi, reasonFor } from "../../net/api.ts";
import { chooseFile } from "../kit/files.ts";
import { Icon } from "../kit/Icon.tsx";
import "./adventures.css";

interface Props {
  /** What a ready adventure's button says. */
  readonly verb: string;
  /** In place of the server's. */
  readonly instead?: readonly ReadyListing[];
  onReady(adventure: ReadyListing): void;
  onFile(file: File): void;
}

/** The ready adventures, and the way to one in a file. */
export function Shelf({ verb, instead, onReady, onFile }: Props): VNode {
  const [listed, setReady] = useState<readonly ReadyListing[] | string>([]);
  useEffect(() => {
    callApi("/api/adventures", "")
      .then(async (response) => setReady((await response.json()).adventures))
      .catch((error) => setReady(reasonFor(error)));
  }, []);
  const ready = instead ?? listed;
  return (
    <>
      {typeof ready === "string" ? (
        <p class="error">{ready}</p>
      ) : (
        ready.map((it) => (
          <div key={it.id} class="card row adventures-card">
            <Icon name="gi:book-cover" />
            <div class="grow">
              <h3>{it.title}</h3>
              <p>{it.pitch}</p>
              <small class="muted">{[it.author, it.licence].filter(Boolean).join(" · ")}</small>
            </div>
            <button type="button" class="primary" aria-label={`${verb} ${it.title}`} onClick={() => onReady(it)}>
              {verb}
            </button>
          </div>
        ))
      )}
      <button
        type="button"
        class="adventures-file"
        onClick={() => chooseFile(ADVENTURE_EXTENSION).then((file) => file && onFile(file))}
      >
        <Icon name="gi:scroll-unfurled" />
        From a file…{" "}
        <small class="muted">
          {ADVENTURE_EXTENSION}, up to {MAX_ADVENTURE_BYTES / MEGABYTE} MB
        </small>
      </button>
    </>
  );
}
