package dev.gridlog.store.sqlite;

import dev.gridlog.store.StoreException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sqlite.SQLiteJDBCLoader;

/** SQLite itself, which the driver unpacks to the temporary folder and runs from there. */
final class NativeLibrary {
  private NativeLibrary() {}

  private static final String SETTING = "org.sqlite.tmpdir";
  private static boolean isLoaded;

  /**
   * Left to the first connection, a failure would read as one of the database. The file is removed
   * once it is loaded, so that a killed process leaves no copy.
   */
  static synchronized void load() {
    if (isLoaded) {
      return;
    }
    String setting = System.getProperty(SETTING) == null ? "java.io.tmpdir" : SETTING;
    Path folder = Path.of(System.getProperty(setting)).toAbsolutePath();
    try (WorkFolder work = WorkFolder.in(folder)) {
      System.setProperty(SETTING, work.path().toString());
      isLoaded = SQLiteJDBCLoader.initialize();
    } catch (Exception e) {
      throw new StoreException(
          "cannot load SQLite from the temporary folder %s: %s; name another with java -D%s=FOLDER"
              .formatted(folder, faultOf(folder), setting),
          e);
    }
  }

  /** The driver logs the cause, and throws only that it found no library. */
  private static String faultOf(Path folder) {
    if (!Files.isDirectory(folder)) {
      return "there is no such folder";
    }
    return Files.isWritable(folder)
        ? "it is full or mounted noexec, or SQLite is not built for this system"
        : "it cannot be written to";
  }
}
