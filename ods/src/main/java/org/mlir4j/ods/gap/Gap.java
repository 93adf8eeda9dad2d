package org.mlir4j.ods.gap;

import java.util.List;

/**
 * One piece of a dialect that exists only as C++.
 *
 * @param name which piece of its kind, as {@link Supplements} takes it; empty if each user has its
 *     own
 * @param users the ops, the types (with {@code !}) and the attributes (with {@code #}) that need it
 */
public record Gap(Kind kind, String name, List<String> users) {
  /** What is missing, and what happens without it. */
  public enum Kind {
    /** A {@code custom<Name>} of a format. */
    DIRECTIVE("custom<%s>, so no custom form"),
    /** A hand-written parser and printer. */
    SYNTAX("parser and printer%s, so no custom form"),
    /** The result types that a format leaves out. */
    INFERENCE("inferReturnTypes%s, so no custom form"),
    /** A format that cannot be followed. The name says why. */
    FORMAT("a format that cannot be used (%s), so no custom form"),
    /** A function or a class in a constraint. */
    PREDICATE("%s, so its test is left out"),
    /** A default value. */
    DEFAULT("the default %s, so that field is optional"),
    /** A trait that is a C++ class. */
    TRAIT("trait %s, so it is not checked"),
    /** A hand-written verifier. */
    VERIFIER("verifier%s"),
    /** A folder or canonicalization patterns. */
    REWRITES("folds and canonicalizations%s");
    private final String pattern;

    Kind(String pattern) {
      this.pattern = pattern;
    }
  }

  /** What is missing and what follows, without the users. */
  public String description() {
    return kind.pattern.replace("%s", name);
  }

  @Override
  public String toString() {
    return description() + ": " + String.join(", ", users);
  }
}
