package org.example.lights;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.*;
import dev.gridlog.game.Context;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Game;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.GameState;
import dev.gridlog.game.Options;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.SnapshotForm;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Status;
import dev.gridlog.game.command.*;
import dev.gridlog.game.command.CommandType;
import dev.gridlog.game.command.Range;
import dev.gridlog.game.command.Typed;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.grid.Size;
import dev.gridlog.game.text.GameText;
import dev.gridlog.game.undo.*;
import dev.gridlog.game.undo.UndoableGame;
import dev.gridlog.game.undo.Write;
import dev.gridlog.game.view.View;
import dev.gridlog.protocol.*;
import dev.gridlog.protocol.ErrorCode;
import dev.gridlog.protocol.Refusal;
import java.util.*;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.pcollections.*;

/** Lights Out: a press toggles a light and its four neighbours, and all must go dark. */
public final class Lights
    implements GamePlugin,
        GameText,
        UndoableGame<Lights.Board, Lights.Press, Lights.Event, Lights.Switch> {
  @CommandType(name = "create", example = "lights 5", help = "start a Lights Out of this size")
  record Setup(
      @Typed(bareWord = "\\d+") @Range(min = 3, max = 9) @Nullable Integer size,
      @Nullable Long seed)
      implements Options<Event> {
    @Override
    public Decision<Event> create(RandomGenerator random) {
      int side = Objects.requireNonNullElse(size, 5);
      List<Cell> cells = new ArrayList<>(new Size(side, side).cells());
      Collections.shuffle(cells, new Random(seed != null ? seed : random.nextLong()));
      return Decision.of(new Created(side, List.copyOf(cells.subList(0, side))));
    }
  }

  @CommandType(name = "press", example = "r2c3", help = "toggle a light and its neighbours")
  record Press(Cell cell) {}

  sealed interface Event {}

  /** A dark board with some switches down, so that there is always a way back. */
  @JsonTypeName("created")
  record Created(int size, List<Cell> scrambled) implements Event {}

  @JsonTypeName("light_pressed")
  record Pressed(Cell cell, boolean flipped) implements Event {}

  /** What a move writes: whether a switch is the other way than at the start. */
  @JsonTypeName("switch")
  record Switch(Cell cell, boolean flipped) implements Write {
    @Override
    public Write erased() {
      return new Switch(cell, false);
    }
  }

  record Board(Size size, List<Cell> scrambled, PSet<Cell> flipped) implements GameState<Board> {
    @Override
    public Status status() {
      return size.cells().stream().anyMatch(this::isLit) ? Status.PLAYING : Status.FINISHED;
    }

    @Override
    public void show(View view) {
      View lit = view.in("board").put("size", size.rows()).in("lit");
      size.cells().forEach(cell -> lit.flag(cell, isLit(cell)));
    }

    @Override
    public boolean allowsCursorAt(Cell cell) {
      return size.contains(cell);
    }

    private boolean isLit(Cell light) {
      return size.cells().stream()
                  .filter(it -> scrambled.contains(it) != flipped.contains(it))
                  .filter(
                      it ->
                          Math.abs(it.row() - light.row()) + Math.abs(it.column() - light.column())
                              <= 1)
                  .count()
              % 2
          == 1;
    }
  }

  @Override
  public String name() {
    return "lights";
  }

  @Override
  public Types<Press, Event> types() {
    return new Types<>(Setup.class, Press.class, Event.class);
  }

  @Override
  public Board start(Event created) {
    Created it = (Created) created;
    return new Board(new Size(it.size(), it.size()), it.scrambled(), HashTreePSet.empty());
  }

  @Override
  public Decision<Event> decide(Board board, Press press, Context context) {
    Decision.requirePhase(board.status() == Status.PLAYING, "all the lights are out");
    if (!board.size().contains(press.cell())) {
      throw new Refusal(ErrorCode.BAD_CELL, press.cell() + " is outside the board");
    }
    return Decision.of(new Pressed(press.cell(), !board.flipped().contains(press.cell())));
  }

  @Override
  public Board evolve(Board board, Event event, Stamp stamp) {
    return write(board, List.of(writeOf(event, stamp.player())), stamp);
  }

  /** The switches that are the other way, in reading order. */
  record Snapshot(List<Cell> flipped) {}

  @Override
  public SnapshotForm<Board, ?> snapshots() {
    return new SnapshotForm<>(
        1,
        Snapshot.class,
        board ->
            new Snapshot(board.size().cells().stream().filter(board.flipped()::contains).toList()),
        (first, it) -> new Board(first.size(), first.scrambled(), HashTreePSet.from(it.flipped())));
  }

  @Override
  public Class<Switch> writes() {
    return Switch.class;
  }

  @Override
  public Switch writeOf(Event event, PlayerId by) {
    return new Switch(((Pressed) event).cell(), ((Pressed) event).flipped());
  }

  @Override
  public Board write(Board board, List<Switch> writes, Stamp stamp) {
    PSet<Cell> flipped = board.flipped();
    for (Switch it : writes) {
      flipped = it.flipped() ? flipped.plus(it.cell()) : flipped.minus(it.cell());
    }
    return new Board(board.size(), board.scrambled(), flipped);
  }

  @Override
  public Setup optionsOf(Event created) {
    return new Setup(((Created) created).size(), null);
  }

  @Override
  public Press commandOf(Event event, Stamp stamp) {
    return new Press(((Pressed) event).cell());
  }

  @Override
  public List<String> draw(JsonNode state) {
    int side = state.at("/board/size").asInt();
    StringBuilder text = new StringBuilder();
    for (Cell cell : new Size(side, side).cells()) {
      text.append(state.at("/board/lit").has(cell.toString()) ? " #" : " .");
      text.append(cell.column() == side ? "\n" : "");
    }
    return text.toString().lines().toList();
  }

  @Override
  public String caption(Moment moment) {
    return moment.undoCaption().orElse("pressed a light")
        + ", leaving "
        + moment.after().at("/board/lit").size()
        + " on";
  }

  @Override
  public Game<?, ?, ?> game() {
    return this;
  }

  @Override
  public GameText text() {
    return this;
  }
}
