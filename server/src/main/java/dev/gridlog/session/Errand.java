package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.NOT_FOUND;

import dev.gridlog.game.Board;
import dev.gridlog.game.Cell;
import dev.gridlog.game.Fields;
import dev.gridlog.game.PlayerId;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.ServerMessage.Ack;
import dev.gridlog.protocol.ServerMessage.Reply;
import dev.gridlog.protocol.ServerMessage.State;
import dev.gridlog.table.Receipts;
import dev.gridlog.table.Table;
import dev.gridlog.text.TypedLine;
import java.util.List;
import java.util.Set;

/** A request from a connection that is in a session. Those that only look are answered here. */
record Errand(Visit visit, Incoming incoming) implements Mail {
  static final String CURSOR = "cursor";
  static final Set<String> QUESTIONS = Set.of("sync", "ping", "receipt", "stop", "help");

  @Override
  public Need need() {
    String type = incoming instanceof Incoming.Accepted it ? it.request().type() : CURSOR;
    return type.equals(CURSOR) ? Need.NOTHING : QUESTIONS.contains(type) ? Need.NEWS : Need.LOCK;
  }

  @Override
  public void handle(Turn turn) {
    if (visit.isDropped()) {
      visit.reply(turn, null);
    } else if (incoming instanceof Incoming.Rejected rejected) {
      visit.refuse(turn, rejected.id(), rejected.refusal());
    } else {
      route(turn, (Incoming.Accepted) incoming);
    }
  }

  private void route(Turn turn, Incoming.Accepted accepted) {
    Request request = accepted.request();
    if (request.type().equals(CURSOR)) {
      point(turn, new Fields(request.fields()));
    } else if (!QUESTIONS.contains(request.type())) {
      new CommandErrand(visit, accepted).handle(turn);
    } else {
      try {
        visit.reply(turn, answer(turn.table(), request));
      } catch (Refusal refusal) {
        visit.refuse(turn, request.id(), refusal);
      }
    }
  }

  private Reply answer(Table table, Request question) {
    visit.requirePresent(table);
    new Fields(question.fields()).allowing(question.type(), List.of());
    return switch (question.type()) {
      case "sync" -> new State(question.id(), table.seq(), table.view(visit.player()));
      case "help" ->
          new Ack(question.id(), table.seq(), null, TypedLine.help(List.of(table.rules().game())));
      case "receipt" -> receipt(table, question);
      default -> new Ack(question.id(), table.seq(), null);
    };
  }

  private Ack receipt(Table table, Request question) {
    if (question.id() == null) {
      throw new Refusal(BAD_REQUEST, "id is missing: it must be the id of an earlier command");
    }
    Receipts.Receipt receipt = table.receipts().find(visit.requireSeat(table), question.id());
    if (receipt == null) {
      throw new Refusal(
          NOT_FOUND, "no command with this id is in the log: it was refused, or changed nothing");
    }
    return new Ack(question.id(), receipt.seq(), true);
  }

  private void point(Turn turn, Fields fields) {
    try {
      PlayerId player = visit.requireSeat(turn.table());
      Cell cell = fields.has("cell") ? fields.cell("cell") : null;
      String holding = fields.has("holding") ? fields.text("holding") : null;
      Board board = turn.table().board();
      if ((cell == null || board.allowsCursorAt(cell))
          && (holding == null || board.allowsHolding(holding))) {
        Attendance.Cursor cursor =
            new Attendance.Cursor(cell == null ? null : cell.toString(), holding);
        turn.whenDurable(() -> turn.room().moveCursor(player, cursor));
      }
    } catch (Refusal ignored) {
      // A cursor gets no reply, not even an error.
    }
    visit.reply(turn, null);
  }

  @Override
  public void charge(int events, long bytes) {
    visit.conversation().gate().charge(events, bytes);
  }

  @Override
  public void fail(Refusal unavailable) {
    visit.drop();
    visit.conversation().refuse(incoming.id(), unavailable);
  }
}
