package dev.gridlog.connection;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.NOT_FOUND;
import static dev.gridlog.protocol.Phrase.phrase;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.codec.RequestMark;
import dev.gridlog.codec.Secrets;
import dev.gridlog.game.Context;
import dev.gridlog.game.GameState;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.command.Form;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.RequestId;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.Wire;
import dev.gridlog.session.Batch;
import dev.gridlog.session.CommandHandler;
import dev.gridlog.session.Failures;
import dev.gridlog.session.NextGame;
import dev.gridlog.session.RequestMail;
import dev.gridlog.session.SessionCache;
import dev.gridlog.session.fanout.Subscription;
import dev.gridlog.session.log.Depth;
import dev.gridlog.session.log.Receipts;
import dev.gridlog.session.presence.Cursor;
import dev.gridlog.session.presence.Talks;
import dev.gridlog.state.SessionState;
import dev.gridlog.state.seats.SeatCommand;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** The session that a connection is in. Each request is read into its record and posted. */
record JoinedSession(Subscription subscription, SessionCache.Lease lease) {
  boolean mayBeSlow(Incoming request) {
    Form<?> form = subscription.type.commands().get(request.type());
    return form != null && form.about().slow();
  }

  void post(Incoming request) {
    if (request.is(SessionRequest.Cursor.class)) {
      lease.post(
          new RequestMail(subscription, null, false, Depth.STATE, batch -> point(request, batch)));
    } else if (request.is(SessionRequest.AboutTalk.class)) {
      lease.post(
          new RequestMail(
              subscription, request.id(), false, Depth.STATE, batch -> talk(request, batch)));
    } else if (request.is(SessionRequest.class)) {
      Depth depth = request.is(SessionRequest.Receipt.class) ? Depth.RECEIPTS : Depth.STATE;
      lease.post(
          RequestMail.asking(subscription, request.id(), depth, batch -> answer(request, batch)));
    } else {
      try {
        postCommand(request);
      } catch (RuntimeException e) {
        refuse(request, state -> Failures.refusalFor(e));
      }
    }
  }

  private void postCommand(Incoming request) {
    if (request.refusal() != null) {
      throw request.refusal();
    }
    Form<?> form = subscription.type.formOf(request.type());
    ObjectNode fields = request.fields().apply(form);
    try {
      RequestMark mark =
          request.json() == null || subscription.player == null
              ? null
              : RequestMark.of(subscription.player, request.json());
      Object command = form.read(fields);
      if (command instanceof SeatCommand.Again again && !again.hasIds()) {
        new NextGame(subscription, again, mark, lease::post).post();
      } else {
        new CommandHandler(subscription, command, mark, lease::post).post();
      }
    } catch (Refusal inAField) {
      // Having no right to give a command is the better reason to give.
      refuse(
          request,
          state -> {
            Context sender = state.contextFor(subscription.requireSeat(state), 0, 0, false);
            form.requireKnown(fields);
            if (form.about().hostOnly()) {
              sender.requireHost(form.name());
            }
            return inAField;
          });
    }
  }

  /** It goes through the session to keep its place. */
  private void refuse(Incoming request, Function<SessionState, Refusal> why) {
    lease.post(
        new RequestMail(
            subscription,
            request.id(),
            false,
            Depth.STATE,
            batch -> {
              throw why.apply(batch.state());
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
          question.is(SessionRequest.Help.class)
              ? Connections.help(List.of(state.type()), question.topic())
              : null);
    } else if (id == null) {
      throw new Refusal(
          BAD_REQUEST, phrase("id is missing: it must be the id of an earlier command"));
    }
    Receipts.Receipt receipt =
        batch.log.receipts().find(RequestMark.keyOf(subscription.requireSeat(state), id));
    if (receipt == null) {
      throw new Refusal(
          NOT_FOUND,
          phrase("no command with this id is in the log: it was refused, or changed nothing"));
    }
    return new ServerMessage.Ack(id, receipt.seq(), true);
  }

  private Runnable point(Incoming request, Batch batch) {
    try {
      PlayerId player = subscription.requireSeat(batch.state());
      SessionRequest.Cursor at = (SessionRequest.Cursor) request.readSessionRequest();
      GameState<?> board = batch.state().board();
      if ((at.cell() == null || board.allowsCursorAt(at.cell()))
          && (at.holding() == null || board.allowsHolding(at.holding()))) {
        Cursor.Drag drag =
            at.holding() == null || at.x() == null || at.y() == null
                ? null
                : new Cursor.Drag(at.x(), at.y(), at.turn());
        Cursor cursor =
            new Cursor(Objects.toString(at.cell(), ""), Objects.toString(at.holding(), ""), drag);
        batch.whenDurable(
            () -> batch.subscribers.update(it -> it.point(player, cursor, board::movesTogether)));
      }
    } catch (Refusal ignored) {
      // A cursor gets no reply, not even an error.
    }
    return () -> batch.subscribers.answer(subscription, null);
  }

  /** Talks change only once the batch is durable, since it may be decided again. */
  private Runnable talk(Incoming request, Batch batch) {
    subscription.requirePresent(batch.state());
    SessionRequest wish = request.readSessionRequest();
    ServerMessage ack = new ServerMessage.Ack(request.id(), batch.state().seq(), null);
    return () -> {
      ServerMessage reply = ack;
      try {
        batch.subscribers.updateTalks(talks -> change(talks, wish));
      } catch (Refusal full) {
        reply = ServerMessage.Refused.of(request.id(), full);
      }
      batch.subscribers.answer(subscription, Wire.encode(reply));
    };
  }

  private void change(Talks<Subscription> talks, SessionRequest wish) {
    if (wish instanceof SessionRequest.Present it) {
      String talk = Secrets.hashOf(it.key()).substring(0, 12);
      String player = Objects.toString(it.player(), null);
      talks.present(
          subscription,
          new ServerMessage.Presenter(talk, it.seq() != null, it.seq(), player, it.x(), it.y()));
    } else {
      talks.follow(subscription, ((SessionRequest.Follow) wish).talk());
    }
  }

  /** Called once, when none of the connection's requests is unanswered. */
  void leave() {
    lease.releaseAfter(subscribers -> subscribers.remove(subscription));
  }
}
