package org.mlir4j.ods.cpp;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ods.cpp.Node.Shape;

/**
 * Gives one C++ expression its meaning. A test that is not understood is taken to have the outcome
 * that refuses nothing, and is noted.
 */
public final class Translator {
  /**
   * That a value is of a class, as an earlier test has shown, and the Java variable that then names
   * it.
   */
  private record Fact(String java, Term narrowed) {}

  private static final String IMPOSSIBLE = "a cast that cannot succeed";

  final Symbols symbols;
  private final Map<String, Term> variables;
  private final List<Fact> facts = new ArrayList<>();
  private final Set<String> unknown = new LinkedHashSet<>();
  private final Map<String, Integer> javaNames;

  /** The tests that Java needs where C++ casts. */
  private List<String> guards = new ArrayList<>();

  private boolean positive = true;
  private int slots = 1;

  /** The variables are such as {@code $_self}; {@code $_ctxt} gives the context. */
  public Translator(Symbols symbols, Map<String, Term> variables) {
    this(symbols, variables, new HashMap<>());
  }

  /**
   * For one of several expressions in one Java method. They share the count of the uses of each
   * Java name.
   */
  public Translator(Symbols symbols, Map<String, Term> variables, Map<String, Integer> javaNames) {
    this.symbols = symbols;
    this.variables = new HashMap<>(variables);
    this.javaNames = javaNames;
  }

  /** The meaning of a condition. */
  public Term condition(String text) {
    return condition(CppReader.read(text));
  }

  /**
   * The meaning of an expression, whose Java is valid where {@link #guards} hold. Throws {@link
   * NotUnderstood}.
   */
  public Term value(String text) {
    return value(CppReader.read(text));
  }

  /** The Java tests that declare the variables of a {@link #value}. */
  public List<String> guards() {
    return guards;
  }

  /** The names of the pieces of a condition that were not understood. */
  public Set<String> unknown() {
    return unknown;
  }

  Term condition(Node node) {
    if (node.is("&&") || node.is("||")) {
      return connective(node);
    }
    int known = facts.size();
    if (node.is("!")) {
      positive = !positive;
      Term inner = condition(node.child(0));
      positive = !positive;
      forgetFrom(known);
      return inner.isTrue()
          ? Term.FALSE
          : inner == Term.FALSE
              ? Term.TRUE
              : inner.<Boolean>map(
                  Boolean.class, inner.java().contains(" ") ? "!(@)" : "!@", truth -> !truth);
    }
    List<String> outer = guards;
    guards = new ArrayList<>();
    try {
      Term test = value(node);
      if (test.isA(Uniqued.class) && node.shape() == Shape.NAME) {
        return Term.TRUE; // A test for null.
      }
      if (!test.isA(Boolean.class)) {
        throw new NotUnderstood(node.text());
      }
      if (test == Term.FALSE) {
        forgetFrom(known);
        return test;
      }
      if (test.isTrue() && guards.isEmpty()) {
        return Term.TRUE;
      }
      if (!test.isTrue()) {
        guards.add(test.java());
      }
      return new Term(
          Boolean.class,
          String.join(" && ", guards),
          all -> test.tryEvaluate(all) instanceof Boolean truth && truth);
    } catch (NotUnderstood e) {
      forgetFrom(known);
      if (e.piece().equals(IMPOSSIBLE)) {
        return Term.FALSE;
      }
      unknown.add(e.piece());
      return positive ? Term.TRUE : Term.FALSE;
    } finally {
      guards = outer;
    }
  }

  private Term connective(Node node) {
    boolean all = node.is("&&");
    int known = facts.size();
    List<Term> parts = new ArrayList<>();
    boolean decided = false;
    for (Node child : node.children()) {
      Term part = condition(child);
      if (!all) {
        forgetFrom(known);
      }
      if (all ? part == Term.FALSE : part.isTrue()) {
        decided = true;
      } else if (!part.isTrue() && part != Term.FALSE) {
        parts.add(part);
      }
    }
    if (decided || parts.isEmpty()) {
      forgetFrom(known);
      return decided == all ? Term.FALSE : Term.TRUE;
    }
    if (parts.size() == 1) {
      return parts.getFirst();
    }
    StringJoiner java = all ? new StringJoiner(" && ") : new StringJoiner(" || ", "(", ")");
    for (Term part : parts) {
      java.add(!all && part.java().contains(" && ") ? "(" + part.java() + ")" : part.java());
    }
    return new Term(
        Boolean.class,
        java.toString(),
        values -> {
          for (int i = 0; i < parts.size(); i++) {
            if ((Boolean) parts.get(i).evaluator().evaluate(values) != all) {
              return !all;
            }
          }
          return all;
        });
  }

  private void forgetFrom(int count) {
    facts.subList(count, facts.size()).clear();
  }

  Term value(Node node) {
    return switch (node.shape()) {
      case NUMBER -> Operators.number(node.text());
      case STRING -> Term.constant(node.text(), Term.quoted(node.text()));
      case NAME -> variable(node.text());
      case LIST -> Operators.list(values(node.children()));
      case CALL -> new Functions(this, node).call();
      case METHOD -> new Methods(this, node).call();
      case OPERATOR -> operator(node);
      case LAMBDA, UNREADABLE -> throw new NotUnderstood(node.text());
    };
  }

  /**
   * The value of an operand, in which a test cannot be guessed, as neither outcome is the safe one.
   */
  Term exact(Node node) {
    Set<String> before = Set.copyOf(unknown);
    Term term = value(node);
    if (term.isA(Boolean.class) && unknown.size() > before.size()) {
      throw new NotUnderstood(
          unknown.stream().filter(name -> !before.contains(name)).findFirst().orElseThrow());
    }
    return term;
  }

  List<Term> values(List<Node> nodes) {
    List<Term> terms = new ArrayList<>();
    for (Node node : nodes) {
      terms.add(exact(node));
    }
    return terms;
  }

  Term variable(String name) {
    Term term =
        name.equals("true")
            ? Term.TRUE
            : name.equals("false")
                ? Term.FALSE
                : name.equals("ShapedType::kDynamic")
                    ? Term.constant(ShapedType.DYNAMIC, "ShapedType.DYNAMIC")
                    : variables.get(name);
    if (term == null) {
      throw new NotUnderstood(name);
    }
    return term;
  }

  private Term operator(Node node) {
    if (node.is("&&") || node.is("||") || node.is("!")) {
      return condition(node);
    }
    if (node.is("()")) {
      Node callee = node.child(0);
      return callee.shape() == Shape.CALL && callee.text().equals("equal_to")
          ? Operators.binary("==", exact(node.child(1)), exact(node.child(2)))
          : applied(callee, exact(node.child(1)));
    }
    if (node.is("?")) {
      throw new NotUnderstood("a conditional expression");
    }
    return Operators.binary(node.text(), exact(node.child(0)), exact(node.child(1)));
  }

  /** The condition that is a lambda's body, for an argument. */
  private Term applied(Node lambda, Term argument) {
    if (lambda.shape() != Shape.LAMBDA) {
      throw new NotUnderstood(lambda.text());
    }
    return about(lambda.name(0), argument, lambda.child(0));
  }

  /** A condition in which {@code $_self} is the subject. */
  Term about(Term subject, Node test) {
    return about("$_self", subject, test);
  }

  private Term about(String name, Term subject, Node test) {
    Term hidden = variables.put(name, subject);
    try {
      return condition(test);
    } finally {
      variables.compute(name, (_, _) -> hidden);
    }
  }

  /** Whether a lambda holds of all members of a list, or of any. */
  Term quantified(Term list, Node lambda, boolean all) {
    if (!list.isA(List.class) || slots == Term.MOST_VARIABLES) {
      throw new NotUnderstood(lambda.text());
    }
    int slot = slots++;
    int known = facts.size();
    String name = fresh("each");
    Term test = applied(lambda, new Term(list.element(), name, values -> values[slot]));
    slots--;
    forgetFrom(known);
    if (all ? test.isTrue() : test == Term.FALSE) {
      return test;
    }
    return new Term(
        Boolean.class,
        list.java()
            + ".stream()."
            + (all ? "all" : "any")
            + "Match("
            + name
            + " -> "
            + test.java()
            + ")",
        values -> {
          for (Object member : (List<?>) list.evaluator().evaluate(values)) {
            values[slot] = member;
            if ((Boolean) test.evaluator().evaluate(values) != all) {
              return !all;
            }
          }
          return all;
        });
  }

  /** What earlier tests have shown a value to be. */
  Term known(Term term) {
    for (Fact fact : facts.reversed()) {
      if (fact.java.equals(term.java())) {
        return fact.narrowed;
      }
    }
    return term;
  }

  /** The value as one of a class. Java tests that first, unless it is known. */
  Term as(Term given, Class<?> kind) {
    Term term = known(given);
    if (term.isA(kind)) {
      return term;
    }
    if (!term.type().isAssignableFrom(kind)
        && !(kind.isInterface()
            && (term.type() == Type.class
                || term.type() == Attribute.class
                || term.type().isInterface()))) {
      throw new NotUnderstood(IMPOSSIBLE);
    }
    String name =
        fresh(
            Character.toLowerCase(kind.getSimpleName().charAt(0))
                + kind.getSimpleName().substring(1));
    guards.add(given.java() + " instanceof " + kind.getSimpleName() + " " + name);
    Term narrowed =
        new Term(
            kind,
            Object.class,
            known(given).definition(),
            name,
            values -> kind.cast(given.evaluator().evaluate(values)));
    facts.add(new Fact(given.java(), narrowed));
    return narrowed;
  }

  /** Notes that a value is a certain type or attribute of a dialect. */
  Term noteDefinition(Term term, String definition) {
    Term narrowed =
        new Term(term.type(), term.element(), definition, term.java(), term.evaluator());
    facts.add(new Fact(term.java(), narrowed));
    return narrowed;
  }

  private String fresh(String stem) {
    int count = javaNames.merge(stem, 1, Integer::sum);
    return count == 1 ? stem : stem + count;
  }
}
