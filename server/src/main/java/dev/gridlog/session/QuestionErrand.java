package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.NOT_FOUND;

import dev.gridlog.game.Fields;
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

/** A request that only looks at the table, and appends nothing. */
final class QuestionErrand extends Errand {
  static final Set<String> TYPES = Set.of("sync", "ping", "receipt", "stop", "help");

  private final Request question;

  QuestionErrand(Visit visit, Request question) {
    super(visit, question.id());
    this.question = question;
  }

  @Override
  public Need need() {
    return Need.NEWS;
  }

  @Override
  void run(Turn turn) {
    try {
      visit.reply(turn, answer(turn.table()));
    } catch (Refusal refusal) {
      visit.refuse(turn, id, refusal);
    }
  }

  private Reply answer(Table table) {
    visit.requirePresent(table);
    new Fields(question.fields()).allowing(question.type(), List.of());
    return switch (question.type()) {
      case "sync" -> new State(id, table.seq(), table.view(visit.player()));
      case "help" -> new Ack(id, table.seq(), null, TypedLine.help(List.of(table.rules().game())));
      case "receipt" -> receipt(table);
      default -> new Ack(id, table.seq(), null);
    };
  }

  private Ack receipt(Table table) {
    if (id == null) {
      throw new Refusal(BAD_REQUEST, "id is missing: it must be the id of an earlier command");
    }
    Receipts.Receipt receipt = table.receipts().find(visit.requireSeat(table), id);
    if (receipt == null) {
      throw new Refusal(
          NOT_FOUND, "no command with this id is in the log: it was refused, or changed nothing");
    }
    return new Ack(id, receipt.seq(), true);
  }
}
