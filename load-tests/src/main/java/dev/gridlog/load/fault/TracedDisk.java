package dev.gridlog.load.fault;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a disk would hold of one folder if the power went, worked out from a server's system calls.
 * A write counts once a sync of its file, begun after it, has returned. So does a file's name,
 * after a sync of the folder.
 */
final class TracedDisk {
  /** Has strace write what {@link #readCall} reads, to the file that follows. */
  static final List<String> STRACE =
      List.of(
          "strace",
          "-f",
          "--seccomp-bpf",
          "-y",
          "-xx",
          "-s",
          "70000",
          "-e",
          "trace=pwrite64,ftruncate,fsync,fdatasync,unlink,unlinkat",
          "-o");

  private static final Pattern LINE = Pattern.compile("(\\d+) +(<\\.\\.\\. )?(\\w+)(.*)");
  private static final Pattern ARGUMENTS =
      Pattern.compile(
          "\\((?:AT_FDCWD[^,]*, )?(?:\\d+<|\")([^>\"]*)[>\"](?:, \"([^\"]*)\", \\d+)?(?:, (\\d+))?");
  private static final Pattern SUCCEEDED = Pattern.compile("\\) += \\d+$");
  private static final int SECTOR = 512;

  /** With no bytes, the file is cut to that length. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Write(int at, byte @Nullable [] bytes) {}

  private static final class File {
    byte[] synced = {};
    int size;
    final List<Write> unsynced = new ArrayList<>();

    void apply(Write write) {
      byte[] bytes = write.bytes();
      int length = bytes == null ? write.at() : Math.max(size, write.at() + bytes.length);
      synced = length > synced.length ? Arrays.copyOf(synced, 2 * length) : synced;
      Arrays.fill(synced, length, Math.max(size, length), (byte) 0);
      size = length;
      if (bytes != null) {
        System.arraycopy(bytes, 0, synced, write.at(), bytes.length);
      }
    }
  }

  private final Path folder;
  private final Map<Path, File> open = new HashMap<>();
  private final Map<String, Runnable> onReturn = new HashMap<>();
  private Map<Path, File> named;

  /** Takes all that is in the folder now to be safe. */
  TracedDisk(Path folder) throws IOException {
    this.folder = Files.createDirectories(folder).toRealPath();
    for (Path path : files()) {
      open.computeIfAbsent(path, any -> new File()).apply(new Write(0, Files.readAllBytes(path)));
    }
    named = Map.copyOf(open);
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }

  /** Takes the trace's next line. A call that another thread's interrupts has two. */
  void readCall(String line) {
    Matcher call = LINE.matcher(line);
    if (!call.matches()) {
      return;
    }
    String thread = call.group(1);
    String rest = call.group(4);
    Matcher arguments = ARGUMENTS.matcher(rest);
    if (call.group(2) == null) {
      onReturn.put(thread, arguments.lookingAt() ? effectOf(call.group(3), arguments) : () -> {});
    }
    if (SUCCEEDED.matcher(rest.substring(Math.max(0, rest.length() - 60))).find()) {
      requireNonNull(onReturn.remove(thread)).run();
    }
  }

  private Runnable effectOf(String call, Matcher arguments) {
    Path path = Path.of(new String(bytesOf(arguments.group(1)), UTF_8));
    if (path.equals(folder)) {
      Map<Path, File> now = Map.copyOf(open);
      return () -> named = now;
    } else if (!folder.equals(path.getParent())) {
      return () -> {};
    } else if (call.startsWith("unlink")) {
      return () -> open.remove(path);
    }
    File file = open.computeIfAbsent(path, any -> new File());
    if (call.endsWith("sync")) {
      List<Write> covered = List.copyOf(file.unsynced);
      return () -> covered.stream().filter(file.unsynced::remove).forEach(file::apply);
    }
    Write write =
        new Write(
            Integer.parseInt(arguments.group(3)),
            arguments.group(2) == null ? null : bytesOf(arguments.group(2)));
    return () -> file.unsynced.add(write);
  }

  private static byte[] bytesOf(String escaped) {
    return HexFormat.of().withPrefix("\\x").parseHex(escaped);
  }

  /**
   * Puts in the folder what outlasts the cut, and returns how many writes were not yet synced.
   *
   * @param share of those writes' sectors that reach the disk all the same
   */
  int cutThePower(double share, RandomGenerator random) throws IOException {
    int unsynced = open.values().stream().mapToInt(file -> file.unsynced.size()).sum();
    for (Path path : files()) {
      Files.delete(path);
    }
    for (Map.Entry<Path, File> entry : named.entrySet()) {
      File file = entry.getValue();
      for (Write write : file.unsynced) {
        byte[] bytes = requireNonNullElse(write.bytes(), new byte[0]);
        for (int from = 0, to; from < bytes.length; from = to) {
          to = Math.min(bytes.length, from + SECTOR - (write.at() + from) % SECTOR);
          if (random.nextDouble() < share) {
            file.apply(new Write(write.at() + from, Arrays.copyOfRange(bytes, from, to)));
          }
        }
      }
      Files.write(entry.getKey(), Arrays.copyOf(file.synced, file.size));
    }
    return unsynced;
  }
}
