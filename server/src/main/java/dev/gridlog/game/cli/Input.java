package dev.gridlog.game.cli;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.NOT_FOUND;
import static dev.gridlog.protocol.ErrorCode.TOO_LARGE;

import dev.gridlog.game.text.TextFile;
import dev.gridlog.protocol.Refusal;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads the files that a command names. */
public final class Input {
  public static final String STANDARD_INPUT = "-";

  private Input() {}

  /** Whether an argument that could be a puzzle in itself names a file or a pipe. */
  public static boolean isFile(String name) {
    File file = new File(name);
    return file.exists() && !file.isDirectory();
  }

  /** Returns a file's text, or throws a {@link Refusal} that says why it cannot. */
  public static String read(String name, int maxBytes) {
    return TextFile.decode(bytes(name, maxBytes));
  }

  public static byte[] bytes(String name, int maxBytes) {
    try (InputStream file = name.equals(STANDARD_INPUT) ? null : open(Path.of(name))) {
      byte[] bytes = (file == null ? System.in : file).readNBytes(maxBytes + 1);
      if (bytes.length > maxBytes) {
        throw new Refusal(TOO_LARGE, "the file is over " + maxBytes / (1024 * 1024) + " MiB");
      }
      return bytes;
    } catch (NoSuchFileException | InvalidPathException e) {
      throw new Refusal(NOT_FOUND, "there is no such file");
    } catch (AccessDeniedException e) {
      throw new Refusal(FORBIDDEN, "permission denied");
    } catch (IOException e) {
      throw new Refusal(BAD_REQUEST, "the file cannot be read: " + e.getMessage());
    }
  }

  private static InputStream open(Path path) throws IOException {
    if (Files.isDirectory(path)) {
      throw new Refusal(BAD_REQUEST, "this is a folder, not a file");
    }
    return Files.newInputStream(path);
  }
}
