/** @import { Note, Recording } from "./recording.js" */
import { byId, element, icon } from "../../ui/dom.js";

/** @type {(note: Note, recording: Recording) => HTMLElement} Its author, then its text. */
export const noteText = ({ by, text }, { newest }) =>
  element(
    "span",
    {},
    element("bdi", { class: "author" }, newest.players[by]?.name ?? by),
    " ",
    element("bdi", {}, text),
  );

/**
 * @param {Recording} recording
 * @returns {(seq: number) => void} shows the notes that are pinned to a step
 */
export function mountPinnedNotes(recording) {
  const box = byId("pinned");
  let shownIds = "";
  return (seq) => {
    document.body.classList.toggle("annotated", recording.notes.size > 0);
    const notes = recording.notes.get(seq) ?? [];
    // A screen reader would repeat them.
    const ids = notes.map(({ id }) => id).join();
    if (ids === shownIds) return;
    shownIds = ids;
    box.replaceChildren(
      ...notes.map((note) => element("p", {}, icon("note"), noteText(note, recording))),
    );
    box.scrollTop = 0;
    box.tabIndex = notes.length > 0 ? 0 : -1;
  };
}
