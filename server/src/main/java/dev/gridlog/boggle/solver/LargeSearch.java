package dev.gridlog.boggle.solver;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;

/**
 * The search for any grid: depth first, with a stack of its own, so a word may be of any length.
 *
 * <p>It enters a trie node only while some word below it is still wanted. A word is not wanted once
 * it is found, or if the grid lacks the letters for it. That keeps a board of one repeated letter
 * from being walked in every possible way.
 */
final class LargeSearch {
  private final Lexicon lexicon;
  private final Grid grid;

  /** For each node, the words at or below it that are still wanted. */
  private final int[] wanted;

  private final BitSet found = new BitSet();
  private final boolean[] onPath;

  // The path, by depth: a cell, its node, and the direction to try next.
  private final int[] cells;
  private final int[] nodes;
  private final int[] directions;

  private long stepsLeft;

  private LargeSearch(Lexicon lexicon, Grid grid, long mostSteps) {
    this.stepsLeft = mostSteps;
    this.lexicon = lexicon;
    this.grid = grid;
    this.wanted = new int[lexicon.nodes.length];
    this.onPath = new boolean[grid.tiles().size()];
    this.cells = new int[onPath.length];
    this.nodes = new int[onPath.length];
    this.directions = new int[onPath.length];
  }

  /** The nodes of the words on the grid. */
  static int[] search(Lexicon lexicon, Grid grid) {
    return search(lexicon, grid, Long.MAX_VALUE);
  }

  /** Those that are found within so many steps. */
  static int[] search(Lexicon lexicon, Grid grid, long mostSteps) {
    LargeSearch search = new LargeSearch(lexicon, grid, mostSteps);
    search.countWanted();
    for (int cell = 0; cell < grid.tiles().size(); cell++) {
      search.walkFrom(cell);
    }
    return search.found.stream().toArray();
  }

  /** Walks the trie as far as the grid's stock of letters goes. */
  private void countWanted() {
    int[] stock = countLetters();
    Deque<int[]> stack = new ArrayDeque<>();
    // Each frame is a node, the letters that it has yet to try, and the letter that led to it.
    stack.push(new int[] {Lexicon.ROOT, TrieNode.letters(lexicon.nodes[Lexicon.ROOT]), 0});
    for (int[] top = stack.element(); top[1] != 0 || stack.size() > 1; top = stack.element()) {
      if (top[1] == 0) {
        stack.pop();
        stock[top[2]]++;
        wanted[stack.element()[0]] += wanted[top[0]];
        continue;
      }
      long parent = lexicon.nodes[top[0]];
      int letter = Integer.numberOfTrailingZeros(top[1]);
      top[1] &= top[1] - 1;
      if (stock[letter] > 0) {
        stock[letter]--;
        int child = TrieNode.child(parent, TrieNode.lettersBefore(letter));
        wanted[child] = lexicon.isWord(child) ? 1 : 0;
        stack.push(new int[] {child, TrieNode.letters(lexicon.nodes[child]), letter});
      }
    }
  }

  private int[] countLetters() {
    int[] counts = new int[lexicon.alphabet.size()];
    for (String tile : grid.tiles()) {
      for (int i = 0; i < tile.length(); i++) {
        int letter = lexicon.alphabet.numberOf(tile.charAt(i));
        if (letter != Alphabet.ABSENT) {
          counts[letter]++;
        }
      }
    }
    return counts;
  }

  private void walkFrom(int start) {
    int depth = enter(start, Lexicon.ROOT, 0) ? 0 : -1;
    while (depth >= 0 && stepsLeft-- > 0) {
      if (directions[depth] == 8 || wanted[nodes[depth]] == 0) {
        onPath[cells[depth--]] = false;
      } else {
        int next = grid.neighbour(cells[depth], directions[depth]++);
        depth += next >= 0 && !onPath[next] && enter(next, nodes[depth], depth + 1) ? 1 : 0;
      }
    }
  }

  private boolean enter(int cell, int parent, int depth) {
    String tile = grid.tiles().get(cell);
    int node = tile.isEmpty() ? Lexicon.NONE : lexicon.follow(parent, tile);
    if (node == Lexicon.NONE || wanted[node] == 0) {
      return false;
    }
    onPath[cell] = true;
    cells[depth] = cell;
    nodes[depth] = node;
    directions[depth] = 0;
    if (lexicon.isWord(node) && !found.get(node)) {
      found.set(node);
      for (int i = 0; i <= depth; i++) {
        wanted[nodes[i]]--;
      }
    }
    return true;
  }
}
