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
final class NewFile {
  private NewFile() {}

  /** {@code filler} is given an empty file that only its owner can read. */
  static void write(Path name, Consumer<Path> filler) {
    Path file = name.toAbsolutePath();
    if (Files.exists(file)) {
      throw new StoreException(file + " already exists; name a new file");
    }
    try {
      Path part = Files.createTempFile(requireNonNull(file.getParent()), "gridlog-", ".part");
      try {
        filler.accept(part);
        try (FileChannel written = FileChannel.open(part, StandardOpenOption.WRITE)) {
          written.force(true);
        }
        Files.move(part, file);
      } finally {
        Files.deleteIfExists(part);
      }
    } catch (IOException e) {
      String reason =
          e instanceof NoSuchFileException ? "there is no such folder" : DataFolder.reason(e);
      throw new StoreException("cannot write " + file + ": " + reason, e);
    }
  }
}
