package org.mlir4j.cli.query;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Spelling;
import org.mlir4j.ir.text.Parser;

/** Reads a matcher, such as {@code anyOf(isOne(), hasOpName("arith.addi"))}. */
final class MatcherReader {
  private final Parser in;
  private final Matchers known;
  private int depth;

  /** Whether the next argument is the first of its matcher. */
  private boolean first = true;

  MatcherReader(Parser in, Matchers known) {
    this.in = in;
    this.known = known;
  }

  private void startArgument() {
    if (!first && !in.accept(',')) {
      throw in.expected("another argument");
    }
    first = false;
  }

  OpMatcher matcher() {
    startArgument();
    int start = in.offset();
    if (!in.atKeyword()) {
      throw in.expected("a matcher; 'help' lists them");
    }
    String name = in.keyword();
    Matchers.Maker maker = known.byName.get(name);
    if (maker == null) {
      throw in.errorAt(
          start, "there is no matcher '%s'%s", name, Spelling.hint(name, known.byName.keySet()));
    }
    if (++depth > Nesting.LIMIT) {
      throw in.errorAt(start, "matchers nest deeper than the limit of %s", Nesting.LIMIT);
    }
    try {
      in.expect('(');
      first = true;
      OpMatcher matcher = maker.arguments().apply(this);
      in.expect(')');
      first = false;
      depth--;
      return matcher;
    } catch (MlirException e) {
      throw e.diagnostic().notes().isEmpty()
          ? e.note(null, "it is written " + name + "(" + maker.parameters() + ")")
          : e;
    }
  }

  List<OpMatcher> matchers() {
    List<OpMatcher> all = new ArrayList<>();
    do {
      all.add(matcher());
    } while (in.at(','));
    return all;
  }

  String string() {
    startArgument();
    return in.stringAttribute().value();
  }

  long count() {
    startArgument();
    if (!in.atInteger() || in.at('-')) {
      throw in.expected("a number that is not negative");
    }
    return in.integer();
  }

  boolean truth() {
    startArgument();
    if (!in.at("true") && !in.at("false")) {
      throw in.expected("true or false");
    }
    return in.keyword().equals("true");
  }
}
