package dev.gridlog.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridlog.archive.ReplayFrames;
import dev.gridlog.archive.save.SaveLines;
import dev.gridlog.archive.save.SaveReader;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.cli.ExitStatus;
import dev.gridlog.game.cli.Input;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Memory;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.state.Games;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.text.Transcript;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "replay", description = "Plays a save file in the terminal.", sortOptions = false)
final class ReplayCommand implements Callable<Integer> {
  private static final long LONGEST_PAUSE_MILLIS = 2_000;

  @Spec CommandSpec spec;

  @Parameters(paramLabel = "FILE", description = "A save file, or - for standard input.")
  String file;

  @Option(names = "--step", description = "Wait for Enter before each step; q and Enter quits.")
  boolean step;

  @Option(
      names = "--speed",
      paramLabel = "X",
      defaultValue = "1",
      description = "Times the recorded pace; 0 has no pauses. Default: ${DEFAULT-VALUE}")
  double speed;

  private final List<GamePlugin> plugins;

  ReplayCommand(List<GamePlugin> plugins) {
    this.plugins = plugins;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (!Double.isFinite(speed) || speed < 0) {
      throw new ParameterException(spec.commandLine(), "--speed must be 0 or more");
    }
    if (step && file.equals(Input.STANDARD_INPUT)) {
      throw new ParameterException(
          spec.commandLine(), "--step reads keys from standard input, so it needs a named FILE");
    }
    Games games = new Games(plugins);
    // Whenever it claims to have been played.
    SaveReader reader = new SaveReader(games, Long.MAX_VALUE);
    try (Memory.Share memory = new Memory(Integer.MAX_VALUE).newShare()) {
      SaveLines lines =
          new SaveLines(
              new ByteArrayInputStream(Input.bytes(file, Limits.SAVE_FILE_BYTES)), memory);
      List<StoredEvent> events = new ArrayList<>();
      while (lines.hasMore()) {
        events.addAll(reader.read(lines.nextPage(), TimeLimit.NONE));
      }
      reader.end();
      play(events, new ReplayFrames(reader.state().type(), heapBytes -> {}), new Transcript(games));
      return 0;
    } catch (Refusal refusal) {
      ExitStatus.complain(spec, file, refusal);
      return reader.isASave() ? ExitStatus.NO_RESULT : ExitStatus.BAD_INPUT;
    }
  }

  private void play(List<StoredEvent> events, ReplayFrames frames, Transcript transcript)
      throws IOException, InterruptedException {
    PrintWriter out = spec.commandLine().getOut();
    BufferedReader keys = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    frames.skip(events.get(0));
    out.println(transcript.hear(frames.begin()));
    String shown = transcript.board();
    long at = events.get(0).at();
    for (int next = 1; next < events.size() && !out.checkError(); next++) {
      ServerMessage.Diff diff = frames.show(events.get(next));
      if (step && !wantsMore(keys)) {
        return;
      } else if (!step && speed > 0) {
        Thread.sleep((long) Math.min(LONGEST_PAUSE_MILLIS, (diff.at() - at) / speed));
      }
      at = diff.at();
      String caption = transcript.hear(diff);
      String board = transcript.board();
      // The caption comes last, where the eye is when the board has scrolled by.
      out.println(board.equals(shown) ? caption : "\n" + board + "\n" + caption);
      shown = board;
    }
  }

  private boolean wantsMore(BufferedReader keys) throws IOException {
    spec.commandLine().getErr().print("[Enter: next, q: quit] ");
    spec.commandLine().getErr().flush();
    String answer = keys.readLine();
    return answer != null && !answer.strip().equalsIgnoreCase("q");
  }
}
