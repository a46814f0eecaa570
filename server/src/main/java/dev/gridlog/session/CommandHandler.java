package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.BUSY;
import static dev.gridlog.protocol.ErrorCode.ID_REUSED;
import static dev.gridlog.protocol.ErrorCode.UNAVAILABLE;
import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.codec.RequestMark;
import dev.gridlog.game.Decision;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.command.CommandType;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Memory;
import dev.gridlog.limits.SlowWork;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.RequestId;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.session.fanout.Subscription;
import dev.gridlog.session.log.Depth;
import dev.gridlog.session.log.Receipts;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A player's command on its way to the log: checked against earlier copies of itself, decided,
 * appended, acknowledged. After slow work it is posted again, and goes the whole way again.
 */
public final class CommandHandler implements RequestMail.Handler {
  private record Worked(Object input, CompletableFuture<List<?>> events) {}

  private final Subscription from;
  private final Object command;
  private final CommandType about;
  private final @Nullable RequestMark mark;
  private final Consumer<Mail> session;
  private final long receivedNanos = System.nanoTime();
  private @Nullable Worked worked;
  private int attempts;

  public CommandHandler(
      Subscription from, Object command, @Nullable RequestMark mark, Consumer<Mail> session) {
    this.from = from;
    this.command = command;
    this.about = command.getClass().getAnnotation(CommandType.class);
    this.mark = mark;
    this.session = session;
  }

  public void post() {
    Depth depth = about.readsHistory() && from.player != null ? Depth.HISTORY : Depth.RECEIPTS;
    session.accept(new RequestMail(from, id(), true, depth, this));
  }

  @Override
  public Runnable handle(Batch batch) {
    PlayerId player = from.requireSeat(batch.state());
    Receipts.Receipt earlier = mark == null ? null : earlierCopy(batch, mark);
    if (earlier != null) {
      batch.whenDurable(CommandMetrics::duplicate);
      return RequestMail.reply(batch, from, new ServerMessage.Ack(id(), earlier.seq(), true));
    }
    if (about.readsHistory() && !batch.state().hasHistory()) {
      throw Memory.shortage();
    }
    Decision<?> decision = batch.decide(player, command);
    Object input = decision.slowInput();
    List<?> events;
    if (input == null) {
      events = decision.events(TimeLimit.NONE);
    } else if (worked != null
        && (worked.input().equals(input) || worked.events().isCompletedExceptionally())) {
      events = worked.events().join();
    } else {
      return startSlowWork(batch, decision, input);
    }
    if (!events.isEmpty()) {
      batch.requireRoomFor(events.size(), about.whenFull());
      batch.append(player, events, mark);
    }
    batch.whenDurable(() -> CommandMetrics.acknowledged(receivedNanos));
    return RequestMail.reply(batch, from, new ServerMessage.Ack(id(), batch.state().seq(), null));
  }

  private Receipts.@Nullable Receipt earlierCopy(Batch batch, RequestMark request) {
    Receipts.Receipt receipt = batch.log.receipts().find(request.key());
    if (receipt != null && receipt.fingerprint() != request.fingerprint()) {
      throw new Refusal(ID_REUSED, "this id was used for another command, at seq " + receipt.seq());
    } else if (receipt == null
        && batch.resumedIds.isTakenFrom(from.client.number(), request.key())) {
      throw new Refusal(UNAVAILABLE, phrase("a newer connection has resumed in place of this one"));
    }
    return receipt;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Either outcome is posted.
  private Runnable startSlowWork(Batch batch, Decision<?> decision, Object input) {
    if (!about.slow()) {
      throw new IllegalStateException(about.name() + " is not declared as slow");
    } else if (attempts == Limits.SLOW_WORK_ATTEMPTS) {
      throw new Refusal(
          BUSY, phrase("the board kept changing while this was worked out; ask again"));
    }
    batch.requireRoomFor(1, about.whenFull());
    return () -> {
      attempts++;
      worked =
          new Worked(
              input,
              SlowWork.start(
                  decision::events,
                  Limits.SLOW_WORK_MILLIS,
                  batch.environment,
                  from.client.quota()));
      worked.events().whenComplete((events, failure) -> post());
    };
  }

  private @Nullable RequestId id() {
    return mark == null ? null : mark.id();
  }
}
