/** @import { Store } from "../../../state/store.js" */
/** @import { Game, Request } from "../../../types.js" */
import { awaitedBot } from "../../../state/storage.js";
import { button, byId, element } from "../../../ui/dom.js";
import { lastSkill, SKILLS } from "../../../ui/players/skills.js";
import { COUNTDOWN_SECONDS } from "../../../ui/starting/start-overlay.js";

/**
 * The host's way to seat a bot.
 *
 * @param {object} page
 * @param {Store} page.store
 * @param {Game} page.game
 * @param {string} page.session
 * @param {(request: Request) => void} page.send
 */
export function mountBots({ store, game, session, send }) {
  const choices = [...SKILLS].map(([skill, name], index) => {
    const stars = "★".repeat(index + 1).padEnd(SKILLS.size, "☆");
    return button(
      { "data-close": "", value: skill },
      () => {
        lastSkill.set(skill);
        send({ type: "bot", skill });
      },
      name,
      element("span", { "aria-hidden": "true" }, stars),
    );
  });
  byId("bot-skills").append(...choices);

  const openers = document.querySelectorAll(".bot-open");
  for (const opener of openers) {
    opener.addEventListener("click", () => {
      byId("bots", HTMLDialogElement).showModal();
      choices.find(({ value }) => value === lastSkill.get())?.focus();
    });
  }

  /** Asked for on the start page. */
  let awaited = awaitedBot(session).get();

  return {
    show() {
      const mayAdd = store.isHost && game.takesBots && !store.state.next;
      for (const opener of openers) opener.toggleAttribute("hidden", !mayAdd);
      if (!awaited || !mayAdd) return;
      send({ type: "bot", skill: awaited });
      send({ type: "start", countdown: COUNTDOWN_SECONDS });
      awaitedBot(session).set((awaited = undefined));
    },
  };
}
