package dev.gridlog.web.http;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.Phrase.phrase;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import dev.gridlog.protocol.Refusal;
import inet.ipaddr.HostName;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What a page needs to invite someone on a phone: an address that reaches here, and its QR code.
 */
final class Invitations {
  private static final Pattern LINK = Pattern.compile("https?://[!-~]{1,300}");

  private Invitations() {}

  /** Only a visitor on this computer is told: anyone else already has an address that works. */
  static Map<String, List<String>> lan(Context http, String listeningOn) throws IOException {
    boolean isHere =
        new HostName(http.req().getRemoteAddr()).isLoopback()
            && new HostName(String.valueOf(http.host())).isSelf();
    return Map.of(
        "origins", isHere ? Lan.origins(listeningOn, http.req().getLocalPort()) : List.of());
  }

  /** The code's rows, with 1 for a dark square. */
  static Map<String, List<String>> qrCode(ObjectNode request) throws WriterException {
    String link = request.path("link").asText();
    if (!LINK.matcher(link).matches()) {
      throw new Refusal(
          BAD_REQUEST, phrase("link must be a web address of up to 300 ASCII characters"));
    }
    ByteMatrix squares = Encoder.encode(link, ErrorCorrectionLevel.M).getMatrix();
    List<String> rows = new ArrayList<>();
    for (byte[] row : squares.getArray()) {
      rows.add(
          IntStream.range(0, row.length)
              .mapToObj(x -> row[x] == 1 ? "1" : "0")
              .collect(Collectors.joining()));
    }
    return Map.of("rows", rows);
  }
}
