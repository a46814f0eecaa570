package dev.gridlog.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.limits.Limits;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ResumedIdsTest {
  private static final long KEY = -7;

  private Instant now = Instant.ofEpochMilli(1_800_000_000_000L);
  private final long older = ResumedIds.numberAfter(0, () -> now);
  private final long newer = ResumedIds.numberAfter(older, () -> now);
  private final ResumedIds here = new ResumedIds(() -> now);

  @Test
  void anotherNodeLearnsFromTheNotesWhoHasAnId() {
    here.takeOver(KEY, newer);
    ResumedIds there = new ResumedIds(() -> now);

    there.merge(here.notes());

    assertThat(there.isTakenFrom(older, KEY)).isTrue();
    assertThat(there.isTakenFrom(newer, KEY)).isFalse();
    assertThat(there.notes()).isEqualTo(here.notes());
  }

  @Test
  void aNoteLastsAnHour() {
    here.takeOver(KEY, older);
    here.stored(here.notes());

    now = now.plus(Duration.ofHours(1));
    assertThat(here.notes()).isEqualTo(KEY + " " + older);
    now = now.plusMillis(1);
    assertThat(here.notes()).isEmpty();
  }

  @Test
  void pastTheLimitTheFirstIdIsForgotten() {
    LongStream.rangeClosed(0, Limits.RESUMED_IDS).forEach(key -> here.takeOver(key, newer));

    assertThat(here.isTakenFrom(older, 0)).isFalse();
    assertThat(here.isTakenFrom(older, 1)).isTrue();
  }
}
