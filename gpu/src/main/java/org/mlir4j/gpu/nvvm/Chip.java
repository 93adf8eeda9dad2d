package org.mlir4j.gpu.nvvm;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An architecture, such as {@code sm_90a}.
 *
 * @param version its number
 * @param suffix {@code a} for the features of just this one, {@code f} for those of its family, or
 *     empty
 */
public record Chip(int version, String suffix) {
  private static final Pattern NAME = Pattern.compile("sm_(\\d{1,4})([af]?)");

  /** The architecture of a name, or null if it is none. */
  public static @Nullable Chip named(String name) {
    Matcher parts = NAME.matcher(name);
    return parts.matches() ? new Chip(Integer.parseInt(parts.group(1)), parts.group(2)) : null;
  }

  /** Whether it is one of these, with the features that later ones lack. */
  public boolean isExactly(int... versions) {
    return suffix.equals("a") && Arrays.stream(versions).anyMatch(each -> each == version);
  }

  @Override
  public String toString() {
    return "sm_" + version + suffix;
  }
}
