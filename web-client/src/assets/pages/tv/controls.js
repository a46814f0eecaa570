import { byId } from "../../ui/dom.js";

const IDLE_MILLIS = 4000;

/** The full-screen button. It and the pointer are out of sight while nobody touches anything. */
export function mountControls() {
  const page = document.documentElement;
  const button = byId("full-screen");
  button.hidden = !page.requestFullscreen;
  button.addEventListener("click", () => {
    button.blur();
    if (document.fullscreenElement) document.exitFullscreen();
    // A browser that refuses leaves the page as it is.
    else page.requestFullscreen().catch(() => {});
  });

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  function wake() {
    page.classList.remove("idle");
    clearTimeout(timer);
    timer = setTimeout(() => page.classList.add("idle"), IDLE_MILLIS);
  }
  for (const type of ["pointermove", "pointerdown", "focusin"]) addEventListener(type, wake);
  wake();
}
