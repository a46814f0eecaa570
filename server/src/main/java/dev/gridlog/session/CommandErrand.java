package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.BUSY;
import static dev.gridlog.protocol.ErrorCode.ID_REUSED;
import static dev.gridlog.protocol.ErrorCode.UNAVAILABLE;

import dev.gridlog.game.Command;
import dev.gridlog.game.CommandForm;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Event;
import dev.gridlog.game.Fields;
import dev.gridlog.game.PlayerId;
import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.ServerMessage.Ack;
import dev.gridlog.table.Receipts;
import dev.gridlog.table.RequestMark;
import dev.gridlog.table.Table;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A player's command on its way to the log: checked against earlier copies of itself, decided,
 * appended, acknowledged. After slow work it is posted again, and goes the whole way again.
 */
final class CommandErrand extends Errand {
  private record Worked(Object input, List<Event> events) {}

  private static final Set<String> ENDING_A_ROUND = Set.of("finish", "claim");

  private final Request request;
  private final long receivedNanos;
  private @Nullable Worked worked;
  private int attempts;

  CommandErrand(Visit visit, Request request, long receivedNanos) {
    super(visit, request.id());
    this.request = request;
    this.receivedNanos = receivedNanos;
  }

  @Override
  public Need need() {
    return Need.LOCK;
  }

  @Override
  void run(Turn turn) {
    Table table = turn.table();
    RequestMark mark = RequestMark.of(request);
    Decision decision;
    try {
      CommandForm form = form();
      PlayerId player = visit.requireSeat(table);
      Receipts.Receipt earlier = earlierCopy(turn, player, mark);
      if (earlier != null) {
        Meters.duplicate();
        visit.reply(turn, new Ack(id, earlier.seq(), true));
        return;
      }
      decision = decide(turn, form, player);
      requireRoom(turn, decision);
    } catch (RuntimeException e) {
      visit.refuse(turn, id, Failures.refusalFor(e));
      return;
    }
    if (decision instanceof Decision.Events decided) {
      turn.append(visit.player(), decided.events(), mark);
      visit.reply(turn, new Ack(id, table.seq(), null));
      turn.whenDurable(() -> Meters.acknowledged(receivedNanos));
    } else {
      turn.whenDurable(() -> start((Decision.Slow<?>) decision, turn.environment()));
    }
  }

  private void requireRoom(Turn turn, Decision decision) {
    int events = decision instanceof Decision.Events decided ? decided.events().size() : 1;
    if (events > 0) {
      turn.requireRoomFor(events, ENDING_A_ROUND.contains(request.type()));
    }
  }

  private CommandForm form() {
    CommandForm form = visit.rules().commands().get(request.type());
    if (form == null) {
      throw visit.rules().unknownType(request.type());
    }
    return form;
  }

  private Receipts.@Nullable Receipt earlierCopy(
      Turn turn, PlayerId player, @Nullable RequestMark mark) {
    if (mark == null) {
      return null;
    }
    Receipts.Receipt receipt = turn.table().receipts().find(player, mark.id());
    if (receipt != null && receipt.fingerprint() != mark.fingerprint()) {
      throw new Refusal(ID_REUSED, "this id was used for another command, at seq " + receipt.seq());
    }
    if (receipt == null
        && turn.room().claims().isTakenFrom(visit.conversation(), player, mark.id())) {
      throw new Refusal(UNAVAILABLE, "a newer connection has resumed in place of this one");
    }
    return receipt;
  }

  private Decision decide(Turn turn, CommandForm form, PlayerId player) {
    Table table = turn.table();
    Fields fields = new Fields(request.fields()).allowing(form.type(), form.fields());
    Decision decision =
        table.decide(
            new Command(
                form.type(), fields, player, table.seats().isHost(player), turn.now(), table.seq()),
            turn.room().attendance()::awayMillis);
    if (!(decision instanceof Decision.Slow<?> slow)) {
      return decision;
    }
    if (!form.mayBeSlow()) {
      throw new IllegalStateException(form.type() + " is not declared as slow");
    }
    if (worked != null && worked.input().equals(slow.input())) {
      return new Decision.Events(worked.events());
    }
    if (++attempts > Limits.SLOW_WORK_ATTEMPTS) {
      throw new Refusal(BUSY, "the board kept changing while this was worked out; ask again");
    }
    return slow;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Both outcomes are posted.
  private void start(Decision.Slow<?> slow, Environment environment) {
    SlowWork.start(slow, environment, visit.conversation().quota())
        .whenComplete(
            (events, failure) -> {
              if (failure == null) {
                worked = new Worked(slow.input(), events);
                visit.post(this);
              } else {
                visit.post(new RefusalErrand(visit, id, Failures.refusalFor(failure)));
              }
            });
  }
}
