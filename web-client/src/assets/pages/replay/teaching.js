// Presenting, pinning and embedding are seldom used, so their files load when they first are.

/** @import { Stored } from "../../state/storage.js" */
/** @import { View } from "./view.js" */
import { stored } from "../../state/storage.js";
import { attempt } from "../../ui/attempt.js";
import { byId } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";
import { loadTools } from "./lazy-parts.js";

/** @type {(id: string) => Stored<{talk?: string, seq: number, player?: string}>} Where this tab's own talk stands. */
export const ownTalk = (id) => stored(() => sessionStorage, `presenting:${id}`);

/** @param {View} view */
export function offerTeaching(view) {
  /** @type {ReturnType<typeof load> | undefined} */
  let loading;
  const load = async () => (await loadTools()).mountTools(view);

  /** @type {(button: string, tool: keyof Awaited<ReturnType<typeof load>>) => Promise<void>} */
  const use = (button, tool) =>
    attempt(byId(button), toast, async () => (await (loading ??= load()))[tool]());

  byId("notes-open").addEventListener("click", () => use("notes-open", "openNotes"));
  byId("present").addEventListener("click", () => use("present", "present"));
  byId("share-present").addEventListener("click", () => use("share-open", "present"));
  byId("embed-open").addEventListener("click", () => use("share-open", "embed"));
  if (new URLSearchParams(location.search).get("talk") || ownTalk(view.id).get())
    use("present", "resumeTalk");
}
