/** @import { LiveGame } from "./live-game.js" */
import { t } from "../../../language/translate.js";
import { byId, icon, setText } from "../../../ui/dom.js";

/**
 * @typedef {object} TalkBar
 * @property {"live" | "aside" | "waiting"} tone
 * @property {string} status
 * @property {{label: string, run: () => void, isMain?: boolean}} [action]
 * @property {{label: string, run: () => void}} end
 */

/** @param {TalkBar | undefined} bar the strip above the board, which says my part in a talk */
export function showTalkBar(bar) {
  byId("talk").hidden = !bar;
  document.body.classList.toggle("in-talk", Boolean(bar));
  if (!bar) return;
  const [action, end] = [byId("talk-action"), byId("talk-end")];
  byId("talk").dataset.tone = bar.tone;
  setText(byId("talk-status"), bar.status);
  action.hidden = !bar.action;
  setText(action, bar.action?.label ?? "");
  action.classList.toggle("primary", Boolean(bar.action?.isMain));
  action.onclick = bar.action?.run ?? null;
  if (!end.firstChild) end.append(icon("close"));
  end.setAttribute("aria-label", (end.title = bar.end.label));
  end.onclick = bar.end.run;
}

/** @param {LiveGame} live nothing while it is online */
export function connectionText({ status }) {
  if (status === "online") return undefined;
  if (status === "gone") return t("This game was deleted");
  return status === "broken" ? t("Reconnecting…") : t("Connecting…");
}
