package org.mlir4j.jvm.analysis;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringTokenizer;

/** Tables from names to names, written as text. */
public final class Pairs {
  private Pairs() {}

  /** Reads words of the form {@code key=value}, with white space between them. */
  public static Map<String, String> of(String text) {
    Map<String, String> pairs = new LinkedHashMap<>();
    for (StringTokenizer words = new StringTokenizer(text, "= \n"); words.hasMoreTokens(); ) {
      pairs.put(words.nextToken(), words.nextToken());
    }
    return Collections.unmodifiableMap(pairs);
  }
}
