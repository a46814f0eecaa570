package dev.gridlog.session;

import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.RequestId;
import org.jspecify.annotations.Nullable;

/** A request that has been refused already. It goes through the session to keep its place. */
final class RefusalErrand extends Errand {
  private final Refusal refusal;

  RefusalErrand(Visit visit, @Nullable RequestId id, Refusal refusal) {
    super(visit, id);
    this.refusal = refusal;
  }

  @Override
  public Need need() {
    return Need.NOTHING;
  }

  @Override
  void run(Turn turn) {
    visit.refuse(turn, id, refusal);
  }
}
