package org.mlir4j.ods.gap;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.DynamicIndexList;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Parametric;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.definition.Folder;
import org.mlir4j.ir.definition.OpCheck;
import org.mlir4j.ir.definition.OpDeclaration;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ods.cpp.CppReader;

/**
 * Java in the place of a dialect's C++. A name is the one that the {@link Gap} gives.
 *
 * {@snippet :
 * Supplements supplements = new Supplements()
 *     .directive("Taps", new Taps())
 *     .predicate("sig::isSample", type -> type instanceof FloatType)
 *     .verifier("sig.mix", op -> checkWeights(op));
 * }
 */
public final class Supplements {
  private final Map<String, Object> directives = new HashMap<>();
  private final Map<String, Predicate<Object>> predicates = new HashMap<>();
  private final Map<String, Consumer<OpDeclaration>> ops = new HashMap<>();
  private final Map<String, Consumer<Parametric>> verifiers = new HashMap<>();
  private final Map<String, Set<Gap.Kind>> filled = new HashMap<>();

  /**
   * A service that the command asks when it loads TableGen after a jar or a class folder that
   * provides one.
   */
  public interface Provider {
    /** Adds what it has. */
    void supply(Supplements supplements);
  }

  /** Has only the directive {@code DynamicIndexList}. */
  public Supplements() {
    directives.put("DynamicIndexList", new DynamicIndexList());
  }

  /** Supplies {@code custom<name>} for ops. */
  public Supplements directive(String name, Directive directive) {
    directives.put(name, directive);
    return this;
  }

  /** Supplies {@code custom<name>} for types and attributes. */
  public Supplements parameterDirective(String name, Directive.OfParameters directive) {
    directives.put(name, directive);
    return this;
  }

  /**
   * Supplies the parser and printer of a type or an attribute such as {@code !sig.stream}. The
   * directive's arguments are its parameters.
   */
  public Supplements parameterSyntax(String spelling, Directive.OfParameters syntax) {
    markFilled(spelling, Gap.Kind.SYNTAX);
    return parameterDirective(spelling, syntax);
  }

  /** Supplies the verifier of a type or an attribute, which throws an {@link MlirException}. */
  public Supplements parameterVerifier(String spelling, Consumer<Parametric> check) {
    markFilled(spelling, Gap.Kind.VERIFIER);
    verifiers.put(spelling, check);
    return this;
  }

  private void markFilled(String user, Gap.Kind kind) {
    filled.computeIfAbsent(user, _ -> EnumSet.noneOf(Gap.Kind.class)).add(kind);
  }

  /** Supplies a C++ function of one type or attribute, or {@code isa<name>}. */
  public Supplements predicate(String name, Predicate<Object> test) {
    predicates.put(CppReader.plainName(name), test);
    return this;
  }

  /** Supplies an op's parser and printer. */
  public Supplements syntax(
      String op, BiConsumer<OpParser, OpState> parser, BiConsumer<OpPrinter, Operation> printer) {
    return fill(op, Gap.Kind.SYNTAX, declaration -> declaration.parser(parser).printer(printer));
  }

  /** Supplies the inference of an op's result types. */
  public Supplements inference(String op, Function<Operation, List<Type>> function) {
    return fill(op, Gap.Kind.INFERENCE, declaration -> declaration.inference(function));
  }

  /** Supplies an op's verifier. */
  public Supplements verifier(String op, OpCheck check) {
    return fill(op, Gap.Kind.VERIFIER, declaration -> declaration.attach(OpCheck.class, check));
  }

  /** Supplies a fold of an op. */
  public Supplements folder(String op, Folder folder) {
    return fill(op, Gap.Kind.REWRITES, declaration -> declaration.attach(Folder.class, folder));
  }

  /** Adds anything else to an op's declaration, such as an interface or a pattern. */
  public Supplements extend(String op, Consumer<OpDeclaration> change) {
    ops.merge(op, change, Consumer::andThen);
    return this;
  }

  private Supplements fill(String op, Gap.Kind kind, Consumer<OpDeclaration> change) {
    markFilled(op, kind);
    return extend(op, change);
  }

  /** The directive of this name and class, if there is one. */
  public <T> @Nullable T findDirective(String name, Class<T> kind) {
    return kind.isInstance(directives.get(name)) ? kind.cast(directives.get(name)) : null;
  }

  /** The predicate of this name, if there is one. */
  public @Nullable Predicate<Object> findPredicate(String name) {
    return predicates.get(name);
  }

  /** Whether an op's own piece of this kind is supplied. */
  public boolean fills(String op, Gap.Kind kind) {
    return filled.getOrDefault(op, Set.of()).contains(kind);
  }

  /** The verifier of a type or an attribute, which does nothing if none is supplied. */
  public Consumer<Parametric> findVerifier(String spelling) {
    return verifiers.getOrDefault(spelling, _ -> {});
  }

  /** Adds an op's supplements to its declaration. */
  public void applyTo(String op, OpDeclaration declaration) {
    ops.getOrDefault(op, _ -> {}).accept(declaration);
  }
}
