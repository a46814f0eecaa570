package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Memory;
import dev.gridlog.limits.Quota;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.replay.SaveReader;
import dev.gridlog.replay.SavedLines;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.StoredEvent;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Makes a session of a save file as it arrives, so that no file is ever held whole. It waits for
 * the sender on the caller's thread, and checks each page as slow work.
 */
final class Import {
  private static final int PAGE_LINES = 1_000;
  private static final int PAGE_CHARACTERS = 128 * 1024;

  private final Catalogue catalogue;
  private final EventStore store;
  private final Environment environment;
  private final Quota quota;
  private final SaveReader reader;
  private @Nullable Draft draft;

  Import(Catalogue catalogue, EventStore store, Environment environment, Quota quota) {
    this.catalogue = catalogue;
    this.store = store;
    this.environment = environment;
    this.quota = quota;
    this.reader = new SaveReader(catalogue.library(), environment.clock().millis());
  }

  CompletableFuture<Sessions.Ids> from(InputStream file) {
    try (Memory.Share forLines = environment.trafficMemory().newShare();
        Memory.Share forTable = environment.sessionMemory().newShare()) {
      SavedLines lines = new SavedLines(file, forLines);
      for (List<String> page = nextPage(lines); !page.isEmpty(); page = nextPage(lines)) {
        write(check(page));
        forTable.require(reader.heapBytes());
      }
      reader.end();
      return completedFuture(requireNonNull(draft).reopen(environment.clock().millis()).join());
    } catch (IOException e) {
      return discard(new Refusal(BAD_REQUEST, "the upload broke off"));
    } catch (RuntimeException e) {
      return discard(e);
    }
  }

  private static List<String> nextPage(SavedLines lines) throws IOException {
    List<String> page = new ArrayList<>();
    long characters = 0;
    for (String line;
        page.size() < PAGE_LINES
            && characters < PAGE_CHARACTERS
            && (line = lines.next()) != null; ) {
      page.add(line);
      characters += line.length();
    }
    return page;
  }

  private List<StoredEvent> check(List<String> page) {
    return SlowWork.start(
            limit -> reader.read(page, limit), Limits.SLOW_WORK_MILLIS, environment, quota)
        .join();
  }

  private void write(List<StoredEvent> events) {
    if (!events.isEmpty()) {
      if (draft == null) {
        draft = new Draft(catalogue, store, reader.rules(), quota.copiedKib);
      }
      draft.add(events).join();
    }
  }

  private CompletableFuture<Sessions.Ids> discard(RuntimeException failure) {
    return draft == null ? failedFuture(failure) : draft.discard(failure);
  }
}
