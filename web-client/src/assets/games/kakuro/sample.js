/** The built-in puzzle, in grid notation. It has one solution. */
export const SAMPLE = String.raw`
# # 36\ 4\ # # 28\ 21\
# 16\11 . . 32\ \10 . .
\15 . . . . 13\5 . .
\10 . . 6\24 . . . .
# 6\33 . . . . . 8\
\15 . . . . 6\12 . .
\5 . . \16 . . . .
\11 . . # \9 . . #
`
  .trim()
  .split("\n");
