package dev.gridlog.session;

import dev.gridlog.protocol.Refusal;
import java.util.function.Consumer;

/**
 * What another node or the clock has to tell a room. If it is lost, the next tick makes up for it.
 */
record RoomNews(SessionCache.Lease lease, Consumer<Room> news) implements Mail {
  @Override
  public Need need() {
    return Need.NOTHING;
  }

  @Override
  public void handle(Turn turn) {
    news.accept(turn.room());
    lease.release();
  }

  @Override
  public void fail(Refusal unavailable) {
    lease.release();
  }
}
