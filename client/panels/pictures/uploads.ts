import { signal } from "@preact/signals";
import { attempt } from "../../../shared/engine/refusal.ts";
import type { SceneId } from "../../../shared/engine/values.ts";
import { nameFromFile } from "../../../shared/map/uvtt/bare.ts";
import type { Grid } from "../../../shared/map/uvtt/grid.ts";
import { checkBytes, MAX_FILE_BYTES, MAX_PICTURE_BYTES } from "../../../shared/map/uvtt/limits.ts";
import type { Problem } from "../../../shared/protocol/http.ts";
import { MAX_LOOP_BYTES } from "../../../shared/rules/scenes/loops.ts";
import type { PictureUse } from "../../../shared/rules/scenes/pictures.ts";
import type { Scene } from "../../../shared/rules/scenes/records.ts";
import { callApi, reasonFor, TOO_LARGE_FOR_PROXY } from "../../net/api.ts";
import { lookingAt, notify, table } from "../../net/state.ts";
import { chooseFile, download } from "../kit/files.ts";
import { faultOfLoop } from "../sound/play-loop.ts";

export const PICTURE_TYPES = ".png,.jpg,.jpeg,.jfif,.webp,.avif,.gif,.tif,.tiff";

export interface Upload {
  readonly file: File;
  /** The share that has been sent. At 1 the server is at work on it. */
  readonly sent: number;
  /** Stays on screen until it is dismissed. */
  readonly failure?: string;
  cancel(): void;
}

export const uploads = signal<readonly Upload[]>([]);

/** A picture that waits for an answer before it is sent: what it is for, where its grid lies, or who gets it. */
export const asking = signal<{
  readonly file: File;
  readonly about: "use" | "grid" | "holders";
  readonly name?: string;
} | null>(null);

export const isPictureFile = (file: File): boolean => file.type.startsWith("image/");

/** Resolves with the server's answer, or with null once a failure is on screen. `fetch` cannot report an upload's progress. */
export function upload<Answer>(path: string, fields: object, file: File, limit: number): Promise<Answer | null> {
  const request = new XMLHttpRequest();
  const others = (): Upload[] => uploads.value.filter((it) => it.cancel !== cancel);
  const cancel = (): void => {
    request.abort();
    uploads.value = others();
  };
  const show = (sent: number, failure?: string): void => {
    uploads.value = [...others(), { file, sent, failure, cancel }].sort((a, b) =>
      a.file.name.localeCompare(b.file.name),
    );
  };
  const allowed = attempt(() => checkBytes(file.size, limit));
  show(0, allowed.ok ? undefined : allowed.reason);
  if (!allowed.ok) return Promise.resolve(null);

  const query = Object.entries(fields).flatMap(([name, values]) =>
    [values].flat().map((value) => [name, String(value)]),
  );
  request.open("POST", `${path}?${new URLSearchParams(query)}`);
  request.setRequestHeader("authorization", `Bearer ${table.value.token}`);
  request.responseType = "json";
  request.upload.onprogress = ({ loaded }) => show(loaded / file.size);
  request.send(file);
  return new Promise((resolve) => {
    request.onabort = () => resolve(null);
    request.onload = request.onerror = () => {
      const problem: Problem | null = request.response ?? (request.status === 413 ? TOO_LARGE_FOR_PROXY : null);
      if (request.status === 201) uploads.value = others();
      else show(0, problem?.error ?? reasonFor(null));
      resolve(request.status === 201 ? (request.response as Answer) : null);
    };
  });
}

export async function uploadMap(file: File, name: string, grid?: Grid): Promise<void> {
  const made = await upload<{ scene: SceneId }>("/api/maps", { file: file.name, name, ...grid }, file, MAX_FILE_BYTES);
  if (made) lookingAt.value = made.scene;
}

/** A plain picture has its grid lined up first. */
export function importMap(file: File, name = ""): void {
  if (isPictureFile(file)) asking.value = { file, about: "grid", name };
  else void uploadMap(file, name);
}

export async function uploadPicture(file: File, what: PictureUse): Promise<void> {
  await upload("/api/pictures", what, file, MAX_PICTURE_BYTES);
}

export async function uploadLoop(file: File, scene: SceneId): Promise<void> {
  // One that is too large is refused unread, by `upload`.
  const fault = file.size <= MAX_LOOP_BYTES && (await faultOfLoop(file));
  if (fault) notify(fault);
  else await upload("/api/loops", { scene, name: nameFromFile(file.name) }, file, MAX_LOOP_BYTES);
}

export async function choosePicture(what: PictureUse): Promise<void> {
  const file = await chooseFile(PICTURE_TYPES);
  if (file) await uploadPicture(file, what);
}

export async function exportMap({ id, name }: Scene): Promise<void> {
  try {
    download(`${name}.uvtt`, await (await callApi(`/api/maps/${id}`, table.value.token)).blob());
  } catch (error) {
    notify(reasonFor(error));
  }
}

/** Resolves with whether a file was chosen. */
export async function chooseMap(name = ""): Promise<boolean> {
  const file = await chooseFile(`.dd2vtt,.uvtt,.df2vtt,${PICTURE_TYPES}`);
  if (file) importMap(file, name);
  return file !== undefined;
}
