package org.mlir4j.ir.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.BitSet;
import java.util.List;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.NamedAttribute;

/**
 * One element of an op's format, ready to be read and written. {@link FieldSteps} has those that
 * spell a field.
 */
abstract class Step {
  abstract void parse(OpParser in, FormatFrame frame);

  abstract void print(OpPrinter out, Operation op);

  /** As the first of an optional group: reads this and returns true if it is there. */
  boolean parseIfThere(OpParser in, FormatFrame frame) {
    int start = in.position;
    parse(in, frame);
    return in.position != start;
  }

  /** As an anchor: whether the op has anything for this to write. */
  boolean isPresent(Operation op) {
    return false;
  }

  static void parseAll(Step[] steps, int from, OpParser in, FormatFrame frame) {
    for (int i = from; i < steps.length; i++) {
      steps[i].parse(in, frame);
    }
  }

  static boolean anyPresent(Step[] steps, Operation op) {
    for (Step step : steps) {
      if (step.isPresent(op)) {
        return true;
      }
    }
    return false;
  }

  static void printAll(Step[] steps, OpPrinter out, Operation op) {
    for (Step step : steps) {
      step.print(out, op);
    }
  }

  static final class Literal extends Step {
    private final String token;
    private final byte[] spaced;

    /** The token if it is one piece of punctuation, and otherwise 0. */
    private final char single;

    Literal(String token, String spaced) {
      this.token = token;
      this.spaced = spaced.getBytes(UTF_8);
      single = token.length() == 1 && !Scanner.isLetter(token.charAt(0)) ? token.charAt(0) : 0;
    }

    @Override
    void parse(OpParser in, FormatFrame frame) {
      if (single != 0) {
        in.expect(single);
      } else {
        in.expect(token);
      }
    }

    @Override
    boolean parseIfThere(OpParser in, FormatFrame frame) {
      return in.accept(token);
    }

    @Override
    void print(OpPrinter out, Operation op) {
      out.out.put(spaced);
    }
  }

  static final class Space extends Step {
    private final String text;

    Space(String text) {
      this.text = text;
    }

    @Override
    void parse(OpParser in, FormatFrame frame) {}

    @Override
    void print(OpPrinter out, Operation op) {
      if (text.equals("\n")) {
        out.printNewline();
      } else {
        out.print(text);
      }
    }
  }

  /**
   * An optional group. {@code first} is the position of the step that decides whether it is there.
   */
  static final class Group extends Step {
    private final Step[] present;
    private final int first;
    private final Step anchor;
    private final Step[] absent;

    Group(Step[] present, int first, Step anchor, Step[] absent) {
      this.present = present;
      this.first = first;
      this.anchor = anchor;
      this.absent = absent;
    }

    @Override
    void parse(OpParser in, FormatFrame frame) {
      if (present[first].parseIfThere(in, frame)) {
        parseAll(present, first + 1, in, frame);
      } else {
        parseAll(absent, 0, in, frame);
      }
    }

    @Override
    boolean isPresent(Operation op) {
      return anchor.isPresent(op);
    }

    @Override
    void print(OpPrinter out, Operation op) {
      printAll(anchor.isPresent(op) ? present : absent, out, op);
    }
  }

  /** An {@code oilist}. Each clause starts with a literal. */
  static final class Clauses extends Step {
    private final Step[][] clauses;

    Clauses(Step[][] clauses) {
      this.clauses = clauses;
    }

    @Override
    void parse(OpParser in, FormatFrame frame) {
      BitSet seen = new BitSet();
      for (int start = -1; start != in.position; ) {
        start = in.position;
        for (int i = 0; i < clauses.length && start == in.position; i++) {
          if (clauses[i][0].parseIfThere(in, frame)) {
            if (seen.get(i)) {
              throw in.errorAt(start, "this clause can stand only once");
            }
            seen.set(i);
            parseAll(clauses[i], 1, in, frame);
          }
        }
      }
    }

    @Override
    void print(OpPrinter out, Operation op) {
      for (Step[] clause : clauses) {
        if (anyPresent(clause, op)) {
          printAll(clause, out, op);
        }
      }
    }
  }

  /** {@code attr-dict}: all attributes but those that the format spells. */
  static final class Attributes extends Step {
    private final boolean withKeyword;
    private final List<String> spelled;
    private final boolean onlyDiscardable;

    Attributes(boolean withKeyword, List<String> spelled, boolean onlyDiscardable) {
      this.withKeyword = withKeyword;
      this.spelled = spelled;
      this.onlyDiscardable = onlyDiscardable;
    }

    @Override
    void parse(OpParser in, FormatFrame frame) {
      if (withKeyword) {
        in.attributesWithKeyword(frame.state);
      } else {
        in.attributes(frame.state);
      }
    }

    @Override
    void print(OpPrinter out, Operation op) {
      if (!onlyDiscardable || op.hasDiscardableAttributes()) {
        out.printAttributes(withKeyword ? " attributes " : " ", op, spelled);
      }
    }
  }

  /** {@code prop-dict}: the properties that the format does not spell. */
  static final class Properties extends Step {
    private final List<String> spelled;

    Properties(List<String> spelled) {
      this.spelled = spelled;
    }

    @Override
    void parse(OpParser in, FormatFrame frame) {
      if (in.accept('<')) {
        frame.state.setProperties(in.attribute());
        in.expect('>');
      }
    }

    @Override
    void print(OpPrinter out, Operation op) {
      List<NamedAttribute> shown = op.allProperties();
      shown.removeIf(entry ->
          spelled.contains(entry.name().value())
              || !op.definition()
                  .propertyAt(op.definition().propertyIndex(entry.name().value()))
                  .isWorthPrinting(entry.value()));
      if (!shown.isEmpty()) {
        out.print(" <").printDictionary(shown).print('>');
      }
    }
  }

  static final class Custom extends Step {
    private final Directive directive;
    private final Binding[] bindings;
    private final Step[] arguments;
    private final String space;

    Custom(Directive directive, Binding[] bindings, Step[] arguments, boolean spaced) {
      this.directive = directive;
      this.bindings = bindings;
      this.arguments = arguments;
      space = spaced ? " " : "";
    }

    @Override
    void parse(OpParser in, FormatFrame frame) {
      directive.parse(in, new Directive.Parsed(frame, bindings));
    }

    @Override
    boolean isPresent(Operation op) {
      return anyPresent(arguments, op);
    }

    @Override
    void print(OpPrinter out, Operation op) {
      directive.print(out.print(space), new Directive.Printed(op, bindings));
    }
  }
}
