package dev.gridlog.picture;

import static dev.gridlog.testing.node.TestNode.refusalOf;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridlog.archive.upkeep.Verifier;
import dev.gridlog.limits.Quota;
import dev.gridlog.node.Node;
import dev.gridlog.protocol.Wire;
import dev.gridlog.testing.Photos;
import dev.gridlog.testing.TestGames;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.TestNode;
import dev.gridlog.testing.node.WithTestNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PicturesTest extends WithTestNode {
  private static final String CREATE =
      "{'type':'create','game':'jigsaw','options':{'mode':'%s','picture':'%s','count':24,'public':true}}";

  private String upload(byte[] file) throws IOException {
    return server
        .node
        .pictures()
        .upload(new ByteArrayInputStream(file), -1, Quota.UNLIMITED)
        .picture();
  }

  private byte[] stored(String id) {
    return server.node.pictures().jpegOf(id, Quota.UNLIMITED);
  }

  @ParameterizedTest
  @CsvSource({
    "1,64x32 RGBW", "2,64x32 GRWB", "3,64x32 WBGR", "4,64x32 BWRG",
    "5,32x64 RBGW", "6,32x64 BRWG", "7,32x64 WGBR", "8,32x64 GWRB"
  })
  void aPhonesPhotoComesOutTheRightWayUpWithNoMetadata(int orientation, String seen)
      throws IOException {
    byte[] jpeg = stored(upload(Photos.withExif(Photos.quarters("jpeg", 64, 32), orientation)));

    assertThat(Photos.seenIn(jpeg)).isEqualTo(seen);
    assertThat(new String(jpeg, ISO_8859_1)).doesNotContain("Exif", Photos.PLACE);
  }

  @ParameterizedTest
  @CsvSource({
    "lossy.webp,64x32 RGBW",
    "lossless.webp,64x32 RGBW",
    "turned.webp,32x64 BRWG",
    "turned.png,32x64 BRWG",
    "progressive.jpg,64x32 RGBW",
    "cmyk.jpg,64x32 RGBW",
    "flat.webp,400x300 RRBB",
    "transparent-16-bit.png,64x32 RGBW"
  })
  void filesOfOtherProgramsAreRead(String name, String seen) throws IOException {
    assertThat(Photos.seenIn(stored(upload(Photos.resource(name))))).isEqualTo(seen);
  }

  @Test
  void greyWithTransparencyKeepsItsShade() throws IOException {
    byte[] jpeg = stored(upload(Photos.resource("grey-with-alpha.png")));

    assertThat(ImageIO.read(new ByteArrayInputStream(jpeg)).getRGB(9, 9) & 0xFF).isBetween(98, 102);
  }

  @Test
  void aLargePictureIsScaledDown() throws IOException {
    assertThat(Photos.seenIn(stored(upload(Photos.quarters("png", 6000, 600)))))
        .isEqualTo("2560x256 RGBW");
  }

  @Test
  void aFileThatIsCutOffAnywhereIsRefused() throws IOException {
    for (byte[] file :
        List.of(
            Photos.quarters("jpeg", 64, 32),
            Photos.quarters("png", 64, 32),
            Photos.resource("progressive.jpg"),
            Photos.resource("lossy.webp"),
            Photos.resource("lossless.webp"))) {
      for (int length = 16; length < file.length - 2; length += 7) {
        byte[] part = Arrays.copyOf(file, length);
        assertThatThrownBy(() -> upload(part), "%d of %d bytes", length, file.length)
            .hasMessageEndingWith("file is cut off or damaged");
      }
    }
  }

  @Test
  void anythingElseIsToldWhy() {
    assertThatThrownBy(() -> upload(new byte[0])).hasMessageEndingWith("this file is empty");
    assertThatThrownBy(() -> upload("<svg/>".getBytes(UTF_8)))
        .hasMessage("a picture must be JPEG, PNG or WebP, and this file is none of them");
    assertThatThrownBy(() -> upload(Photos.quarters("gif", 64, 32))).hasMessageEndingWith("is GIF");
    assertThatThrownBy(() -> upload(Photos.quarters("png", 64, 2))).hasMessageEndingWith("64 by 2");
    assertThatThrownBy(() -> upload(Photos.blackPng(10_001, 10_000, 1)))
        .hasMessageContainingAll("100 megapixels", "10001 by 10000");
    assertThatThrownBy(() -> upload(new byte[(25 << 20) + 1])).hasMessageContaining("25 MB");
  }

  @Test
  void rowsAndColumnsFollowAnUploadAndTheLobbyDoesNotShowIt() throws IOException {
    String id = upload(Photos.withExif(Photos.quarters("jpeg", 90, 60), 6));

    TestClient ann = server.connect().enter(CREATE, "table", id);

    assertThat(ann.state.at("/board/picture").asText()).isEqualTo(id);
    assertThat(ann.state.at("/board/rows") + "x" + ann.state.at("/board/cols")).isEqualTo("6x4");
    assertThat(Wire.line(server.lobby())).contains(ann.session()).doesNotContain(id);
    assertThat(server.connect().refused(CREATE, "table", "0".repeat(32))).isEqualTo("bad_request");
  }

  @ParameterizedTest
  @ValueSource(strings = {"table", "slots"})
  void aSaveTakesItsPictureToAnotherServer(String mode, @TempDir Path elsewhere)
      throws IOException {
    String id = upload(Photos.quarters("png", 90, 60));
    TestClient ann = server.connect().enter(CREATE, mode, id);
    ann.does("step");

    try (TestNode other = new TestNode(elsewhere)) {
      String copy = other.load(server.export(ann).getBytes(UTF_8)).join().session();

      assertThat(other.connect().enter("watch %s", copy).state.get("board"))
          .isEqualTo(ann.synced().get("board"));
      assertThat(other.node.pictures().jpegOf(id, Quota.UNLIMITED)).isEqualTo(stored(id));
      assertThat(
              new Verifier(TestGames.ALL, other.real)
                  .find(other.real.catalog().find(copy).join().orElseThrow()))
          .isNull();
    }
  }

  @Test
  void aSaveWithAnotherPictureOrNoneIsRefused() throws IOException {
    String id = upload(Photos.quarters("png", 90, 60));
    String save = server.export(server.connect().enter(CREATE, "table", id));
    String base64 = Base64.getEncoder().encodeToString(stored(id));
    byte[] withExif = Photos.withExif(stored(id), 1);
    String swapped = save.replace(base64, Base64.getEncoder().encodeToString(withExif));

    assertThat(refusalOf(server.load(swapped.getBytes(UTF_8))))
        .hasMessage("line 2: the picture in the header is damaged, or is not this game's");
    assertThat(refusalOf(server.load(swapped.replace(id, Pictures.idOf(withExif)).getBytes(UTF_8))))
        .hasMessage("the picture is not one that Gridlog has stored");
    assertThat(
            refusalOf(
                server.load(save.replace(",\"picture\":\"" + base64 + "\"", "").getBytes(UTF_8))))
        .hasMessage("line 2: the game's picture is missing from the header");
  }

  @Test
  void aForkKeepsThePictureUntilItIsDeletedToo() throws IOException {
    String id = upload(Photos.quarters("png", 90, 60));
    TestClient ann = server.connect().enter(CREATE, "table", id);
    TestClient inFork =
        server.connect().enter("join %s Ann", server.fork(ann.session(), null).join().session());

    server.delete(ann.session(), ann.token()).join();
    assertThat(Photos.seenIn(stored(id))).isEqualTo("90x60 RGBW");

    server.delete(inFork.session(), inFork.token()).join();
    assertThatThrownBy(() -> stored(id)).hasMessage("no picture has this id");
  }

  @Test
  void withUploadsOffNoNewPictureComesInByASaveEither(@TempDir Path elsewhere) throws IOException {
    byte[] photo = Photos.quarters("png", 90, 60);
    byte[] save =
        server.export(server.connect().enter(CREATE, "table", upload(photo))).getBytes(UTF_8);

    try (TestNode other = new TestNode(elsewhere)) {
      Node closed = Node.start(TestGames.ALL, other.real, other.node.environment(), false);

      assertThatThrownBy(
              () -> closed.pictures().upload(new ByteArrayInputStream(photo), -1, Quota.UNLIMITED))
          .hasMessageStartingWith("this server takes no pictures");
      assertThatThrownBy(
              () -> closed.copies().load(new ByteArrayInputStream(save), Quota.UNLIMITED))
          .hasMessageStartingWith("this server takes no pictures");
    }
  }
}
