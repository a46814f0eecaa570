package dev.gridlog.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridlog.codec.DamagedLog;
import dev.gridlog.store.EventStore.Page;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.testing.TestGames;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reading a stored log, adding it up, and keeping it within its size. */
class LogTest {
  private static final StoredEvent CREATED =
      event(1, null, "created", "{'pieces':[[0,1,0,0],[0,0,0,1]]}");
  private static final StoredEvent JOINED =
      event(2, "p1", "player_joined", "{'name':'Ann','host':true}");

  private static StoredEvent event(long seq, String by, String type, String data) {
    return new StoredEvent(seq, 0, by, type, data.replace('\'', '"'), null);
  }

  private static LogFold foldOf(LogFold.Step step, LongConsumer heapBytes) {
    LogFold fold = new LogFold(TestGames.ALL.named("jigsaw"), step, heapBytes);
    assertThat(fold.add(CREATED).stored()).isEqualTo(CREATED);
    fold.add(JOINED);
    return fold;
  }

  @Test
  void aFoldCountsTheLogAndReportsItsGrowingMemory() {
    List<Long> heap = new ArrayList<>();
    LogFold fold = foldOf(SessionState::fold, heap::add);
    StoredEvent chat = event(3, "p1", "chat_posted", "{'text':'hi'}");
    fold.add(chat);

    assertThat(fold.state().size())
        .isEqualTo(
            new LogSize(
                3, StoredEvent.bytesOf(List.of(CREATED, JOINED, chat)), CREATED.bytes(), 0, 0));
    assertThat(heap).hasSize(3).isSorted().endsWith(fold.state().weightBytes());
  }

  @Test
  void aGameWeighsByItsPuzzleItsLogItsEventsAndItsHistory() {
    assertThat(new LogSize(10, 2_000, 500, 7, 0).weightBytes(false))
        .isEqualTo(20_000 + 2_000 + 600);
    assertThat(new LogSize(10, 2_000, 500, 7, 0).weightBytes(true)).isEqualTo(22_600 + 1_400);
    assertThat(new LogSize(10, 9_000_000, 500, 7, 0).weightBytes(false)).isEqualTo(1_020_600);
    assertThat(new LogSize(10, 9_000_000, 500, 7, 8_999_000).weightBytes(false)).isEqualTo(121_600);
  }

  @Test
  void aFoldNamesTheEventThatItCannotTake() {
    StoredEvent lift = event(3, "p1", "piece_lifted", "{'piece':'k9'}");
    StoredEvent chat = event(3, null, "chat_posted", "{'text':'hi'}");

    assertThatThrownBy(() -> foldOf(Recheck::fold, bytes -> {}).add(lift))
        .isInstanceOf(DamagedLog.class)
        .hasMessageStartingWith("event 3 (\"piece_lifted\") cannot have happened: piece must be");
    assertThatThrownBy(() -> foldOf(SessionState::fold, bytes -> {}).add(chat))
        .isInstanceOf(DamagedLog.class)
        .hasMessage("event 3 (\"chat_posted\") does not fit the events before it");
  }

  @Test
  void aPageMustGoOnWithNoGap() {
    LogReader.requireToFollow(0, 0, new Page(5, "", List.of(CREATED, JOINED)));
    LogReader.requireToFollow(2, 0, new Page(2, "", List.of()));

    assertThatThrownBy(() -> LogReader.requireToFollow(0, 0, new Page(2, "", List.of(JOINED))))
        .hasMessage("event 1 is missing");
    assertThatThrownBy(() -> LogReader.requireToFollow(2, 0, new Page(3, "", List.of())))
        .hasMessage("event 3 is missing");
    assertThatThrownBy(() -> LogReader.requireToFollow(2, 0, new Page(1, "", List.of())))
        .hasMessage("the database has gone back to an earlier state");
    assertThatThrownBy(() -> LogReader.requireToFollow(2, 0, new Page(0, "", List.of())))
        .hasMessage("this session has been deleted");
  }

  @ParameterizedTest
  @CsvSource({
    "249898, 0, 2, false, true",
    "249899, 0, 2, false, false",
    "249989, 0, 1, true, true",
    "249990, 0, 1, true, false",
    "9, 63999999, 1, false, true",
    "9, 64000000, 1, false, false",
    "9, 65554431, 1, true, true",
    "9, 65554432, 1, true, false"
  })
  void aFullLogKeepsRoomToEndARound(
      long events, long bytes, int more, boolean toEndARound, boolean hasRoom) {
    Runnable append = () -> new LogSize(events, bytes, 0, 0, 0).requireRoomFor(more, toEndARound);
    if (hasRoom) {
      append.run();
    } else {
      assertThatThrownBy(append::run)
          .hasMessageStartingWith("this game is full: a log holds 250000 events or 64 MB");
    }
  }

  @Test
  void theChecksumIsAStoredFormAndDependsOnTheOneBefore() {
    StoredEvent event = new StoredEvent(2, 5, "p1", "digit_set", "{\"digit\":1}", null);

    assertThat(event.chainedTo(7).checksum()).isEqualTo(1201927951L);
    assertThat(event.chainedTo(7).isIntactAfter(8)).isFalse();
  }
}
