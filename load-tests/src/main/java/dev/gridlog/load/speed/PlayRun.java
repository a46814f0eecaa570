package dev.gridlog.load.speed;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** One period of play, of any size, such as to profile the server under. */
@Command(name = "play", description = "Plays Kakuro on one server, and prints its figures.")
public final class PlayRun implements Callable<Integer> {
  @Option(names = "--rooms")
  int rooms = 100;

  @Option(
      names = "--rate",
      description = "Moves a second; 0 is one move in flight for each player.")
  int rate;

  @Option(names = "--warm-up", paramLabel = "SECONDS")
  double warmUp = 20;

  @Option(names = "--time", paramLabel = "SECONDS")
  double time = 10;

  @Option(names = "--java", paramLabel = "OPTION", description = "For the server's JVM.")
  List<String> javaOptions = new ArrayList<>();

  @Option(names = "--colyseus", description = "Plays on the peer, which patches after every move.")
  boolean colyseus;

  @Option(names = "--unbatched", description = "Takes a frame for each message.")
  boolean unbatched;

  @Option(names = "--nodes", description = "Plays on so many nodes on PostgreSQL.")
  int nodes;

  @Option(names = "--unrouted", description = "Spreads each room over all the nodes.")
  boolean unrouted;

  @Override
  public Integer call() throws IOException {
    Plan plan = new Plan(1, SpeedRun.seconds(warmUp), SpeedRun.seconds(time), 1);
    if (nodes > 0) {
      Nodes.once(plan, new Nodes.Setup(nodes, !unrouted, rooms, rate));
    } else if (colyseus) {
      PeerComparison.onColyseus(plan, rooms, rate, false);
    } else {
      PeerComparison.onGridlog(plan, rooms, rate, !unbatched, javaOptions.toArray(String[]::new));
    }
    return 0;
  }
}
