package dev.gridlog.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.codec.SnapshotCodec;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.command.Form;
import dev.gridlog.game.view.Viewer;
import dev.gridlog.state.GameType;
import dev.gridlog.state.SessionState;
import dev.gridlog.state.StateSnapshot;
import dev.gridlog.state.seats.SeatCommand;
import dev.gridlog.store.Checksum;
import dev.gridlog.testing.Json;
import dev.gridlog.testing.TestGames;
import dev.gridlog.text.TypedLine;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Snapshots of short games, and the reading of whatever the fuzzer makes of them. */
final class SnapshotSamples {
  private record Sample(SessionState first, SessionState last) {}

  private static final List<Sample> SAMPLES =
      List.of(
          play(
              "kakuro",
              "{'size':'5x5','seed':1}",
              "step",
              "hint",
              "candidates all",
              "chat hi",
              "pin_note 1 hi"),
          play(
              "kakuro",
              "{'size':'5x5','seed':1,'mode':'race'}",
              "bot",
              "handicap p1 given=2",
              "start"),
          play(
              "boggle",
              "{'grid':'mmgeuskde','teams':2}",
              "start",
              "word emu",
              "finish",
              "appeal mug"),
          play("jigsaw", "{'size':'2x2','seed':1}", "step"),
          play("jigsaw", "{'size':'2x2','seed':1,'mode':'table'}", "spread", "step", "hint"));

  private SnapshotSamples() {}

  private static Sample play(String game, String options, String... lines) {
    GameType type = TestGames.ALL.named(game);
    Object created =
        type.options().read(Json.json(options)).create(new Random(1)).events(TimeLimit.NONE).get(0);
    SessionState first =
        SessionState.fold(type, null, type.codec().encode(new Stamp(1, 0, null), created, null));
    SessionState state = after(first, new SeatCommand.TakeSeat("Ann", "hash"));
    for (String line : lines) {
      TypedLine typed = new TypedLine(line, TestGames.ALL);
      Form<?> form = type.formOf(typed.type());
      state = after(state, form.read(typed.fieldsFor(form)));
    }
    return new Sample(first, state);
  }

  private static SessionState after(SessionState before, Object command) {
    PlayerId ann = new PlayerId(1);
    SessionState state = before;
    for (Object event :
        state.decide(command, state.contextFor(ann, 0, 0, false)).events(TimeLimit.NONE)) {
      state = state.evolve(state.entryFor(event, 0, ann, null));
    }
    return state;
  }

  static List<byte[]> all() {
    return IntStream.range(0, SAMPLES.size())
        .mapToObj(
            i -> {
              byte[] content = SnapshotCodec.checked(StateSnapshot.encode(SAMPLES.get(i).last()));
              return ByteBuffer.allocate(1 + content.length).put((byte) i).put(content).array();
            })
        .toList();
  }

  /** Any exception has a snapshot passed over. One that is taken must give a state that works. */
  static void read(byte[] input) {
    if (input.length == 0) {
      return;
    }
    SessionState first = SAMPLES.get(Math.floorMod(input[0], SAMPLES.size())).first();
    SessionState state;
    try {
      state =
          StateSnapshot.decode(
              first, Checksum.appendTo(Arrays.copyOfRange(input, 1, input.length)));
    } catch (RuntimeException passedOver) {
      return;
    }
    assertThat(StateSnapshot.decode(first, StateSnapshot.encode(state)).view(Viewer.REPLAY))
        .isEqualTo(state.view(Viewer.REPLAY));
  }
}
