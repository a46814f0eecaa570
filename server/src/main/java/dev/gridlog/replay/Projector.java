package dev.gridlog.replay;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.Narration;
import dev.gridlog.game.Viewer;
import dev.gridlog.protocol.MergePatch;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.table.ChangedFacts;
import dev.gridlog.table.LogEntry;
import dev.gridlog.table.Rules;
import dev.gridlog.table.Table;
import dev.gridlog.text.Storyteller;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Folds a log into the frames of its replay. For one thread at a time. */
final class Projector {
  private final Rules rules;
  private final Storyteller storyteller;
  private @Nullable Table table;
  private @Nullable JsonNode state;

  Projector(Rules rules) {
    this.rules = rules;
    this.storyteller = new Storyteller(rules.game());
  }

  /** Takes in an event from before the replay begins. */
  void skip(StoredEvent stored) {
    LogEntry entry = rules.codec().decode(stored);
    table = Table.fold(rules, table, entry, stored);
  }

  /** The first frame, after all the events that were skipped. */
  ServerMessage.State begin() {
    Table folded = Objects.requireNonNull(table);
    state = folded.view(Viewer.REPLAY);
    return new ServerMessage.State(null, folded.seq(), true, folded.latestAt(), state);
  }

  long heapBytes() {
    return table == null ? 0 : table.footprint().heapBytes();
  }

  ServerMessage.Diff show(StoredEvent stored) {
    ChangedFacts changes = new ChangedFacts(Viewer.REPLAY::equals);
    Objects.requireNonNull(table).apply(rules.codec().decode(stored), stored, changes);
    JsonNode patch = changes.patches().seenBy(Viewer.REPLAY);
    JsonNode before = Objects.requireNonNull(state);
    state = MergePatch.apply(before, patch);
    String caption =
        storyteller.caption(
            new Narration.Moment(stored.type(), stored.player(), before, patch, state));
    return new ServerMessage.Diff(
        stored.seq(), stored.at(), stored.player(), stored.type(), caption, patch);
  }
}
