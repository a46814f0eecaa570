import { loadSave } from "./api.js";
import { attempt } from "./attempt.js";
import { makeDialogsClosable } from "./dialogs.js";
import { byId } from "./dom.js";
import { mountStarter } from "./games/kakuro/starter.js";
import { readTextFile } from "./text-file.js";

/** Enough of a file to hold a save's header. */
const HEAD_BYTES = 512;

const kakuro = mountStarter();
const upload = byId("upload", HTMLInputElement);
makeDialogsClosable();

for (const id of ["choose-file", "choose-save"])
  byId(id).addEventListener("click", () => upload.click());
upload.addEventListener("change", () => {
  open(upload.files?.[0]);
  upload.value = "";
});

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (file) event.preventDefault();
  open(file);
});

/** @param {File | undefined} file a puzzle, or a saved game */
function open(file) {
  if (!file) return;
  attempt(byId("choose-file"), kakuro.report, async () => {
    const head = await readTextFile(file.slice(0, HEAD_BYTES));
    if (!/"format"\s*:\s*"gridlog"/.test(head)) return kakuro.playText(await readTextFile(file));
    const { session, watch } = await loadSave(file);
    byId("loaded-play", HTMLAnchorElement).href = `/s/${session}`;
    byId("loaded-replay", HTMLAnchorElement).href = `/r/${watch}`;
    byId("loaded", HTMLDialogElement).showModal();
  });
}
