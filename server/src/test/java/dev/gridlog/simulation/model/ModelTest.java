package dev.gridlog.simulation.model;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The model can say no, and owes nothing to the code that it judges. */
class ModelTest {
  private final Model model = new Model("boggle");
  private long seq;

  /** The founder p1 has made p2 host, and p4 has left. The round ends at 4000. */
  @BeforeEach
  void startARound() {
    add("type:created seconds:4");
    for (String player : List.of("p1", "p2", "p3", "p4")) {
      add("type:player_joined by:" + player + " name:" + player);
    }
    add("type:host_changed by:p1 player:p2");
    add("type:player_left by:p4");
    add("type:round_started by:p2");
  }

  private void add(String fields) {
    ObjectNode event = Model.object().put("seq", ++seq).put("at", 0);
    for (String field : fields.split(" ", -1)) {
      String[] parts = field.split(":", -1);
      event.put(parts[0], parts[1]);
    }
    model.add(event, player -> true);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          | type:word_found by:p4 word:emu | only a seated player
          type:seat_released by:p2 player:p3 | type:chat_posted by:p3 | only a seated player
          | type:player_kicked by:p1 player:p3 | only the host
          | type:player_kicked by:p2 player:p1 | nobody removes the founder
          | type:seat_taken by:p3 | only a vacant seat
          | type:host_changed by:p3 player:p3 | a host who is away
          | type:round_paused by:p3 | only the host
          type:round_paused by:p2 | type:word_found by:p1 word:emu | a pause stops play
          | type:word_found by:p1 word:emu at:4000 | after the deadline
          | type:round_ended at:3999 | lasts until its deadline
          type:word_found by:p1 word:emu | type:word_found by:p1 word:emu | on a list once
          type:word_found by:p1 word:emu | type:undone by:p2 move:9 | own latest move
          """)
  void anEventAgainstARuleIsNotPermitted(String before, String event, String rule) {
    if (before != null) {
      add(before);
    }
    assertThatThrownBy(() -> add(event))
        .isInstanceOf(NotPermitted.class)
        .hasMessageContaining(rule);
  }

  @Test
  void itUsesNoClassOfTheServer() {
    classes()
        .that()
        .haveSimpleNameNotEndingWith("Test")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(Model.class.getPackageName(), "java..", "com.fasterxml.jackson..")
        .check(new ClassFileImporter().importPackagesOf(Model.class));
  }
}
