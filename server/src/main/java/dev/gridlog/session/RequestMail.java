package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.UNAVAILABLE;
import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.RequestId;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.Wire;
import dev.gridlog.session.fanout.Subscription;
import dev.gridlog.session.log.Depth;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A request from a connection that is in a session, on its way to the one reply that it gets. */
public record RequestMail(
    Subscription from, @Nullable RequestId id, boolean needsLatest, Depth depth, Handler handler)
    implements Mail {
  /** Returns the step that answers once the batch is durable, or throws a {@link Refusal}. */
  @FunctionalInterface
  public interface Handler {
    Runnable handle(Batch batch);
  }

  /** A request that only looks at the state. */
  public static RequestMail asking(
      Subscription from,
      @Nullable RequestId id,
      Depth depth,
      Function<Batch, ServerMessage.Reply> question) {
    return new RequestMail(
        from, id, true, depth, batch -> reply(batch, from, question.apply(batch)));
  }

  static Runnable reply(Batch batch, Subscription to, ServerMessage.Reply reply) {
    byte[] message = batch.hold(Wire.encode(reply));
    return () -> batch.subscribers.answer(to, message);
  }

  @Override
  public void handle(Batch batch) {
    long seq = batch.state().seq();
    long bytes = batch.heldBytes();
    Runnable answer = answer(batch);
    long events = batch.state().seq() - seq;
    long yielded = batch.heldBytes() - bytes;
    batch.whenDurable(
        () -> {
          from.client.charge(events, yielded);
          answer.run();
        });
  }

  private Runnable answer(Batch batch) {
    try {
      if (batch.isDropped(from)) {
        throw new Refusal(
            UNAVAILABLE, phrase("an earlier request may not have been applied; resume"));
      }
      return handler.handle(batch);
    } catch (RuntimeException e) {
      Refusal refusal = Failures.refusalFor(e);
      if (refusal.code() == UNAVAILABLE) {
        batch.drop(from);
        return () -> from.client.refuse(id, refusal);
      }
      batch.whenDurable(() -> CommandMetrics.refused(refusal.code()));
      return reply(batch, from, ServerMessage.Refused.of(id, refusal));
    }
  }

  @Override
  public void fail(Refusal unavailable) {
    from.drop();
    from.client.refuse(id, unavailable);
  }
}
