/** @import { Stored } from "../../../state/storage.js" */
/** @import { Note } from "../recording.js" */
/** @import { View } from "../view.js" */
/** @import { LiveGame } from "./live-game.js" */
import { t } from "../../../language/translate.js";
import { stored } from "../../../state/storage.js";
import { button, byId, changeTest, element, iconButton, setText } from "../../../ui/dom.js";
import { sentence } from "../../../ui/format.js";
import { captionOf } from "../../../ui/players/caption.js";
import { noteText } from "../pinned-notes.js";
import { randomId } from "./random-id.js";

/** @typedef {{type: "pin_note", id: string, seq: number, text: string}} Pin */

/** @type {(id: string) => Stored<{text: string, sent?: Pin}>} It stays until the server has it. */
const noteDraft = (id) => stored(() => sessionStorage, `note:${id}`);

/**
 * The dialog that lists a replay's notes, in which a player pins and removes them.
 *
 * @param {View} view
 * @param {LiveGame} live
 * @returns {() => void} opens it at the step that is shown
 */
export function mountNotebook(view, live) {
  const { recording, playhead } = view;
  const dialog = byId("notebook", HTMLDialogElement);
  const field = byId("note-text", HTMLTextAreaElement);
  const pinButton = byId("note-pin");
  const draft = noteDraft(view.id);
  let sent = draft.get()?.sent;
  let step = 1;
  let isPinning = false;
  let problem = "";
  const listChanged = changeTest();
  field.value = draft.get()?.text ?? "";

  /** White space counts for nothing, since a note is shown as one paragraph. */
  const typed = () => field.value.trim().replace(/\s+/g, " ");

  function keepDraft() {
    draft.set(field.value ? { text: field.value, sent } : undefined);
    show();
  }

  /** @type {(request: Parameters<LiveGame["ask"]>[0]) => Promise<boolean>} */
  async function ask(request) {
    problem = "";
    live.open();
    show();
    return live.ask(request).then(
      () => true,
      ({ message }) => ((problem = sentence(message)), false),
    );
  }

  async function pin() {
    const text = typed();
    if (isPinning || !text) return;
    // One that was sent before a reload keeps its id, and so is not pinned twice.
    if (sent?.text !== text || sent.seq !== step)
      sent = { type: "pin_note", id: randomId(), seq: step, text };
    isPinning = true;
    keepDraft();
    const isPinned = await ask(sent);
    isPinning = false;
    sent = undefined;
    if (isPinned && typed() === text) {
      field.value = "";
      dialog.close();
    }
    keepDraft();
  }

  /** @param {Note} note */
  function row(note) {
    const open = () => {
      dialog.close();
      view.goTo(note.step);
    };
    const remove = iconButton(t("Remove this note"), "trash", async () => {
      byId("notebook-close").focus({ preventScroll: true });
      remove.disabled = true;
      remove.disabled = await ask({ type: "unpin_note", id: randomId(), note: note.id });
      show();
    });
    const place = element("small", {}, t("Step {step}", { step: note.step }));
    const mayRemove = Boolean(live.me) && [note.by, live.state?.host].includes(live.me);
    return element(
      "li",
      {},
      button({ class: "jump" }, open, place, noteText(note, recording)),
      mayRemove && remove,
    );
  }

  function show() {
    const isSeated = Boolean(live.seat);
    // What was typed stays in reach, even if the seat turns out to be gone.
    byId("note-form").hidden = !isSeated && !field.value;
    byId("no-seat").hidden = isSeated;
    pinButton.hidden = !isSeated;
    if (isPinning) pinButton.setAttribute("aria-busy", "true");
    else pinButton.removeAttribute("aria-busy");
    setText(byId("note-count"), `${field.value.length} / ${field.maxLength}`);
    const unsent = t("Not pinned yet. It will be when the connection is back.");
    const offline = isPinning ? unsent : t("Reconnecting…");
    setText(byId("note-problem"), live.status === "broken" ? offline : problem);

    if (!listChanged(recording.notes, live.me, live.state?.host)) return;
    byId("note-list").replaceChildren(...[...recording.notes.values()].flat().map(row));
  }

  live.listen({ onChange: () => dialog.open && show() });
  field.addEventListener("input", keepDraft);
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (live.seat) pin();
  });
  byId("note-form").addEventListener("submit", (event) => {
    event.preventDefault();
    pin();
  });

  return () => {
    if (playhead.playing) playhead.toggle();
    step = playhead.seq;
    problem = "";
    byId("note-label").textContent = t("A note for step {step}", { step });
    byId("note-about").replaceChildren(
      captionOf(recording.step(step).diff, recording.last.players),
    );
    if (live.seat) live.open();
    show();
    dialog.showModal();
  };
}
