// These run in the page, so each stands alone.

/**
 * The middle of the first match that a finger could reach: enabled, uncovered and at rest.
 * @param {string} selector
 * @param {string | null} name its label or its text, if that matters
 */
export async function reachable(selector, name) {
  const middleOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  const isOnTop = (element) => element.contains(document.elementFromPoint(...middleOf(element)));
  for (const element of document.querySelectorAll(selector)) {
    const label = element.getAttribute("aria-label") ?? element.textContent;
    if (name && label.trim().replace(/\s+/g, " ") !== name) continue;
    if (element.disabled || element.getClientRects().length === 0) continue;
    if (!isOnTop(element)) element.scrollIntoView({ block: "center", behavior: "instant" });
    const before = middleOf(element);
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    if (isOnTop(element) && `${middleOf(element)}` === `${before}`) return before;
  }
  return null;
}

/** The text of each match that is shown. */
export function textsOf(selector) {
  return [...document.querySelectorAll(selector)]
    .filter((element) => element.getClientRects().length > 0)
    .map((element) => element.textContent.trim().replace(/\s+/g, " "));
}

/** Where a grid is painted on the board's canvas, by its pixels. It must be wholly in view. */
export async function paintedGrid() {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const canvas = document.querySelector("#board-area canvas");
  const painted = (...line) =>
    [...canvas.getContext("2d").getImageData(...line).data]
      .filter((_, i) => i % 4 === 3)
      .map((alpha) => alpha > 0);
  const across = painted(0, canvas.height / 2, canvas.width, 1);
  const down = painted(canvas.width / 2, 0, 1, canvas.height);
  const { x, y } = canvas.getBoundingClientRect();
  return {
    left: x + across.indexOf(true) / devicePixelRatio,
    top: y + down.indexOf(true) / devicePixelRatio,
    width: (across.lastIndexOf(true) + 1 - across.indexOf(true)) / devicePixelRatio,
  };
}

/** The red, green, blue and opacity that the board's canvas has at a point on the screen. */
export function colourAt([left, top]) {
  const canvas = document.querySelector("#board-area canvas");
  const { x, y } = canvas.getBoundingClientRect();
  const at = [left - x, top - y].map((css) => css * devicePixelRatio);
  return [...canvas.getContext("2d").getImageData(...at, 1, 1).data];
}

/** A JPEG's data address. It is red on the left, and blue on the right. */
export function photo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1200, height: 900 });
  const context = canvas.getContext("2d");
  for (const [half, colour] of ["red", "blue"].entries()) {
    context.fillStyle = colour;
    context.fillRect(600 * half, 0, 600, 900);
  }
  return canvas.toDataURL("image/jpeg");
}
