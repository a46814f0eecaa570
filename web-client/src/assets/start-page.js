import { startGame } from "./api.js";
import { byId } from "./dom.js";
import { showPreview } from "./games/kakuro/preview.js";
import { SAMPLE } from "./games/kakuro/sample.js";
import { readTextFile } from "./text-file.js";
import { sentence } from "./words.js";

const puzzle = byId("puzzle", HTMLTextAreaElement);
const upload = byId("upload", HTMLInputElement);
const problem = byId("problem");
let working = false;

showPreview(byId("preview", HTMLCanvasElement));

byId("play-sample").addEventListener("click", () =>
  attempt(byId("sample-problem"), () => startGame("kakuro", { puzzle: SAMPLE.join("\n") })),
);

byId("own").addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(problem, () => startGame("kakuro", { puzzle: puzzle.value }));
});
puzzle.addEventListener("input", () => problem.replaceChildren());

byId("choose-file").addEventListener("click", () => upload.click());
upload.addEventListener("change", () => {
  playFile(upload.files?.[0]);
  upload.value = "";
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (file) event.preventDefault();
  playFile(file);
});

/**
 * The file's text goes into the box first, where it can be mended if it is refused.
 * @param {File | undefined} file
 */
function playFile(file) {
  if (!file) return;
  attempt(problem, async () => {
    puzzle.value = await readTextFile(file);
    await startGame("kakuro", { puzzle: puzzle.value });
  });
}

/**
 * @param {HTMLElement} report where a failure is shown
 * @param {() => Promise<void>} action
 */
async function attempt(report, action) {
  if (working) return;
  working = true;
  report.replaceChildren();
  try {
    await action();
  } catch (failure) {
    report.textContent = sentence(/** @type {Error} */ (failure).message);
    report.scrollIntoView({ block: "nearest" });
  } finally {
    working = false;
  }
}
