package dev.gridlog.store;

import static dev.gridlog.store.StoreException.await;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Copies logs between stores, with their ids and secrets, so that links and seats still work. */
public record StoreCopy(Store from, Store to) {
  /** Blocks. A copy that was cut short goes on from where it was. */
  public void run(Consumer<Catalog.Entry> onCopied) {
    copyDailies();
    from.catalog()
        .forEach(
            entry -> {
              copy(entry);
              onCopied.accept(entry);
            });
  }

  /** A day that the target has a puzzle for keeps it. */
  private void copyDailies() {
    for (List<Dailies.Puzzle> page = await(from.dailies().after(""));
        !page.isEmpty();
        page = await(from.dailies().after(page.get(page.size() - 1).name()))) {
      page.stream().map(to.dailies()::keep).toList().forEach(StoreException::await);
    }
  }

  private void copy(Catalog.Entry entry) {
    Log source = entry.log();
    Catalog.Entry begun = await(to.catalog().find(source.sessionId())).orElse(null);
    Log target = begun == null ? null : begun.log();
    long copied = begun == null ? 0 : begun.head();
    if (target != null && !eventAt(to, target, copied).equals(eventAt(from, source, copied))) {
      throw diverged(source);
    }
    while (copied < entry.head()) {
      EventStore.Page page = await(from.events().read(source, copied + 1, entry.head()));
      List<StoredEvent> events = page.events();
      if (page.head() == 0) {
        // It has been deleted meanwhile.
        if (target != null) {
          await(to.events().delete(target, Long.MAX_VALUE));
        }
        return;
      }
      copied += events.size();
      Summary summary = copied == entry.head() ? entry.summary() : null;
      if (events.isEmpty() || events.get(events.size() - 1).seq() != copied) {
        throw new StoreException(source + " has events missing; see gridlog verify");
      } else if (target == null) {
        target =
            await(
                to.events()
                    .create(
                        new EventStore.NewLog(
                            source.sessionId(),
                            source.watchId(),
                            source.game(),
                            entry.listed(),
                            copyPictureOf(source),
                            events,
                            summary)));
      } else if (!await(to.events().append(EventStore.Append.of(target, events, summary)))) {
        throw diverged(source);
      }
    }
  }

  private @Nullable String copyPictureOf(Log log) {
    PictureStore.Picture picture = await(from.pictures().usedBy(log)).orElse(null);
    if (picture == null) {
      return null;
    }
    await(to.pictures().add(picture, System.currentTimeMillis()));
    return picture.about().picture();
  }

  private static List<StoredEvent> eventAt(Store store, Log log, long seq) {
    return await(store.events().read(log, seq, seq)).events();
  }

  private static StoreException diverged(Log source) {
    return new StoreException(
        "the target already has " + source + ", with moves of its own; copy to an empty store");
  }
}
