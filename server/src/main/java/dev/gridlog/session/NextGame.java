package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.BUSY;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.codec.RequestMark;
import dev.gridlog.game.PlayerId;
import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Wire;
import dev.gridlog.session.directory.SessionDirectory;
import dev.gridlog.session.fanout.Subscription;
import dev.gridlog.session.log.Depth;
import dev.gridlog.state.SessionState;
import dev.gridlog.state.seats.SeatCommand;
import dev.gridlog.state.seats.SeatEvent;
import dev.gridlog.state.seats.Seats;
import dev.gridlog.store.Catalog;
import dev.gridlog.store.Log;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An {@code again} that has the server make the next game. It comes to its session three times: to
 * have the game made, to have it stored with the seats as they then are, and to lead the players
 * there.
 */
public final class NextGame implements RequestMail.Handler {
  private final Subscription from;
  private final SeatCommand.Again again;
  private final @Nullable RequestMark mark;
  private final Consumer<Mail> session;
  private @Nullable CompletableFuture<SessionDirectory.NewGame> made;
  private @Nullable CompletableFuture<Log> stored;
  private List<Map.Entry<PlayerId, SeatEvent>> storedTable = List.of();
  private int attempts;

  public NextGame(
      Subscription from,
      SeatCommand.Again again,
      @Nullable RequestMark mark,
      Consumer<Mail> session) {
    this.from = from;
    this.again = again;
    this.mark = mark;
    this.session = session;
  }

  public void post() {
    session.accept(
        new RequestMail(from, mark == null ? null : mark.id(), true, Depth.RECEIPTS, this));
  }

  @Override
  public Runnable handle(Batch batch) {
    SessionState state = batch.state();
    Seats seats = state.seats();
    List<Map.Entry<PlayerId, SeatEvent>> table = state.toCarryOver(batch.name.watchId());
    try {
      batch.decide(from.requireSeat(state), again);
      if (seats.next() == null && stored != null && storedTable.equals(table)) {
        Log next = stored.join();
        return finish(batch, SeatCommand.Again.withIds(next.sessionId(), next.watchId()));
      }
    } catch (Refusal refusal) {
      discardStored(batch);
      throw refusal;
    }
    discardStored(batch);
    if (seats.next() != null) {
      return finish(batch, again);
    } else if (made == null) {
      return () -> made = postAfter(make(batch.directory, batch.name, state));
    }
    if (attempts == Limits.SLOW_WORK_ATTEMPTS) {
      throw new Refusal(BUSY, phrase("the seats kept changing while the game was made; ask again"));
    }
    SessionDirectory.NewGame game = made.join();
    return () -> {
      attempts++;
      storedTable = table;
      stored =
          postAfter(completedFuture(game).thenCompose(it -> batch.directory.add(it, table, "")));
    };
  }

  private Runnable finish(Batch batch, SeatCommand.Again command) {
    return new CommandHandler(from, command, mark, session).handle(batch);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Either outcome is posted.
  private <T> CompletableFuture<T> postAfter(CompletableFuture<T> work) {
    work.whenComplete((result, failure) -> post());
    return work;
  }

  /** Nobody has been told its ids, but the lobby may list it. */
  @SuppressWarnings("FutureReturnValueIgnored") // A game that stays does no harm.
  private void discardStored(Batch batch) {
    CompletableFuture<Log> unused = stored;
    if (unused != null) {
      batch.whenDurable(
          () ->
              unused.thenCompose(
                  log -> batch.directory.store().events().delete(log, Long.MAX_VALUE)));
    }
  }

  private CompletableFuture<SessionDirectory.NewGame> make(
      SessionDirectory directory, Log log, SessionState state) {
    String game = requireNonNullElse(again.game(), log.game());
    ObjectNode changed = requireNonNullElse(again.options(), JsonNodeFactory.instance.objectNode());
    ObjectNode options =
        (ObjectNode)
            Wire.tree(game.equals(log.game()) ? state.board().nextOptions(changed) : Map.of());
    options.put("sealed", state.settings().seals()).put("holdClock", state.settings().holdsClock());
    return directory
        .store()
        .catalog()
        .find(log.sessionId())
        .thenComposeAsync(
            entry -> {
              options.put("public", entry.filter(Catalog.Entry::listed).isPresent());
              return directory.make(game, options.setAll(changed), null, from.client.quota());
            },
            directory.environment().turns());
  }
}
