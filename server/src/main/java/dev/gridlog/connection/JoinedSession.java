package dev.gridlog.connection;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.NOT_FOUND;
import static dev.gridlog.protocol.ErrorCode.UNKNOWN_TYPE;

import dev.gridlog.codec.RequestMark;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.command.Form;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.RequestId;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.session.Batch;
import dev.gridlog.session.Receipts;
import dev.gridlog.session.SessionCache;
import dev.gridlog.session.fanout.Subscription;
import dev.gridlog.session.presence.Presence;
import dev.gridlog.session.requests.CommandHandler;
import dev.gridlog.session.requests.RequestMail;
import dev.gridlog.state.SessionState;
import java.util.List;
import java.util.Objects;

/**
 * The session that a connection is in. Each request is read into its record here, and posted to it.
 */
record JoinedSession(Subscription subscription, SessionCache.Lease lease) {
  boolean mayBeSlow(Incoming request) {
    Form<?> form = subscription.type.commands().get(request.type());
    return form != null && form.about().slow();
  }

  void post(Incoming request) {
    if (request.is(SessionRequest.Cursor.class)) {
      lease.post(new RequestMail(subscription, null, false, batch -> point(request, batch)));
    } else if (request.is(SessionRequest.class)) {
      lease.post(RequestMail.asking(subscription, request.id(), batch -> answer(request, batch)));
    } else if (request.refusal() != null) {
      refuse(request, request.refusal(), false);
    } else {
      try {
        Object command = request.read(subscription.type.formOf(request.type()));
        new CommandHandler(
                subscription,
                command,
                request.json() == null ? null : RequestMark.of(request.json()),
                lease::post)
            .post();
      } catch (Refusal refusal) {
        refuse(request, refusal, refusal.code() != UNKNOWN_TYPE);
      }
    }
  }

  /** It goes through the session to keep its place. Having no seat is the better reason to give. */
  private void refuse(Incoming request, Refusal refusal, boolean needsSeat) {
    lease.post(
        new RequestMail(
            subscription,
            request.id(),
            false,
            batch -> {
              if (needsSeat) {
                subscription.requireSeat(batch.state());
              }
              throw refusal;
            }));
  }

  private ServerMessage.Reply answer(Incoming question, Batch batch) {
    SessionState state = batch.state();
    RequestId id = question.id();
    subscription.requirePresent(state);
    // Words after a typed question are passed over.
    if (question.json() != null) {
      question.readSessionRequest();
    }
    if (question.is(SessionRequest.Sync.class)) {
      return new ServerMessage.State(id, state.seq(), state.view(subscription.player));
    } else if (!question.is(SessionRequest.Receipt.class)) {
      return new ServerMessage.Ack(
          id,
          state.seq(),
          null,
          question.is(SessionRequest.Help.class) ? Connections.help(List.of(state.type())) : null);
    } else if (id == null) {
      throw new Refusal(BAD_REQUEST, "id is missing: it must be the id of an earlier command");
    }
    Receipts.Receipt receipt =
        batch.log().receipts().find(Receipts.key(subscription.requireSeat(state), id));
    if (receipt == null) {
      throw new Refusal(
          NOT_FOUND, "no command with this id is in the log: it was refused, or changed nothing");
    }
    return new ServerMessage.Ack(id, receipt.seq(), true);
  }

  private Runnable point(Incoming request, Batch batch) {
    try {
      PlayerId player = subscription.requireSeat(batch.state());
      SessionRequest.Cursor at = (SessionRequest.Cursor) request.readSessionRequest();
      if (batch.state().allowsCursor(at.cell(), at.holding())) {
        Presence.Cursor cursor =
            new Presence.Cursor(
                Objects.toString(at.cell(), ""), Objects.toString(at.holding(), ""));
        batch.whenDurable(
            () -> batch.subscribers().update(presence -> presence.point(player, cursor)));
      }
    } catch (Refusal ignored) {
      // A cursor gets no reply, not even an error.
    }
    return () -> batch.subscribers().answer(subscription, null);
  }

  /** Called once, when none of the connection's requests is unanswered. */
  void leave() {
    lease.releaseAfter(subscribers -> subscribers.remove(subscription));
  }
}
