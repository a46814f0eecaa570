package dev.gridlog.protocol;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.gridlog.protocol.ServerMessage.Ack;
import dev.gridlog.protocol.ServerMessage.Refused;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WireTest {
  private static Request read(String text) {
    return Wire.decodeRequest(Wire.decodeObject(text.getBytes(UTF_8)));
  }

  private static RequestId id(String json) {
    return read("{\"type\":\"undo\",\"id\":" + json + "}").id();
  }

  private static String written(ServerMessage message) {
    return new String(Wire.encode(message), UTF_8);
  }

  @Test
  void aRequestSurvivesTheWire() {
    Request mark =
        Request.of("mark")
            .with("cell", "r2c3")
            .with("digits", List.of(1, 3))
            .withId(RequestId.of("m1"));

    assertThat(Wire.encode(mark))
        .isEqualTo("{\"type\":\"mark\",\"id\":\"m1\",\"cell\":\"r2c3\",\"digits\":[1,3]}");
    assertThat(read(Wire.encode(mark))).isEqualTo(mark);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "4",
        "1.50",
        "100.0",
        "-7",
        "123456789012345678901234567890",
        "\"größer 🙂\"",
        "\"\""
      })
  void anIdIsEchoedAsItCame(String json) {
    assertThat(written(new Ack(id(json), 3, null)))
        .isEqualTo("{\"type\":\"ack\",\"id\":" + json + ",\"seq\":3}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"\\ud83d\"", "\"\\ud83dx\"", "\"x\\ude42\"", "\"\\ud83d\\ud83d\""})
  void anIdWithHalfACharacterComesBackTheSame(String json) {
    Ack ack = new Ack(id(json), 3, null);

    assertThat(Wire.decodeServerMessage(written(ack))).contains(ack);
  }

  @Test
  void idsAreComparedAsParsed() {
    assertThat(id("4"))
        .isEqualTo(id("4.0"))
        .hasSameHashCodeAs(id("0.4e1"))
        .isNotEqualTo(id("\"4\""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          '{"type":'                   | BAD_JSON    | ends too early
          '{type:"undo"}'              | BAD_JSON    | near line 1, column 2
          '{"type":"undo"} {}'         | BAD_JSON    | not valid JSON
          '[1]'                        | BAD_JSON    | one JSON object
          ''                           | BAD_JSON    | one JSON object
          '{"a":1e99999999999}'        | BAD_JSON    | not valid JSON
          '{}'                         | BAD_REQUEST | type must be a string
          '{"type":"undo","id":[1]}'   | BAD_REQUEST | an id must be
          '{"type":"undo","id":true}'  | BAD_REQUEST | an id must be
          """)
  void aMalformedRequestIsRefusedInPlainWords(String text, ErrorCode code, String cause) {
    Refusal refusal = catchThrowableOfType(Refusal.class, () -> read(text));

    assertThat(refusal.code()).isEqualTo(code);
    assertThat(refusal).hasMessageContaining(cause);
  }

  @Test
  void anIdHoldsSixtyFourCharacters() {
    assertThat(id("\"" + "🙂".repeat(64) + "\"").json().asText()).hasSize(128);
    assertThat(catchThrowableOfType(Refusal.class, () -> id("\"" + "x".repeat(65) + "\"")))
        .hasMessageContaining("64");
  }

  @Test
  void bytesThatAreNotUtf8AreRefused() {
    byte[] latin = "{\"text\":\"größer\"}".getBytes(ISO_8859_1);

    assertThat(catchThrowableOfType(Refusal.class, () -> Wire.decodeObject(latin)).code())
        .isEqualTo(ErrorCode.BAD_JSON);
  }

  @Test
  void aFrameIsOneMessageOrAnArrayOfThem() {
    String ack = "{\"type\":\"ack\",\"seq\":3}";
    String unknown = "{\"type\":\"confetti\"}";

    assertThat(Wire.decodeServerFrame(ack)).containsExactly(new Ack(null, 3, null));
    assertThat(Wire.decodeServerFrame("[" + ack + "," + unknown + "," + ack + "]")).hasSize(2);
    assertThat(Wire.decodeServerFrame(unknown)).isEmpty();
  }

  @Test
  void aClientPassesOverWhatALaterServerAdds() {
    assertThat(Wire.decodeServerMessage("{\"type\":\"confetti\",\"colour\":1}")).isEmpty();
    assertThat(
            Wire.decodeServerMessage(
                "{\"type\":\"error\",\"code\":\"new\",\"message\":\"no\",\"more\":1}"))
        .contains(new Refused(null, ErrorCode.UNKNOWN, "no"));
  }
}
