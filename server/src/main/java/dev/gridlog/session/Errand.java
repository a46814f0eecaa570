package dev.gridlog.session;

import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.RequestId;
import org.jspecify.annotations.Nullable;

/** A request from a connection that is in a session, on its way to the one reply that it gets. */
abstract sealed class Errand implements Mail
    permits CommandErrand, CursorErrand, QuestionErrand, RefusalErrand {
  final Visit visit;
  final @Nullable RequestId id;

  Errand(Visit visit, @Nullable RequestId id) {
    this.visit = visit;
    this.id = id;
  }

  static Errand of(Visit visit, Incoming incoming) {
    if (incoming instanceof Incoming.Rejected rejected) {
      return new RefusalErrand(visit, rejected.id(), rejected.refusal());
    }
    Incoming.Accepted accepted = (Incoming.Accepted) incoming;
    Request request = accepted.request();
    if (request.type().equals(CursorErrand.TYPE)) {
      return new CursorErrand(visit, request);
    }
    return QuestionErrand.TYPES.contains(request.type())
        ? new QuestionErrand(visit, request)
        : new CommandErrand(visit, request, accepted.receivedNanos());
  }

  /** Does what was asked, and sees to it that the visit is answered. */
  abstract void run(Turn turn);

  @Override
  public final void handle(Turn turn) {
    if (visit.isDropped()) {
      visit.reply(turn, null);
    } else {
      run(turn);
    }
  }

  @Override
  public final void charge(int events, long bytes) {
    visit.conversation().gate().charge(events, bytes);
  }

  @Override
  public final void fail(Refusal unavailable) {
    visit.drop();
    visit.conversation().refuse(id, unavailable);
  }
}
