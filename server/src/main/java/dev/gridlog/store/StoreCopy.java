package dev.gridlog.store;

import static dev.gridlog.store.StoreException.await;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Copies logs between stores, with their ids and secrets, so that links and seats still work. */
public final class StoreCopy {
  private static final int PAGE_EVENTS = 2_000;

  private final EventStore from;
  private final EventStore to;

  public StoreCopy(EventStore from, EventStore to) {
    this.from = from;
    this.to = to;
  }

  /** Writes a whole store to a new SQLite file. Each log is as it was at some moment meanwhile. */
  public static void toFile(EventStore from, Path file) {
    NewFile.write(
        file,
        part -> {
          try (EventStore copy = SqliteStore.inFile(part)) {
            new StoreCopy(from, copy).run(log -> {});
          }
        });
  }

  /**
   * Blocks. A copy that was cut short goes on from where it was. Throws a {@link StoreException}.
   */
  public void run(Consumer<Survey.Entry> onCopied) {
    Survey.forEach(
        from,
        entry -> {
          copy(entry);
          onCopied.accept(entry);
        });
  }

  private void copy(Survey.Entry entry) {
    Log source = entry.log();
    Log target = await(to.find(source.sessionId())).orElse(null);
    long copied = target == null ? 0 : copiedSoFar(source, target);
    while (copied < entry.head()) {
      List<StoredEvent> page =
          await(from.read(source, copied + 1, Math.min(entry.head(), copied + PAGE_EVENTS)));
      if (page.isEmpty()) {
        // It has been deleted meanwhile.
        if (target != null) {
          await(to.delete(target));
        }
        return;
      }
      long last = page.get(page.size() - 1).seq();
      if (last != copied + page.size()) {
        throw new StoreException(source + " has events missing; see gridlog verify");
      } else if (target == null) {
        target = await(to.create(source.sessionId(), source.watchId(), source.game(), page));
      } else if (await(to.append(target, page)) == EventStore.Outcome.CONFLICT) {
        throw diverged(source);
      }
      copied = last;
    }
    if (target != null && entry.listed()) {
      await(to.list(target));
    }
  }

  private long copiedSoFar(Log source, Log target) {
    long head = await(to.survey(target.key() - 1, 1)).get(0).head();
    if (!await(to.read(target, head, head)).equals(await(from.read(source, head, head)))) {
      throw diverged(source);
    }
    return head;
  }

  private static StoreException diverged(Log source) {
    return new StoreException(
        "the target already has " + source + ", with moves of its own; copy to an empty store");
  }
}
