package org.mlir4j.ods.model;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ods.cpp.NotUnderstood;
import org.mlir4j.ods.cpp.Term;
import org.mlir4j.ods.cpp.Translator;
import org.mlir4j.ods.tablegen.Def;

/**
 * Reads constraints. A predicate is first put together into the one C++ expression that it stands
 * for.
 */
final class ConstraintReader {
  private static final int MAX_LENGTH = 1 << 20;
  private static final int MAX_DEPTH = 10_000;
  private final ModelReader reader;
  private final Map<Def, String> texts = new HashMap<>();
  private final Map<Def, Constraint> types = new HashMap<>();
  private final Map<String, Translated> tests = new HashMap<>();
  private int depth;

  private record Translated(Term test, Set<String> unknown) {}

  ConstraintReader(ModelReader reader) {
    this.reader = reader;
  }

  /** The C++ of a predicate. */
  String text(Def predicate) {
    String known = texts.get(predicate);
    if (known == null) {
      if (++depth > MAX_DEPTH) {
        throw predicate.error("predicates nest deeper than the limit of %s", MAX_DEPTH);
      }
      known = combined(predicate);
      depth--;
      texts.put(predicate, known);
    }
    return known;
  }

  private String combined(Def predicate) {
    if (predicate.has("predExpr")) {
      return predicate.string("predExpr").isBlank()
          ? "true"
          : "(" + predicate.string("predExpr") + "\n)";
    }
    boolean any = predicate.isA("Or");
    StringJoiner children =
        new StringJoiner(any ? " || " : " && ", "(", ")").setEmptyValue(any ? "false" : "true");
    for (Def child : predicate.defs("children")) {
      requireShort(predicate, children.add(text(child)).length());
    }
    String inner = children.toString();
    if (predicate.isA("SubstLeaves")) {
      String pattern = predicate.string("pattern");
      String replacement = predicate.string("replacement");
      requireShort(
          predicate,
          (long) (inner.length() - inner.replace(pattern, "").length())
              / Math.max(1, pattern.length())
              * replacement.length());
      return pattern.isEmpty() ? inner : inner.replace(pattern, replacement);
    }
    return predicate.isA("Neg")
        ? "(!" + inner + ")"
        : predicate.isA("Concat")
            ? "(" + predicate.string("prefix") + inner + predicate.string("suffix") + ")"
            : predicate.name().equals("FalsePred") ? "false" : inner;
  }

  private static void requireShort(Def predicate, long length) {
    if (length > MAX_LENGTH) {
      throw predicate.error("a predicate is longer than the limit of %s characters", MAX_LENGTH);
    }
  }

  /** A translator in which {@code $_self} is the subject. */
  Translator about(Class<? extends Uniqued> kind, String javaName) {
    Term self = Term.subject(kind, javaName);
    Term context = self.map(Context.class, "@.context()", Uniqued::context);
    return new Translator(reader, Map.of("$_self", self, "$_ctxt", context, "$_builder", context));
  }

  /** The value of C++ that needs only a context, or null. */
  @Nullable Term constant(String cpp) {
    Term context = Term.subject(Context.class, "context");
    try {
      return cpp.isBlank()
          ? null
          : new Translator(reader, Map.of("$_ctxt", context, "$_builder", context)).value(cpp);
    } catch (NotUnderstood e) {
      return null;
    }
  }

  /** The one type that a constraint can build, or null. */
  @Nullable Term builder(Def def) {
    Term term = constant(def.text("builderCall"));
    return term != null && term.type() == Type.class ? term : null;
  }

  Constraint ofType(Def def) {
    Constraint known = types.get(def);
    if (known == null) {
      Translated translated = translate(Type.class, "type", text(def.def("predicate")));
      ParametricModel definition = reader.definition(def.text("cppType"), "");

      known =
          new Constraint(
              def.isAnonymous() ? "" : def.name(),
              def.isA("TypeDef") && definition != null
                  ? definition.spelling()
                  : def.text("summary"),
              translated.test,
              builder(def),
              definition,
              translated.unknown);
      types.put(def, known);
    }
    return known;
  }

  /** The constraint of a property that passes the test {@code implied} already. */
  Constraint ofAttribute(Def def, String cpp, String implied) {
    Translated translated = translate(Attribute.class, "attribute", cpp);
    boolean isImplied =
        translated.test.java().equals(translate(Attribute.class, "attribute", implied).test.java());
    Def named = def;
    while (named.isAnonymous() && named.has("baseAttr") && !named.isA("ConfinedAttr")) {
      named = named.def("baseAttr");
    }
    return new Constraint(
        named.isAnonymous() ? "" : named.name(),
        def.text("summary"),
        isImplied ? Term.TRUE : translated.test,
        null,
        null,
        translated.unknown);
  }

  private Translated translate(Class<? extends Uniqued> kind, String javaName, String cpp) {
    return tests.computeIfAbsent(
        javaName + cpp,
        _ -> {
          Translator translator = about(kind, javaName);
          return new Translated(translator.condition(cpp), translator.unknown());
        });
  }

  static String nameOf(Def def) {
    return def.isAnonymous() && !def.classNames().isEmpty()
        ? def.classNames().getLast()
        : def.name();
  }
}
