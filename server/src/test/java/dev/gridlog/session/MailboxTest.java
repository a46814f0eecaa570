package dev.gridlog.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.limits.Environment;
import dev.gridlog.protocol.Refusal;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MailboxTest {
  private record Note() implements Mail {
    @Override
    public boolean needsLatest() {
      return false;
    }

    @Override
    public void handle(Batch batch) {}

    @Override
    public void fail(Refusal unavailable) {}
  }

  private long millisToCommit;
  private final List<String> turns = new ArrayList<>();
  private final Mailbox mailbox =
      new Mailbox(
          new Environment.Turns() {
            @Override
            public void execute(Runnable turn) {
              turns.add("now");
            }

            @Override
            public void executeSoon(Runnable turn, long nanos) {
              turns.add(nanos / 1_000_000 + " ms");
            }
          },
          () -> millisToCommit * 1_000_000,
          () -> {});

  private void turnOf(int requests) {
    for (int i = 0; i < requests; i++) {
      mailbox.post(new Note());
    }
    for (int i = 0; i < requests; i++) {
      assertThat(mailbox.pollIf(any -> true)).isNotNull();
    }
    mailbox.endTurn();
  }

  @Test
  void onlyATurnAfterOneWithSeveralRequestsWaitsForMore() {
    List.of(1, 1, 4, 4, 1, 1).forEach(this::turnOf);

    assertThat(turns).containsExactly("now", "now", "now", "2 ms", "2 ms", "now");
  }

  @Test
  void aTurnIsPutOffUntilJustBeforeADistantCommit() {
    for (long millis : List.of(-5L, 2L, 8L)) {
      millisToCommit = millis;
      turnOf(1);
    }

    assertThat(turns).containsExactly("now", "now", "7 ms");
  }
}
