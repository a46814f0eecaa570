package dev.gridlog.table;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.Board;
import dev.gridlog.game.Changes;
import dev.gridlog.game.Command;
import dev.gridlog.game.CommandForm;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Event;
import dev.gridlog.game.Fact;
import dev.gridlog.game.History;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Status;
import dev.gridlog.game.Viewer;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.table.SessionEvent.ChatPosted;
import dev.gridlog.table.SessionEvent.PlayerJoined;
import dev.gridlog.table.SessionEvent.PlayerLeft;
import dev.gridlog.table.SessionEvent.PlayerRenamed;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The fold of one session's log: the board, and the seats and chat around it. It holds nothing that
 * the log does not, so it can be dropped at any time. For one thread at a time.
 */
public final class Table {
  /** The commands that every game has. Those of {@link History} go to the board. */
  public static final List<CommandForm> COMMANDS =
      Stream.of(
              Chat.COMMANDS, Seating.COMMANDS, Hosting.COMMANDS, Sequel.COMMANDS, History.COMMANDS)
          .flatMap(List::stream)
          .toList();

  /** A longer gap between two events is a break, of which only this much counts as play. */
  private static final long LONGEST_THOUGHT_MILLIS = 5 * 60 * 1000;

  private final Rules rules;
  private final Board board;
  private final Seats seats = new Seats();
  private final Seating seating = new Seating(seats);
  private final Hosting hosting = new Hosting(seats);
  private final Chat chat = new Chat();
  private final Sequel sequel = new Sequel();
  private final Receipts receipts = new Receipts();
  private final RecentDiffs recentDiffs = new RecentDiffs();
  private final Footprint footprint = new Footprint();
  private final List<Fact> progress;
  private Stamp latest;
  private long playedMillis;

  /** When the clocks stopped, in a copied game that waits for its first player. */
  private @Nullable Long suspendedAt;

  /** The last event before players began to hide moves from each other, while they do. */
  private @Nullable Long lastOpen;

  private Table(Rules rules, LogEntry first, StoredEvent stored) {
    footprint.add(stored, first.event());
    this.rules = rules;
    this.board = rules.game().open(first.event());
    this.latest = first.stamp();
    this.progress =
        List.of(
            Fact.at(List.of("status"), board::status),
            Fact.at(
                List.of("playedMillis"),
                () -> board.status() == Status.FINISHED ? playedMillis : null));
  }

  /** Returns the table after one more event, and makes no diff. Before the first, there is none. */
  public static Table fold(Rules rules, @Nullable Table table, LogEntry entry, StoredEvent stored) {
    if (table == null) {
      return new Table(rules, entry, stored);
    }
    table.apply(entry, stored, Changes.IGNORED);
    return table;
  }

  /** {@code awayMillis} says for how long a player has been offline, which no log can. */
  public Decision decide(Command command, ToLongFunction<PlayerId> awayMillis) {
    return switch (command.type()) {
      case "chat" -> Decision.of(new ChatPosted(UserText.chatLine(command.fields().text("text"))));
      case "rename" ->
          seating.decideRename(command.by(), UserText.name(command.fields().text("name")));
      case "leave" -> seating.decideLeave(command.by());
      case "again" -> sequel.decide(command);
      case "lock", "kick", "release", "promote", "claim" -> {
        PlayerId host = seats.host();
        yield hosting.decide(command, host == null ? Long.MAX_VALUE : awayMillis.applyAsLong(host));
      }
      default -> board.decide(command);
    };
  }

  /** Takes in the next event, and returns what it changed for each viewer. */
  public Diff apply(LogEntry entry, StoredEvent stored) {
    ChangedFacts changes = new ChangedFacts(PlayerId.class::isInstance);
    apply(entry, stored, changes);
    Diff diff = Diff.of(entry, stored.type(), changes.patches());
    recentDiffs.add(diff);
    return diff;
  }

  /** Refuses an event that could not have come next. Before the first, there is no table. */
  public static void vet(Rules rules, @Nullable Table table, LogEntry entry) {
    if (table != null) {
      table.vet(entry);
    } else if (entry.stamp().by() != null) {
      throw new Refusal(BAD_REQUEST, "nobody is seated before the first event");
    } else {
      rules.game().vet(entry.event());
    }
  }

  private void vet(LogEntry entry) {
    seating.vet(entry.event(), entry.stamp());
    if (entry.event() instanceof SessionEvent.OfHosting event) {
      hosting.vet(event, entry.stamp());
    } else if (entry.event() instanceof ChatPosted posted) {
      UserText.chatLine(posted.text());
    } else if (!(entry.event() instanceof SessionEvent)) {
      board.vet(entry.event(), entry.stamp(), seats.isHost(entry.stamp().by()));
      if (suspendedAt != null) {
        throw new Refusal(BAD_REQUEST, "the clocks stand still until someone takes a seat");
      }
    }
  }

  /** Takes in the next event, and tells {@code changes} which facts it touches. */
  public void apply(LogEntry entry, StoredEvent stored, Changes changes) {
    footprint.add(stored, entry.event());
    Event event = entry.event();
    Stamp stamp = entry.stamp();
    progress.forEach(changes::expect);
    if (board.status() == Status.PLAYING
        && suspendedAt == null
        && !(event instanceof SessionEvent.Reopened)) {
      playedMillis += Math.min(stamp.at() - latest.at(), LONGEST_THOUGHT_MILLIS);
    }
    if (event instanceof SessionEvent common) {
      apply(common, stamp, changes);
    } else {
      board.apply(event, stamp, changes);
    }
    if (!board.holdsSecrets()) {
      lastOpen = null;
    } else if (lastOpen == null && seats.inUse() > 1) {
      lastOpen = latest.seq();
    }
    receipts.apply(entry);
    latest = stamp;
  }

  private void apply(SessionEvent event, Stamp stamp, Changes changes) {
    if (event instanceof SessionEvent.Reopened) {
      seats.vacateAll(changes);
      suspendedAt = Objects.requireNonNullElse(suspendedAt, latest.at());
    } else if (event instanceof SessionEvent.SeatTaken taken) {
      seats.take(stamp.player(), taken, changes);
      resume(stamp, changes);
    } else if (event instanceof PlayerJoined joined) {
      seats.join(stamp.player(), joined, changes);
      board.seat(stamp.player(), changes);
      resume(stamp, changes);
    } else if (event instanceof PlayerLeft left) {
      seats.leave(stamp.player(), left, changes);
      board.unseat(stamp.player(), changes);
    } else if (event instanceof SessionEvent.OfHosting hosted) {
      seats.host(hosted, changes);
      if (hosted instanceof SessionEvent.PlayerKicked kicked) {
        board.unseat(kicked.player(), changes);
      }
    } else if (event instanceof PlayerRenamed renamed) {
      seats.rename(stamp.player(), renamed, changes);
    } else if (event instanceof ChatPosted posted) {
      chat.post(posted, stamp, changes);
    } else if (event instanceof SessionEvent.TableMoved moved) {
      sequel.apply(moved, seats.all(), changes);
    }
  }

  private void resume(Stamp stamp, Changes changes) {
    if (suspendedAt != null) {
      board.postpone(stamp.at() - suspendedAt, changes);
      suspendedAt = null;
    }
  }

  /** When the game next moves by itself, in epoch milliseconds. */
  public OptionalLong dueAt() {
    return suspendedAt == null ? board.dueAt() : OptionalLong.empty();
  }

  public boolean isDue(long now) {
    return dueAt().orElse(Long.MAX_VALUE) <= now;
  }

  /** The newest event that a replay, a save or a fork may hold. */
  public long horizon() {
    return Objects.requireNonNullElse(lastOpen, seq());
  }

  /** The state as a player sees it, or as a spectator does if {@code viewer} is null. */
  public JsonNode view(@Nullable Viewer viewer) {
    List<Fact> facts = new ArrayList<>();
    facts.add(Fact.at(List.of("game"), rules.game()::name));
    facts.addAll(progress);
    facts.addAll(seats.facts());
    facts.addAll(chat.facts());
    facts.addAll(sequel.facts(seats.all()));
    facts.addAll(board.facts());
    return FactTree.stateOf(facts, viewer);
  }

  public long seq() {
    return latest.seq();
  }

  public ServerMessage.Played played() {
    return new ServerMessage.Played(playedMillis, suspendedAt == null ? latest.at() : null);
  }

  public long latestAt() {
    return latest.at();
  }

  public Footprint footprint() {
    return footprint;
  }

  public Rules rules() {
    return rules;
  }

  public Board board() {
    return board;
  }

  public Seats seats() {
    return seats;
  }

  public Seating seating() {
    return seating;
  }

  public Receipts receipts() {
    return receipts;
  }

  public RecentDiffs recentDiffs() {
    return recentDiffs;
  }
}
