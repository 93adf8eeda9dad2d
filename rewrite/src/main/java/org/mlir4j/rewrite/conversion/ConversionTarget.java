package org.mlir4j.rewrite.conversion;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.definition.OpDefinition;

/**
 * Says which ops may remain after a {@link Conversion}, and which must not. What is said of an op
 * outranks what is said of its dialect; otherwise the later word counts.
 */
public final class ConversionTarget {
  /** What a target says of an op. */
  public enum Legality {
    /** It is left alone. */
    LEGAL,
    /** It must be converted. */
    ILLEGAL,
    /** It is converted if that is possible, and may stay after a partial conversion. */
    UNKNOWN
  }

  private record Rule(Predicate<OpDefinition> covers, Predicate<Operation> holds) {}

  private final List<Rule> opRules = new ArrayList<>();
  private final List<Rule> recursiveRules = new ArrayList<>();
  private final Map<String, Predicate<Operation>> dialectRules = new HashMap<>();
  private @Nullable Predicate<Operation> otherRule;

  /** How many rules were added. */
  int revision;

  /** A target that says nothing of any op. */
  public ConversionTarget() {}

  /** The ops of these classes, which may be base classes, are legal. */
  @SafeVarargs
  public final ConversionTarget legal(Class<? extends Operation>... kinds) {
    for (Class<? extends Operation> kind : kinds) {
      legalIf(ofClass(kind), _ -> true);
    }
    return this;
  }

  /** The ops of these classes are illegal. */
  @SafeVarargs
  public final ConversionTarget illegal(Class<? extends Operation>... kinds) {
    for (Class<? extends Operation> kind : kinds) {
      legalIf(ofClass(kind), _ -> false);
    }
    return this;
  }

  /** An op of this class is legal if it passes the test, and illegal if not. */
  public <T extends Operation> ConversionTarget legalIf(Class<T> kind, Predicate<? super T> test) {
    return legalIf(ofClass(kind), op -> test.test(kind.cast(op)));
  }

  /** An op of this name is legal if it passes the test, and illegal if not. */
  public ConversionTarget legalIf(String opName, Predicate<Operation> test) {
    return legalIf(definition -> definition.name().equals(opName), test);
  }

  /**
   * An op of some kinds, such as those with a trait, is legal if it passes the test, and illegal if
   * not.
   */
  public ConversionTarget legalIf(Predicate<OpDefinition> kinds, Predicate<Operation> test) {
    revision++;
    opRules.addFirst(new Rule(kinds, test));
    return this;
  }

  /** The ops of these dialects are legal. */
  public ConversionTarget legalDialects(String... names) {
    List.of(names).forEach(name -> dialectLegalIf(name, _ -> true));
    return this;
  }

  /** The ops of these dialects are illegal. */
  public ConversionTarget illegalDialects(String... names) {
    List.of(names).forEach(name -> dialectLegalIf(name, _ -> false));
    return this;
  }

  /** An op of this dialect is legal if it passes the test, and illegal if not. */
  public ConversionTarget dialectLegalIf(String name, Predicate<Operation> test) {
    revision++;
    dialectRules.put(name, test);
    return this;
  }

  /** An op of which nothing else is said is legal if it passes the test, and illegal if not. */
  public ConversionTarget othersLegalIf(Predicate<Operation> test) {
    revision++;
    otherRule = test;
    return this;
  }

  /** When an op of this class is legal and passes the test, so is everything inside it. */
  public <T extends Operation> ConversionTarget recursivelyLegalIf(
      Class<T> kind, Predicate<? super T> test) {
    return recursivelyLegalIf(ofClass(kind), op -> test.test(kind.cast(op)));
  }

  /** When an op of some kinds is legal and passes the test, so is everything inside it. */
  public ConversionTarget recursivelyLegalIf(
      Predicate<OpDefinition> kinds, Predicate<Operation> test) {
    revision++;
    recursiveRules.addFirst(new Rule(kinds, test));
    return this;
  }

  /** What the target says of the op itself, whatever is around it. */
  public Legality legality(Operation op) {
    Predicate<Operation> test = testFor(op.definition());
    return test == null ? Legality.UNKNOWN : test.test(op) ? Legality.LEGAL : Legality.ILLEGAL;
  }

  @Nullable Predicate<Operation> testFor(OpDefinition definition) {
    Predicate<Operation> test = find(opRules, definition);
    return test != null ? test : dialectRules.getOrDefault(definition.dialectName(), otherRule);
  }

  @Nullable Predicate<Operation> recursiveTestFor(OpDefinition definition) {
    return find(recursiveRules, definition);
  }

  private static @Nullable Predicate<Operation> find(List<Rule> rules, OpDefinition definition) {
    for (Rule rule : rules) {
      if (rule.covers().test(definition)) {
        return rule.holds();
      }
    }
    return null;
  }

  static Predicate<OpDefinition> ofClass(Class<? extends Operation> kind) {
    return definition -> kind == Operation.class || kind.isInstance(definition.prototype());
  }
}
