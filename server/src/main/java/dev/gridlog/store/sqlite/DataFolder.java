package dev.gridlog.store.sqlite;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.gridlog.store.StoreException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/**
 * The folder that holds the database, claimed by one server. The claim is a lock of the operating
 * system, so it ends with the process, even after {@code kill -9}.
 */
final class DataFolder implements AutoCloseable {
  private static final String DATABASE = "gridlog.db";

  private static final String LOCK = "gridlog.lock";

  /** What is left to the games that are running: this, or a twentieth of a small disk. */
  private static final long RESERVE_BYTES = 200_000_000;

  private final Path path;
  private final FileChannel lockFile;

  private DataFolder(Path path, FileChannel lockFile) {
    this.path = path;
    this.lockFile = lockFile;
  }

  static DataFolder claim(Path folder) {
    Path path = folder.toAbsolutePath().normalize();
    try {
      if (!Files.isDirectory(path)) {
        Files.createDirectories(path);
      }
      FileChannel lockFile = FileChannel.open(path.resolve(LOCK), CREATE, WRITE);
      if (lockFile.tryLock() == null) {
        lockFile.close();
        throw new StoreException("another Gridlog server is using the data folder " + path);
      }
      return new DataFolder(path, lockFile);
    } catch (IOException e) {
      throw new StoreException("cannot write to the data folder " + path + ": " + reason(e), e);
    }
  }

  static boolean isClaimed(Path folder) {
    try (FileChannel lockFile = FileChannel.open(folder.resolve(LOCK), WRITE)) {
      return lockFile.tryLock() == null;
    } catch (IOException neverClaimed) {
      return false;
    }
  }

  boolean isNearlyFull() {
    return path.toFile().getUsableSpace()
        < Math.min(RESERVE_BYTES, path.toFile().getTotalSpace() / 20);
  }

  /** The message of most file exceptions is only the path. */
  static String reason(IOException e) {
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (e instanceof FileAlreadyExistsException taken) {
      return taken.getFile() + " is a file, not a folder";
    }
    if (e instanceof NoSuchFileException) {
      return "no folder can be made there";
    }
    return String.valueOf(
        e instanceof FileSystemException cause ? cause.getReason() : e.getMessage());
  }

  Path database() {
    return path.resolve(DATABASE);
  }

  static boolean hasDatabase(Path folder) {
    return Files.exists(folder.resolve(DATABASE));
  }

  /** The database of a folder that may be in use, or a file that is named outright. */
  static Path existingDatabase(Path folder) {
    Path file =
        (Files.isRegularFile(folder) ? folder : folder.resolve(DATABASE))
            .toAbsolutePath()
            .normalize();
    if (!Files.exists(file)) {
      throw new StoreException("there is no database at " + file + "; check --data");
    }
    return file;
  }

  @Override
  public void close() {
    try {
      lockFile.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
