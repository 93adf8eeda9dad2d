package org.mlir4j.ir;

import java.util.Collection;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Finds the name that someone probably meant. */
public final class Spelling {
  private Spelling() {}

  /** {@code ; did you mean 'name'?}, or nothing if no candidate is close. */
  public static String hint(String typed, Collection<String> candidates) {
    String best = null;
    int least = Math.min(4, typed.length() / 3 + 1) + 1;
    for (String candidate : new TreeSet<>(candidates)) {
      int distance =
          Math.abs(candidate.length() - typed.length()) < least
              ? distance(typed, candidate)
              : least;
      if (distance < least) {
        least = distance;
        best = candidate;
      }
    }
    return best == null ? "" : "; did you mean '" + best + "'?";
  }

  private static int distance(String a, String b) {
    int[] row = IntStream.rangeClosed(0, b.length()).toArray();
    for (int i = 1; i <= a.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j <= b.length(); j++) {
        int replaced = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[b.length()];
  }
}
