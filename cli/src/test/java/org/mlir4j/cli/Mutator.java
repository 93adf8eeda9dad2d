package org.mlir4j.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Changes a program in small ways that often leave it readable. */
record Mutator(Random random) {
  private static final Pattern NUMBER = Pattern.compile("(?<![\\w%#^@.])-?\\d+|(?<=\\dx|\\?x)\\d+");
  private static final Pattern NAME = Pattern.compile("[%^@#!][\\w.]+");
  private static final Pattern SCALAR = Pattern.compile("(?<![\\w%&&[^x]])([if]\\d+|index)\\b");
  private static final Pattern SHAPE = Pattern.compile("(?<=<)((\\d+|\\?|\\[\\d+])x)+");
  private static final Pattern OP = Pattern.compile("\\b[a-z]+\\.[a-z_.]+");
  private static final Pattern GROUP =
      Pattern.compile("(?<=[\\[(<{])[^\\[\\](){}<>\\n]+(?=[\\])>}])");
  private static final Pattern WORD = Pattern.compile("\\w+|\\S");
  private static final List<String> NUMBERS =
      List.of(
          "0",
          "0",
          "1",
          "1",
          "-1",
          "2",
          "3",
          "7",
          "64",
          "2147483647",
          "4294967296",
          "9223372036854775807",
          "-9223372036854775808");
  private static final List<String> SCALARS =
      List.of(
          "i0",
          "i1",
          "i4",
          "i8",
          "i32",
          "i64",
          "i128",
          "ui8",
          "index",
          "bf16",
          "f32",
          "f80",
          "f8E5M2",
          "complex<f32>",
          "vector<2xi32>",
          "vector<f32>",
          "tensor<?xf32>");
  private static final List<String> SHAPES =
      List.of("", "0x", "1x", "?x", "*x", "[4]x", "1x1x", "2x0x", "?x?x", "2x3x4x", "65536x65536x");

  /** The text after one or two changes. */
  String mutate(String text) {
    return random.nextInt(4) == 0 ? change(change(text)) : change(text);
  }

  /** The bytes with one of them changed, or cut short. */
  byte[] mutate(byte[] bytes) {
    int at = random.nextInt(bytes.length);
    if (random.nextInt(8) == 0) {
      return Arrays.copyOf(bytes, at);
    }
    byte[] changed = bytes.clone();
    changed[at] = (byte) (random.nextBoolean() ? random.nextInt() : changed[at] + 2);
    return changed;
  }

  private String change(String text) {
    return switch (random.nextInt(12)) {
      case 0, 1, 2 -> replace(text, NUMBER, _ -> pick(NUMBERS));
      case 3, 4 -> replace(text, NAME, old -> another(text, NAME, old));
      case 5 -> replace(text, SCALAR, _ -> pick(SCALARS));
      case 6 -> replace(text, SHAPE, _ -> pick(SHAPES));
      case 7 -> replace(text, OP, old -> another(text, OP, old));
      case 8 -> replace(text, GROUP, this::changeList);
      case 9 -> replace(text, WORD, _ -> random.nextBoolean() ? "" : another(text, WORD, ""));
      default -> changeItems(text, "\n");
    };
  }

  /** Replaces one match, or all matches that equal it. */
  private String replace(String text, Pattern pattern, UnaryOperator<String> change) {
    List<MatchResult> matches = pattern.matcher(text).results().toList();
    if (matches.isEmpty()) {
      return text;
    }
    MatchResult chosen = pick(matches);
    String replacement = change.apply(chosen.group());
    boolean all = pattern != NAME && random.nextInt(3) > 0;
    return pattern
        .matcher(text)
        .replaceAll(match ->
            Matcher.quoteReplacement(
                match.start() == chosen.start() || (all && match.group().equals(chosen.group()))
                    ? replacement
                    : match.group()));
  }

  /** A match that starts as the old text does. */
  private String another(String text, Pattern pattern, String old) {
    String start = old.substring(0, Math.min(1, old.length()));
    return pick(
        pattern
            .matcher(text)
            .results()
            .map(MatchResult::group)
            .filter(each -> each.startsWith(start))
            .toList());
  }

  private String changeList(String list) {
    return changeItems(list, ",");
  }

  private String changeItems(String text, String separator) {
    List<String> items = new ArrayList<>(List.of(text.split(separator, -1)));
    int at = random.nextInt(items.size());
    switch (random.nextInt(3)) {
      case 0 -> items.remove(at);
      case 1 -> items.add(at, pick(items));
      default -> Collections.swap(items, at, random.nextInt(items.size()));
    }
    return String.join(separator, items);
  }

  <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
