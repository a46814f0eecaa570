package dev.gridlog.load.fault;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.MINUTES;

import dev.gridlog.load.generator.KakuroSeat;
import dev.gridlog.load.rig.GridlogProcess;
import dev.gridlog.load.rig.Rig;
import dev.gridlog.load.rig.ServerProcess;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.RequestId;
import dev.gridlog.protocol.client.GridlogClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Shows by the server's system calls that each move is written, then synced, and only then told to
 * anyone. A kill cannot show that, since what the kernel has outlives the process.
 */
@Command(
    name = "fsync",
    description = "Finds the sync between each command and its ack, with strace.")
public final class SyncTrace implements Callable<Integer> {
  private static final Pattern MARK = Pattern.compile("mark-\\d+-end");
  private static final Pattern CALL = Pattern.compile("(\\d+) +(?:<\\.\\.\\. )?(\\w+)(.*)");

  /** How many moves were sent out, and how many of them before their sync had ended. */
  record Finding(int told, int toldEarly) {}

  @Option(names = "--commands")
  int commands = 1_000;

  @Override
  public Integer call() throws IOException {
    try (Rig rig = new Rig()) {
      Path trace = rig.newFolder("trace").resolve("calls");
      GridlogProcess server =
          new GridlogProcess(rig)
              .under(
                  "strace",
                  "-f",
                  "--seccomp-bpf",
                  "-y",
                  "-s",
                  "100000",
                  "-o",
                  trace.toString(),
                  "-e",
                  "trace=write,writev,pwrite64,fsync,fdatasync")
              .started();
      play(server);
      server.terminate();
      Finding finding;
      try (Stream<String> calls = Files.lines(trace, ISO_8859_1)) {
        finding = read(calls);
      }
      System.out.printf(
          "%d of %d commands were traced to a socket, %d of them before their sync%n",
          finding.told(), commands, finding.toldEarly());
      return finding.equals(new Finding(commands, 0)) ? 0 : 1;
    }
  }

  /** Four rooms at once, so that commits are shared. The mark is in both the diff and the ack. */
  private void play(ServerProcess server) {
    List<GridlogClient> players =
        Stream.generate(() -> GridlogProcess.enter(server.port(), KakuroSeat.newGame()))
            .limit(4)
            .toList();
    for (int sent = 0; sent < commands; ) {
      List<CompletableFuture<?>> acks = new ArrayList<>();
      for (GridlogClient player : players.subList(0, Math.min(players.size(), commands - sent))) {
        String mark = "mark-" + sent++ + "-end";
        acks.add(player.send(Request.of("chat").with("text", mark).withId(RequestId.of(mark))));
      }
      acks.forEach(ack -> ack.orTimeout(1, MINUTES).join());
    }
    players.forEach(GridlogClient::close);
  }

  /** A sync covers what was written before it began, and counts from when it ended. */
  static Finding read(Stream<String> trace) {
    Set<String> unsynced = new HashSet<>();
    Set<String> synced = new HashSet<>();
    Map<String, Set<String>> syncingByThread = new HashMap<>();
    Map<String, Boolean> toldEarly = new HashMap<>();
    trace
        .map(CALL::matcher)
        .filter(Matcher::matches)
        .forEach(
            call -> {
              String thread = call.group(1);
              String rest = call.group(3);
              boolean onTheLog = rest.matches("\\(\\d+<[^>]*-wal>.*");
              Stream<String> marks = MARK.matcher(rest).results().map(MatchResult::group);
              if (call.group(2).endsWith("sync")) {
                if (onTheLog) {
                  syncingByThread.put(thread, Set.copyOf(unsynced));
                  unsynced.clear();
                }
                if (rest.endsWith("= 0")) {
                  synced.addAll(requireNonNullElse(syncingByThread.remove(thread), Set.of()));
                }
              } else if (onTheLog) {
                marks.forEach(unsynced::add);
              } else if (rest.matches("\\(\\d+<(socket|TCP).*")) {
                marks.forEach(mark -> toldEarly.putIfAbsent(mark, !synced.contains(mark)));
              }
            });
    return new Finding(toldEarly.size(), Collections.frequency(toldEarly.values(), true));
  }
}
