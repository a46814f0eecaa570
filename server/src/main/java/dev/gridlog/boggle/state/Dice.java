package dev.gridlog.boggle.state;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gridlog.boggle.lists.Language;
import dev.gridlog.boggle.solver.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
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
      "aaaaaabbccdddeeeeeeeeeeeffgghhhhhiiiiiijkllllmmnnnnnnoooooooppqrrrrrssssssttttttttuuuvvwwwxyyyz"),
  /** The boxed game's in the language where that is known, and otherwise made from its words. */
  @JsonProperty("own")
  OWN(4, "");

  private static final Map<Language, String> BOXED =
      Map.of(
          Language.FR,
"""
etukno evgtin decamp ielruw ehifse recals entdos ofxria navedz eioata glenyu bmaqjo
tlibra spulte aimsor enhris""",
          Language.IT,
"""
aaeiot aboomQu abilrt acelrs acdemp acfior adenvz aimors cenotu denost eefhis eglnou
egintv ehinrs eiloru elpstu""");

  private static final int FACES = 6;

  private static final Pattern FACE = Pattern.compile("[A-Z].|.");

  private final int usualSize;
  private final String dice;

  Dice(int usualSize, String dice) {
    this.usualSize = usualSize;
    this.dice = dice;
  }

  public static Dice usualFor(int size, Language language) {
    return language != Language.EN
        ? OWN
        : Stream.of(values()).filter(it -> it.fit(size)).findFirst().orElseThrow();
  }

  /** A square of the {@link #MIX}, as one word. */
  public static String letters(int size, Random random) {
    return String.join("", MIX.roll(size, random).tiles());
  }

  public int usualSize() {
    return usualSize;
  }

  public boolean fit(int size) {
    return this == MIX || this == OWN || size == usualSize;
  }

  /** For any but {@link #OWN}. */
  public Grid roll(int size, Random random) {
    return roll(dice, size, random);
  }

  /** Shakes the dice into a square that they {@link #fit}. */
  public Grid roll(int size, Language language, String letterMix, Random random) {
    String own = size == usualSize ? BOXED.get(language) : null;
    return roll(
        this != OWN ? dice : own != null ? own : madeFrom(letterMix, size * size), size, random);
  }

  /**
   * Each letter gets its share of the faces. Vowels have dice of their own, so that no board lacks
   * them, and a letter's faces are on different dice.
   */
  private static String madeFrom(String letterMix, int count) {
    List<String> faces =
        IntStream.range(0, FACES * count)
            .map(
                face -> letterMix.charAt((2 * face + 1) * letterMix.length() / (2 * FACES * count)))
            .mapToObj(letter -> letter == 'q' ? "Qu" : Character.toString(letter))
            .sorted(Comparator.comparing(face -> !isVowel(face)))
            .toList();
    int ofVowels = (int) faces.stream().filter(Dice::isVowel).count() / FACES;
    String[] box = new String[count];
    Arrays.fill(box, "");
    for (int face = 0; face < faces.size(); face++) {
      int die = face < FACES * ofVowels ? face % ofVowels : ofVowels + face % (count - ofVowels);
      box[die] += faces.get(face);
    }
    return String.join(" ", box);
  }

  private static boolean isVowel(String face) {
    return "aeiouäöü".contains(face);
  }

  private static Grid roll(String dice, int size, Random random) {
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
