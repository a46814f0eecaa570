/** @import { Playhead } from "./playhead.js" */
import { t } from "../../language/translate.js";
import { fork, goToGame, saveAddress } from "../../net/api.js";
import { attempt } from "../../ui/attempt.js";
import { copyText } from "../../ui/sharing/clipboard.js";
import { makeDialogsClosable } from "../../ui/dialogs.js";
import { byId } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";

/** @type {(id: string, playhead: Playhead) => void} The header's buttons. */
export function mountActions(id, playhead) {
  /** @type {(button: string, action: () => unknown) => void} */
  const on = (button, action) => byId(button).addEventListener("click", action);
  const { classList } = document.body;
  makeDialogsClosable();
  byId("save-link", HTMLAnchorElement).href = saveAddress(id);

  on("fork", () =>
    attempt(byId("fork"), toast, async () => goToGame(await fork(id, playhead.seq))),
  );
  on("summary-open", () => {
    byId("summary", HTMLDialogElement).showModal();
    // Not by autofocus, of which a browser complains when the page is embedded.
    byId("summary-heading").focus();
  });
  on("share-open", () => byId("share", HTMLDialogElement).showModal());
  on("copy-moment", async () => {
    const link = `${location.origin}${location.pathname}#${playhead.seq}`;
    history.replaceState(null, "", `#${playhead.seq}`);
    const copied = t("Copied the link to step {step}.", { step: playhead.seq });
    // First, since the older way to copy needs the focus, which a closing dialog takes.
    byId("share", HTMLDialogElement).close();
    toast((await copyText(link)) ? copied : link);
  });
  // Another language reloads the page, which then opens at the same step.
  document
    .querySelector("select.language")
    ?.addEventListener("input", () => history.replaceState(null, "", `#${playhead.seq}`));
  for (const button of ["moves-open", "moves-close"])
    on(button, () => classList.toggle("people-shown"));

  // An iPhone has no full screen for pages, and gets the large layout alone.
  /** @param {boolean} wanted */
  const project = (wanted) => {
    classList.toggle("projector", wanted);
    if (wanted) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  };
  on("project", () => project(!classList.contains("projector")));
  on("project-end", () => project(false));
  addEventListener("fullscreenchange", () => document.fullscreenElement || project(false));
  addEventListener("keydown", ({ key }) => key === "Escape" && project(false));
}
