package dev.gridlog.load.speed;

import dev.gridlog.load.generator.LoadGenerator;
import dev.gridlog.load.generator.PatchingSeat;
import dev.gridlog.load.rig.GridlogProcess;
import dev.gridlog.load.rig.ServerProcess;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** The most memory that a busy server takes when nobody has sized its heap. */
record PeakMemory(Plan plan, Report report) {
  private static final int MB = 1_000_000;

  void measure() throws IOException {
    report.begin(
        "250 rooms flat out with no `-Xmx`, while 300 large jigsaws are made, opened and replayed");
    List<Long> usual =
        plan.repeat("With jvm.options", (rig, load) -> peak(new GridlogProcess(rig), load));
    List<Long> bare =
        plan.repeat(
            "Without", (rig, load) -> peak(new GridlogProcess(rig).withoutJvmOptions(), load));
    report.atMost("Peak resident memory, MB", Plan.median(usual, it -> it), 512);
    report.atMost("The same by `java -jar` alone", Plan.median(bare, it -> it), 512);
  }

  private long peak(GridlogProcess server, LoadGenerator load) throws IOException {
    server.start();
    load.openKakuro(plan.count(225), server);
    load.open(plan.count(25), (room, seat) -> PatchingSeat.boggle(room, seat, server.port()))
        .forEach(PatchingSeat::startRound);
    load.playAt(0);
    System.err.println(
        "  " + load.measureDuring(plan.warmUp(), () -> openLargeGames(server), server::cpu));
    load.checkViews();
    return server.peakResidentBytes() / MB;
  }

  private void openLargeGames(ServerProcess server) {
    Object request = Map.of("game", "jigsaw", "options", Map.of("mode", "table", "count", 1_000));
    int refused = 0;
    for (int i = 0; i < plan.count(300); i++) {
      String game = "/api/sessions/" + server.post("/api/sessions", request).path("watch").asText();
      refused += server.get(i % 10 == 0 ? game + "/replay" : game).statusCode() == 200 ? 0 : 1;
    }
    System.err.println("  Refused for want of memory: " + refused);
  }
}
