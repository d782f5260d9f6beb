import { isDeepStrictEqual } from "node:util";
import type { Page } from "playwright-core";

/** Waits until the map is painted and the view has stopped moving. */
export async function settled(page: Page) {
  await page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
  const canvas = page.locator('.board canvas[aria-busy="false"]');
  await canvas.waitFor();
  const [x, y, zoom] = (await canvas.getAttribute("data-camera"))!.split(" ").map(Number);
  return { x: x!, y: y!, zoom: zoom! };
}

/** Where a cell's centre is in the window, for `page.mouse`. */
export async function placeOf(page: Page, cell: { x: number; y: number }) {
  // The view follows the panels around it, some frames behind, and they change size when their fonts arrive.
  await page.evaluate("document.fonts.ready.then(() => 0)");
  await page.locator(".shield").waitFor({ state: "detached" });
  let [last, camera] = [await settled(page), await settled(page)];
  while (!isDeepStrictEqual(last, camera)) [last, camera] = [camera, await settled(page)];
  return { x: camera.x + (cell.x + 0.5) * camera.zoom, y: camera.y + (cell.y + 0.5) * camera.zoom };
}

/** Run in a page, keeps a count in `drawn` of the frames in which anything is drawn with WebGL. */
export const COUNT_FRAMES = `{
  const { clear } = WebGLRenderingContext.prototype;
  let last;
  WebGLRenderingContext.prototype.clear = function (mask) {
    if (last !== document.timeline.currentTime) drawn++;
    last = document.timeline.currentTime;
    clear.call(this, mask);
  };
  window.drawn = 0;
}`;

/** Run in a page before it loads, keeps in `gpuObjects` all that WebGL has made and not deleted. */
export const COUNT_GPU_OBJECTS = `{
  const gl = WebGLRenderingContext.prototype;
  window.gpuObjects = new Set();
  for (const kind of ["Texture", "Buffer", "Framebuffer", "Renderbuffer", "Program"]) {
    const [create, remove] = [gl["create" + kind], gl["delete" + kind]];
    gl["create" + kind] = function () {
      const made = create.call(this);
      gpuObjects.add(made);
      return made;
    };
    gl["delete" + kind] = function (made) {
      gpuObjects.delete(made);
      remove.call(this, made);
    };
  }
}`;
