package dev.gridlog.boggle.rules;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gridlog.boggle.solver.Grid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The dice of the boxed games, and a mix of letters for any size. Each die is a word of its faces,
 * where a capital begins a face of two letters and a dot is a blank.
 */
public enum Dice {
  @JsonProperty("new")
  NEW(
      4,
"""
aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy distty eeghnw eeinsu
ehrtvw eiosst elrtty himnuQu hlnnrz"""),
  @JsonProperty("classic")
  CLASSIC(
      4,
"""
aaciot abilty abjmoQu acdemp acelrs adenvz ahmors biforx denosw dknotu eefhiy
egkluy egintv ehinps elpstu gilruw"""),
  @JsonProperty("big")
  BIG(
      5,
"""
aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjkQuxz ccenst ceiilt
ceipst ddhnot dhhlor dhhlor dhlnor eiiitt ceilpt emottt ensssu fiprsy gorrvw
iprrry nootuw ooottu"""),
  @JsonProperty("super")
  SUPER(
      6,
"""
aaafrs aaeeee aaeeoo aafirs abdeio adennn aeeeem aeegmu aegmnn aeilmn aeinou
afirsy AnErHeInQuTh bbjkxz ccenst cddlnn ceiitt ceipst cfgnuy ddhnot dhhlor
dhhnow dhlnor ehilrs eiilst eilpst eio... emttto ensssu gorrvw hirstv hoprst
iprsyy jkQuwxz nootuw ooottu"""),
  @JsonProperty("mix")
  MIX(
      4,
      "aaaaaabbccdddeeeeeeeeeeeffgghhhhhiiiiiijkllllmmnnnnnnoooooooppqrrrrrssssssttttttttuuuvvwwwxyyyz");

  private static final Pattern FACE = Pattern.compile("[A-Z].|.");

  private final int usualSize;
  private final String dice;

  Dice(int usualSize, String dice) {
    this.usualSize = usualSize;
    this.dice = dice;
  }

  static Dice usualFor(int size) {
    return Stream.of(values()).filter(it -> it.fit(size)).findFirst().orElseThrow();
  }

  int usualSize() {
    return usualSize;
  }

  boolean fit(int size) {
    return this == MIX || size == usualSize;
  }

  /** Shakes the dice into a square that they {@link #fit}. */
  public Grid roll(int size, Random random) {
    List<List<String>> box =
        new ArrayList<>(Stream.of(dice.split("\\s+", -1)).map(Dice::facesOf).toList());
    Collections.shuffle(box, random);
    List<String> tiles = new ArrayList<>();
    for (int cell = 0; cell < size * size; cell++) {
      List<String> die = box.get(cell % box.size());
      tiles.add(die.get(random.nextInt(die.size())));
    }
    return new Grid(size, size, tiles);
  }

  private static List<String> facesOf(String die) {
    return FACE.matcher(die)
        .results()
        .map(face -> face.group().toLowerCase(Locale.ROOT).replace(".", ""))
        .toList();
  }
}
