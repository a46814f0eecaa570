package dev.gridlog.archive;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.codec.LogEntry;
import dev.gridlog.game.text.GameText;
import dev.gridlog.game.view.Patches;
import dev.gridlog.game.view.Viewer;
import dev.gridlog.protocol.MergePatch;
import dev.gridlog.protocol.Phrase;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.state.GameType;
import dev.gridlog.state.LogFold;
import dev.gridlog.state.SessionState;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.text.Captions;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Folds a log into the frames of its replay. For one thread at a time. */
public final class ReplayFrames {
  private final LogFold fold;
  private final Captions captions;

  /** Absent after an event that was skipped. */
  private @Nullable JsonNode shown;

  /** {@code heapBytes} is told what the fold takes, and may refuse it. */
  public ReplayFrames(GameType type, LongConsumer heapBytes) {
    this.fold = new LogFold(type, SessionState::fold, heapBytes);
    this.captions = new Captions(type.plugin().text());
  }

  /** Takes in an event from before the replay begins. */
  public void skip(StoredEvent stored) {
    fold.add(stored);
    shown = null;
  }

  SessionState state() {
    return fold.state();
  }

  /** The first frame, after all the events that were skipped. */
  public ServerMessage.State begin() {
    return frameOf(fold.state());
  }

  static ServerMessage.State frameOf(SessionState state) {
    return new ServerMessage.State(
        null, state.seq(), true, state.latest().at(), state.view(Viewer.REPLAY));
  }

  public ServerMessage.Diff show(StoredEvent stored) {
    SessionState state = fold.state();
    LogEntry entry = fold.add(stored);
    JsonNode patch = Patches.treeOf(state.changeTo(fold.state(), entry), Viewer.REPLAY);
    JsonNode before = shown != null ? shown : state.view(Viewer.REPLAY);
    shown = MergePatch.apply(before, patch);
    Phrase caption =
        captions.captionPhrase(
            new GameText.Moment(stored.type(), stored.player(), before, patch, shown));
    return new ServerMessage.Diff(
        stored.seq(),
        stored.at(),
        stored.player(),
        stored.type(),
        Captions.inEnglish(caption),
        caption.isVerbatim() ? null : caption.key(),
        caption.isVerbatim() ? null : caption.values(),
        patch);
  }
}
