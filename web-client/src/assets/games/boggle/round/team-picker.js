/** @import { PlayPage } from "../../../types.js" */
import { t } from "../../../language/translate.js";
import { markedName } from "../../../ui/players/avatars.js";
import { button, element, setText } from "../../../ui/dom.js";
import { listed } from "../../../ui/format.js";
import { sendOnce } from "../../../ui/send-once.js";
import { hasTeams, teamName } from "../results/sides.js";

/**
 * A button for each team, with who is in it. Teams are fixed once the first round has begun.
 * @param {PlayPage} page
 */
export function makeTeamPicker({ store, send }) {
  const choices = Array.from({ length: store.state.board.teams ?? 0 }, (_, index) => {
    const team = index + 1;
    const members = element("bdi");
    const join = sendOnce({ store, send }, () => ({ type: "team", team }));
    const name = element("strong", {}, teamName(team));
    return { team, members, choice: button({ "data-team": `${team}` }, join, name, members) };
  });
  const picker = element(
    "section",
    { class: "team-picker" },
    element("h2", { class: "for-players" }, t("Choose your team")),
    ...choices.map(({ choice }) => choice),
  );

  function show() {
    const { state, me } = store;
    picker.hidden = !hasTeams(state) || state.board.round > 0;
    if (picker.hidden) return;
    const seated = Object.values(state.players).filter(({ left }) => !left);
    for (const { team, members, choice } of choices) {
      const names = seated.filter((player) => player.team === team).map(markedName);
      setText(members, names.length > 0 ? listed(names) : t("Nobody yet // in a team; short"));
      choice.setAttribute("aria-pressed", `${state.players[me ?? ""]?.team === team}`);
      choice.disabled = !me;
    }
  }

  return { element: picker, show };
}
