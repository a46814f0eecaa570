package dev.gridlog.bench;

import dev.gridlog.boggle.solver.Grid;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The peer: a trie of 26 pointers a node, searched by recursion, with a bit for each used cell. */
final class TextbookBoggle {
  private static final class Node {
    final @Nullable Node[] children = new Node[26];
    boolean isWord;

    /** The last board on which the word was counted. */
    int board;
  }

  private final Node root = new Node();
  private final int[][] neighbours;
  private final int[] letters;

  /** The cells that hold Qu, the only tile of two letters on these dice. */
  private long quCells;

  private int board;

  TextbookBoggle(List<String> words, int side) {
    words.forEach(this::insert);
    letters = new int[side * side];
    neighbours = new int[letters.length][];
    Arrays.setAll(
        neighbours,
        cell ->
            IntStream.range(0, letters.length)
                .filter(
                    it ->
                        Math.max(
                                Math.abs(it / side - cell / side),
                                Math.abs(it % side - cell % side))
                            == 1)
                .toArray());
  }

  private void insert(String word) {
    Node node = root;
    for (int i = 0; i < word.length(); i++) {
      int letter = word.charAt(i) - 'a';
      Node child = node.children[letter];
      node = node.children[letter] = child == null ? new Node() : child;
    }
    node.isWord = true;
  }

  int count(Grid grid) {
    board++;
    quCells = 0;
    for (int cell = 0; cell < letters.length; cell++) {
      String tile = grid.tiles().get(cell);
      letters[cell] = tile.charAt(0) - 'a';
      quCells |= tile.equals("qu") ? 1L << cell : 0;
    }
    int found = 0;
    for (int cell = 0; cell < letters.length; cell++) {
      Node first = follow(root, cell);
      found += first == null ? 0 : search(cell, first, 1L << cell);
    }
    return found;
  }

  private @Nullable Node follow(Node node, int cell) {
    Node child = node.children[letters[cell]];
    return child != null && (quCells >> cell & 1) != 0 ? child.children['u' - 'a'] : child;
  }

  private int search(int cell, Node node, long used) {
    int found = 0;
    if (node.isWord && node.board != board) {
      node.board = board;
      found++;
    }
    for (int next : neighbours[cell]) {
      if ((used >> next & 1) == 0) {
        Node child = follow(node, next);
        if (child != null) {
          found += search(next, child, used | 1L << next);
        }
      }
    }
    return found;
  }
}
