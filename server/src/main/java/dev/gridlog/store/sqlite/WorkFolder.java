package dev.gridlog.store.sqlite;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.gridlog.store.StoreException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * A private folder for files that must not outlast their process. It holds a lock of the operating
 * system, by which a later process tells that it was left behind by {@code kill -9}, and removes
 * it.
 */
public final class WorkFolder implements AutoCloseable {
  private static final String LOCK = "lock";

  /** Names another folder in which to look for what was left behind. */
  private static final String ELSEWHERE = "elsewhere";

  /** Opening a lock's file a second time, and closing it, would release the lock. */
  private static final Set<Path> OWN = ConcurrentHashMap.newKeySet();

  private final Path path;
  private final FileChannel lock;

  private WorkFolder(Path path) throws IOException {
    this.path = path;
    OWN.add(path.getFileName());
    Path unnamed = Files.createTempFile(path, null, null);
    lock = FileChannel.open(unnamed, WRITE);
    try {
      lock.lock();
      // Only now, so that nobody finds it unlocked.
      Files.move(unnamed, path.resolve(LOCK));
    } catch (IOException noLocksHere) {
      // It still works, but no other process will remove it.
    }
  }

  /** Makes one, and removes those that were left in the same place. */
  static WorkFolder in(Path parent) throws IOException {
    WorkFolder made = new WorkFolder(Files.createTempDirectory(parent, "gridlog-work-"));
    made.removeAbandonedIn(parent, true);
    return made;
  }

  /** One in the temporary folder, or throws a {@link StoreException}. */
  public static WorkFolder temporary() {
    Path parent = Path.of(System.getProperty("java.io.tmpdir"));
    try {
      return in(parent);
    } catch (IOException e) {
      throw new StoreException(
          "cannot write to the temporary folder " + parent + ": " + DataFolder.reason(e), e);
    }
  }

  public Path path() {
    return path;
  }

  /** Has whoever finds this one abandoned look in another folder too. */
  void pointTo(Path other) throws IOException {
    Files.writeString(path.resolve(ELSEWHERE), other.toAbsolutePath().toString());
  }

  private void removeAbandonedIn(Path parent, boolean followsPointers) {
    try (DirectoryStream<Path> folders = Files.newDirectoryStream(parent, "gridlog-work-*")) {
      folders.forEach(folder -> removeIfAbandoned(folder, followsPointers));
    } catch (IOException gone) {
      // Then nothing is left there, or nothing that this user could remove.
    }
  }

  private void removeIfAbandoned(Path folder, boolean followsPointers) {
    try {
      if (OWN.contains(folder.getFileName())
          || !Files.isDirectory(folder, NOFOLLOW_LINKS)
          || !Files.getOwner(folder, NOFOLLOW_LINKS).equals(Files.getOwner(path))) {
        return;
      }
      try (FileChannel other = FileChannel.open(folder.resolve(LOCK), WRITE)) {
        if (other.tryLock() == null) {
          return;
        }
      }
      if (followsPointers && Files.exists(folder.resolve(ELSEWHERE))) {
        removeAbandonedIn(Path.of(Files.readString(folder.resolve(ELSEWHERE))), false);
      }
      remove(folder);
    } catch (IOException | UncheckedIOException | OverlappingFileLockException taken) {
      // It is just being made, or another is removing it.
    }
  }

  /**
   * The lock goes last. Windows keeps a library that is in use, and the next process removes it.
   */
  private static void remove(Path folder) throws IOException {
    Path lockFile = folder.resolve(LOCK);
    try (Stream<Path> files = Files.walk(folder)) {
      List<Path> inside =
          files
              .skip(1)
              .filter(it -> !it.equals(lockFile))
              .sorted(Comparator.reverseOrder())
              .toList();
      for (Path file : inside) {
        Files.deleteIfExists(file);
      }
    }
    Files.deleteIfExists(lockFile);
    Files.deleteIfExists(folder);
  }

  @Override
  public void close() {
    try {
      lock.close();
      remove(path);
    } catch (IOException | UncheckedIOException inUse) {
      // A later process removes what is left.
    }
  }
}
