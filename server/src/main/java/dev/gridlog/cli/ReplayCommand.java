package dev.gridlog.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.replay.SavedGame;
import dev.gridlog.table.Library;
import dev.gridlog.text.Transcript;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.Iterator;
import java.util.Objects;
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

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (!Double.isFinite(speed) || speed < 0) {
      throw new ParameterException(spec.commandLine(), "--speed must be 0 or more");
    }
    if (step && file.equals(Input.STANDARD_INPUT)) {
      throw new ParameterException(
          spec.commandLine(), "--step reads keys from standard input, so it needs a named FILE");
    }
    try {
      Library games = Games.forReplay();
      String text = Input.read(file, Limits.SAVE_FILE_BYTES);
      play(SavedGame.read(text, games).frames(), games);
      return 0;
    } catch (Refusal refusal) {
      return Gridlog.complain(spec, file, refusal);
    } catch (SavedGame.Damage damage) {
      Gridlog.complain(spec, file, damage.refusal());
      return Gridlog.NO_RESULT;
    }
  }

  private void play(Iterator<ServerMessage> frames, Library games)
      throws IOException, InterruptedException {
    PrintWriter out = spec.commandLine().getOut();
    BufferedReader keys = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    Transcript transcript = new Transcript(games.games());
    ServerMessage.State first = (ServerMessage.State) frames.next();
    String shown = transcript.hear(first);
    out.println(shown);
    long at = Objects.requireNonNull(first.at());
    while (frames.hasNext() && !out.checkError()) {
      ServerMessage.Diff diff = (ServerMessage.Diff) frames.next();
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
