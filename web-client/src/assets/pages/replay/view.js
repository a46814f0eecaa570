/** @import { Game, State } from "../../types.js" */
/** @import { Recording } from "./recording.js" */
import { t, tNodes } from "../../language/translate.js";
import { botMark } from "../../ui/avatars.js";
import { captionOf } from "../../ui/caption.js";
import { inColourOf } from "../../ui/colours.js";
import { byId, element, oncePerFrame, setText } from "../../ui/dom.js";
import { mountActions } from "./actions.js";
import { mountChallenge } from "./challenge.js";
import { showLoading } from "./loading-status.js";
import { mountMoveList } from "./move-list.js";
import { mountPlaybackControls } from "./playback-controls.js";
import { Playhead } from "./playhead.js";
import { fillSummary } from "./summary.js";
import { mountTimeline } from "./timeline.js";

const CHAT_LINES_SHOWN = 30;

/** Showing what has loaded at every frame would slow the loading. */
const PROGRESS_MILLIS = 100;

/**
 * Shows a recording, whole or not.
 *
 * @param {string} id
 * @param {Recording} recording
 * @param {Game} game
 * @returns {() => void} takes in what has loaded since
 */
export function mountView(id, recording, game) {
  document.body.dataset.role = "spectator";
  byId("chat-lines").dataset.empty = t("No messages yet.");
  const board = game.replay(byId("board-area"), byId("notes"), recording.stateAt(1));
  const playhead = new Playhead(recording, oncePerFrame(show));
  const showControls = mountPlaybackControls(playhead, recording, game.isTimeLapse(recording.last));
  const paintTimeline = mountTimeline(byId("ticks", HTMLCanvasElement), recording);
  const moves = mountMoveList(byId("moves"), recording, goTo);
  const challenge = mountChallenge(id, recording, game, playhead);
  /** @type {string | undefined} Who is ahead at the last step that has loaded. */
  let leader;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let progressTimer;

  /** @param {number} seq a move on a rival's board makes them the one who is followed */
  function goTo(seq) {
    playhead.whenLoaded(seq, () => {
      playhead.seek(seq);
      playhead.following &&= recording.step(playhead.seq).owner ?? playhead.following;
      playhead.retime();
    });
  }

  function show() {
    const { seq, following, playing, speed } = playhead;
    const { diff, owner } = recording.step(seq);
    const state = recording.stateAt(seq);
    const before = recording.stateAt(Math.max(1, seq - 1));
    const player = owner ?? following ?? leader ?? diff?.by;
    if (leader) showWhose(recording.last, player ?? leader);
    board.show({ state, before, diff, player, speed: playing ? speed : 0 });
    byId("caption").replaceChildren(captionOf(diff, state.players));
    setText(byId("progress-text"), game.progress(state, player).label);
    challenge.show(state);
    showChat(state);
    showControls();
    showLoading(recording, playhead.awaited);
    moves.show(seq);
  }

  function showLoaded() {
    clearTimeout(progressTimer);
    progressTimer = undefined;
    const { last } = recording;
    document.title = `${t("Replay of {game}", { game: game.title(last) })} · Gridlog`;
    setText(byId("title"), game.title(last));
    byId("chat").hidden = Object.keys(last.chat).length === 0;
    document.body.classList.toggle("explained", recording.hasExplanations);
    leader = game.hasBoardEach(last) ? game.outcome(last).shares[0]?.player : undefined;
    playhead.catchUp();
    showControls();
    showLoading(recording, playhead.awaited);
    challenge.show(recording.stateAt(playhead.seq));
    paintTimeline();
    moves.grow();
    if (recording.isComplete) showWhole();
  }

  function showWhole() {
    if (leader && !playhead.following) {
      // With a grid each, the board would jump from one to another at every step.
      playhead.following = recording.step(playhead.seq).owner ?? leader;
      playhead.retime();
    }
    fillSummary(recording, game);
    byId("summary-open", HTMLButtonElement).disabled = false;
  }

  const seekToLink = () => goTo(Math.trunc(Number(location.hash.slice(1))) || 1);
  addEventListener("hashchange", seekToLink);
  seekToLink();
  showLoaded();
  mountActions(id, playhead);
  return () => {
    if (recording.isComplete) showLoaded();
    else progressTimer ??= setTimeout(showLoaded, PROGRESS_MILLIS);
  };
}

/** @type {(state: State, player: string) => void} */
function showWhose({ players }, player) {
  const name = inColourOf(
    element("bdi", { class: "who" }, players[player].name, botMark(players[player])),
    player,
  );
  byId("whose").replaceChildren(...tNodes("{name}'s grid", { name }));
  byId("whose").hidden = false;
}

/** @param {State} state */
function showChat({ chat, players }) {
  const list = byId("chat-lines");
  list.replaceChildren(
    ...Object.values(chat)
      .slice(-CHAT_LINES_SHOWN)
      .map(({ by, text }) =>
        inColourOf(
          element("p", {}, element("bdi", {}, players[by].name), " ", element("bdi", {}, text)),
          by,
        ),
      ),
  );
  list.scrollTop = list.scrollHeight;
}
