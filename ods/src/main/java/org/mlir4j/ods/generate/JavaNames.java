package org.mlir4j.ods.generate;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/**
 * Gives out Java names within one scope, none of which is a keyword or equals another in any letter
 * case.
 */
final class JavaNames {
  private static final Set<String> KEYWORDS =
      Set.of(
          "abstract assert boolean break byte case catch char class const continue default do double else enum extends false final finally float for goto if implements import instanceof int interface long native new null package private protected public return short static strictfp super switch synchronized this throw throws transient true try void volatile while yield _"
              .split(" ", -1));
  private static final int MAX_LENGTH = 80;
  private final Set<String> taken = new HashSet<>();

  JavaNames(Collection<String> reserved) {
    reserved.forEach(this::reserve);
  }

  void reserve(String name) {
    taken.add(name.toLowerCase(Locale.ROOT));
  }

  static boolean isPackage(String name) {
    return Arrays.stream(name.split("\\.", -1))
        .allMatch(part -> part.matches("[A-Za-z_]\\w*") && !KEYWORDS.contains(part));
  }

  /** The name that is wanted, or else the other, with a number if need be. */
  String take(String wanted, String other) {
    String name = wanted;
    for (int i = 1;
        name.isEmpty()
            || !Character.isLetter(name.charAt(0))
            || KEYWORDS.contains(name)
            || !taken.add(name.toLowerCase(Locale.ROOT));
        i++) {
      name =
          (other.isEmpty() || !Character.isLetter(other.charAt(0)) ? "N" + other : other)
              + (i > 1 ? i : "");
    }
    return name;
  }

  /** fast_math → FastMath */
  static String upperCamel(String text) {
    StringBuilder name = new StringBuilder();
    for (String word : text.split("[^A-Za-z0-9]+", -1)) {
      if (!word.isEmpty() && name.length() < MAX_LENGTH) {
        name.append(Character.toUpperCase(word.charAt(0)))
            .append(word, 1, Math.min(word.length(), MAX_LENGTH));
      }
    }
    return name.toString();
  }

  /** fast_math → fastMath */
  static String lowerCamel(String text) {
    String name = upperCamel(text);
    return name.isEmpty() ? name : Character.toLowerCase(name.charAt(0)) + name.substring(1);
  }

  /** FastMath → FAST_MATH */
  static String upperSnake(String text) {
    return text.replaceAll("(?<=[a-z])(?=[A-Z])|[^A-Za-z0-9]+", "_").toUpperCase(Locale.ROOT);
  }
}
