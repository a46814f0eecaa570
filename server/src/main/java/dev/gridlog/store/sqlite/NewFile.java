package dev.gridlog.store.sqlite;

import static java.util.Objects.requireNonNull;

import dev.gridlog.store.StoreException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Consumer;

/** Makes a file that appears whole or not at all, and never in place of another. */
public final class NewFile {
  private NewFile() {}

  /** {@code filler} is given an empty file that only its owner can read. */
  public static void write(Path name, Consumer<Path> filler) {
    Path file = name.toAbsolutePath();
    if (Files.exists(file)) {
      throw new StoreException(file + " already exists; name a new file");
    }
    Path parent = requireNonNull(file.getParent());
    try (WorkFolder reminder = WorkFolder.temporary()) {
      // A server's next start then removes what a kill leaves here.
      reminder.pointTo(parent);
      try (WorkFolder work = WorkFolder.in(parent)) {
        Path part = Files.createTempFile(work.path(), "gridlog-", ".part");
        filler.accept(part);
        sync(part, StandardOpenOption.WRITE);
        Files.move(part, file);
      }
      try {
        sync(parent, StandardOpenOption.READ);
      } catch (IOException unsupported) {
        // Windows and some network shares cannot sync a folder, and the file is whole.
      }
    } catch (IOException e) {
      String reason =
          e instanceof NoSuchFileException ? "there is no such folder" : DataFolder.reason(e);
      throw new StoreException("cannot write " + file + ": " + reason, e);
    }
  }

  private static void sync(Path path, StandardOpenOption mode) throws IOException {
    try (FileChannel written = FileChannel.open(path, mode)) {
      written.force(true);
    }
  }
}
