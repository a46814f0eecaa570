import { newCanvas } from "../../canvas/surface.js";
import { element } from "../../ui/dom.js";

const FRAME_MILLIS = 1000;

/** Keeps the screen from sleeping. A browser ends that whenever the page is hidden. */
export function keepAwake() {
  /** @type {HTMLVideoElement | undefined} */
  let film;

  async function hold() {
    if (document.hidden) return;
    try {
      // eslint-disable-next-line compat/compat -- Where it is missing, the film stands in.
      await navigator.wakeLock.request("screen");
    } catch {
      // Plain HTTP, as on a LAN, has no Wake Lock. Browsers also stay awake while a video plays.
      film ??= blankFilm();
      film.play().catch(() => {});
    }
  }

  document.addEventListener("visibilitychange", hold);
  // Some grant neither before the first touch.
  addEventListener("click", hold, { once: true });
  hold();
}

/** An endless video that cannot be seen. It fills the page, since a small one does not count. */
function blankFilm() {
  const context = newCanvas(2, 2);
  const film = element("video", { id: "film", playsinline: "", "aria-hidden": "true" });
  film.muted = true;
  film.srcObject = context.canvas.captureStream?.() ?? null;
  // A stream has a frame only when something is painted.
  setInterval(() => context.fillRect(0, 0, 2, 2), FRAME_MILLIS);
  document.body.append(film);
  return film;
}
