package dev.gridlog.session;

import dev.gridlog.game.Board;
import dev.gridlog.game.Cell;
import dev.gridlog.game.Fields;
import dev.gridlog.game.PlayerId;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Request;

/** Where a player points. The others are told, and nothing is stored. */
final class CursorErrand extends Errand {
  static final String TYPE = "cursor";

  private final Fields fields;

  CursorErrand(Visit visit, Request request) {
    super(visit, request.id());
    this.fields = new Fields(request.fields());
  }

  @Override
  public Need need() {
    return Need.NOTHING;
  }

  @Override
  void run(Turn turn) {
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
}
