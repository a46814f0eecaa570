/** @import { Game, ReplayBoard, State } from "../../types.js" */
/** @import { Recording } from "./recording.js" */
import { t, tNodes } from "../../language/translate.js";
import { inColourOf } from "../../ui/colours.js";
import { byId, element, oncePerFrame, setText } from "../../ui/dom.js";
import { sentence } from "../../ui/format.js";
import { colouredName } from "../../ui/players/avatars.js";
import { captionOf } from "../../ui/players/caption.js";
import { toast } from "../../ui/toast.js";
import { mountActions } from "./actions.js";
import { mountChallenge } from "./challenge.js";
import { loadEmbedded, loadSummary } from "./lazy-parts.js";
import { showLoading } from "./loading-status.js";
import { mountMoveList } from "./move-list.js";
import { mountPinnedNotes } from "./pinned-notes.js";
import { mountPlaybackControls } from "./playback-controls.js";
import { Playhead } from "./playhead.js";
import { isEmbedded } from "./start.js";
import { offerTeaching } from "./teaching.js";
import { mountTimeline } from "./timeline.js";

const CHAT_LINES_SHOWN = 30;

/** Showing what has loaded at every frame would slow the loading. */
const PROGRESS_MILLIS = 100;

/**
 * The replay on the page, for what is added to it later.
 * @typedef {object} View
 * @property {string} id
 * @property {Recording} recording
 * @property {Playhead} playhead
 * @property {ReplayBoard} board
 * @property {string} [player] whose grid is shown, if each has their own
 * @property {(seq: number) => void} goTo as the viewer's own move
 * @property {(seq: number, player?: string) => void} standAt stops there, once it has loaded
 * @property {(total: number) => void} loadNewer fetches the steps that a complete recording lacks
 * @property {() => void} showNotes call this when they may have changed
 * @property {() => void} [onShow]
 * @property {() => void} [onSteer] called before the viewer's own move
 */

/**
 * Shows a recording, whole or not.
 *
 * @param {string} id
 * @param {Recording} recording
 * @param {Game} game
 * @param {View["loadNewer"]} loadNewer
 * @returns {() => void} takes in what has loaded since
 */
export function mountView(id, recording, game, loadNewer) {
  document.body.dataset.role = "spectator";
  byId("chat-lines").dataset.empty = t("No messages yet.");
  const board = game.replay(byId("board-area"), byId("notes"), recording.stateAt(1));
  const playhead = new Playhead(recording, oncePerFrame(show));
  /** @type {View} */
  const view = { id, recording, playhead, board, goTo, standAt, loadNewer, showNotes };
  const isTimeLapse = game.isTimeLapse(recording.last);
  const showControls = mountPlaybackControls(playhead, recording, isTimeLapse, () =>
    view.onSteer?.(),
  );
  const showPinned = mountPinnedNotes(recording);
  let markedNotes = recording.notes;
  const paintTimeline = mountTimeline(byId("ticks", HTMLCanvasElement), recording);
  const moves = mountMoveList(byId("moves"), recording, goTo);
  const challenge = mountChallenge(id, recording, game, playhead);
  /** @type {string | undefined} Who is ahead at the last step that has loaded. */
  let leader;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let progressTimer;

  /** @param {number} seq a move on a rival's board makes them the one who is followed */
  function goTo(seq) {
    view.onSteer?.();
    playhead.whenLoaded(seq, () => {
      playhead.seek(seq);
      playhead.following &&= recording.step(playhead.seq).owner ?? playhead.following;
      playhead.retime();
    });
  }

  /** @type {View["standAt"]} */
  function standAt(seq, player) {
    playhead.playing = false;
    playhead.whenLoaded(seq, () => {
      if (player && Object.hasOwn(recording.last.players, player)) playhead.following = player;
      playhead.seek(seq);
    });
  }

  function showNotes() {
    showPinned(playhead.seq);
    if (markedNotes === recording.notes) return;
    markedNotes = recording.notes;
    paintTimeline();
    moves.remake();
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
    showNotes();
    view.player = leader && player;
    view.onShow?.();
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
    document.body.classList.toggle("board-each", Boolean(leader));
    playhead.catchUp();
    showControls();
    showLoading(recording, playhead.awaited);
    challenge.show(recording.stateAt(playhead.seq));
    paintTimeline();
    moves.grow();
    showNotes();
    if (recording.isComplete) showWhole();
  }

  function showWhole() {
    if (leader && !playhead.following) {
      // With a grid each, the board would jump from one to another at every step.
      playhead.following = recording.step(playhead.seq).owner ?? leader;
      playhead.retime();
    }
    if (isEmbedded) return;
    loadSummary().then(({ fillSummary }) => {
      fillSummary(recording, game);
      byId("summary-open", HTMLButtonElement).disabled = false;
    }, report);
  }

  const seekToLink = () => goTo(Math.trunc(Number(location.hash.slice(1))) || 1);
  addEventListener("hashchange", seekToLink);
  seekToLink();
  showLoaded();
  if (isEmbedded) {
    loadEmbedded().then(({ mountEmbedded }) => mountEmbedded(view), report);
  } else {
    mountActions(id, playhead);
    offerTeaching(view);
  }
  return () => {
    if (recording.isComplete) showLoaded();
    else progressTimer ??= setTimeout(showLoaded, PROGRESS_MILLIS);
  };
}

/** @param {Error} failure */
const report = ({ message }) => toast(sentence(message));

/** @type {(state: State, player: string) => void} */
function showWhose({ players }, player) {
  const name = colouredName(players, player);
  byId("whose").replaceChildren(...tNodes("{name}’s grid", { name }));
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
