package org.mlir4j.rewrite.conversion;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.FunctionType;

/**
 * Says which types, none or several, take the place of a type. Rules that were added later are
 * asked first. Once it is set up, several threads may use it.
 *
 * {@snippet :
 * TypeConverter types = new TypeConverter().keepOthers();
 * types.addMany(TupleType.class, tuple -> types.convertAll(tuple.members()));
 * }
 */
public class TypeConverter {
  /** What a rule gives for a type that has no conversion. Compared by identity. */
  private static final List<Type> REFUSED = new ArrayList<>(0);

  private static final ThreadLocal<Nesting> NESTING = ThreadLocal.withInitial(Nesting::new);

  private final List<Function<Type, @Nullable List<Type>>> rules = new ArrayList<>();
  private final Map<Type, List<Type>> known = new ConcurrentHashMap<>();
  final List<Materialization> toSource = new ArrayList<>();
  final List<Materialization> toTarget = new ArrayList<>();
  private boolean keepsOthers;

  /** A converter with no rules, which converts no type. */
  public TypeConverter() {}

  /**
   * Leaves as they are the types for which no rule has an answer. Otherwise they have no
   * conversion.
   */
  public final TypeConverter keepOthers() {
    keepsOthers = true;
    known.clear();
    return this;
  }

  /** Adds a rule that gives one type, or null to leave the matter to earlier rules. */
  public final <T extends Type> TypeConverter add(
      Class<T> kind, Function<? super T, @Nullable Type> rule) {
    return addRule(type -> {
      Type converted = kind.isInstance(type) ? rule.apply(kind.cast(type)) : null;
      return converted == null ? null : List.of(converted);
    });
  }

  /** Adds a rule that gives any number of types, or null to leave the matter to earlier rules. */
  public final <T extends Type> TypeConverter addMany(
      Class<T> kind, Function<? super T, @Nullable List<Type>> rule) {
    return addRule(type -> {
      List<Type> converted = kind.isInstance(type) ? rule.apply(kind.cast(type)) : null;
      return converted == null ? null : List.copyOf(converted);
    });
  }

  /** Says that the types that pass a test have no conversion, whatever earlier rules say. */
  public final TypeConverter refuse(Predicate<Type> test) {
    return addRule(type -> test.test(type) ? REFUSED : null);
  }

  private TypeConverter addRule(Function<Type, @Nullable List<Type>> rule) {
    rules.add(rule);
    known.clear();
    return this;
  }

  /**
   * Adds a way to give unconverted users a value of its old type. Without one, an unrealized cast
   * stays.
   */
  public final TypeConverter materializeSource(Materialization rule) {
    toSource.addFirst(rule);
    return this;
  }

  /**
   * Adds a way to give converted users an unconverted value. Without one, an unrealized cast stays.
   */
  public final TypeConverter materializeTarget(Materialization rule) {
    toTarget.addFirst(rule);
    return this;
  }

  /** The types that take the place of this one, or null if it has no conversion. */
  public final @Nullable List<Type> convertMany(Type type) {
    List<Type> converted = known.get(type);
    if (converted == null) {
      converted = askRulesAtDepth(type);
      known.put(type, converted);
    }
    return converted == REFUSED ? null : converted;
  }

  /** Rules convert the types inside a type through this converter. */
  private List<Type> askRulesAtDepth(Type type) {
    Nesting nesting = NESTING.get();
    if (nesting.needsLargeStack()) {
      return Nesting.callOnLargeStack(() -> askRulesAtDepth(type));
    }
    try {
      if (!nesting.enter()) {
        throw MlirException.of("type conversions nest more than %s deep", Nesting.LIMIT);
      }
      return askRules(type);
    } finally {
      nesting.leave();
    }
  }

  private List<Type> askRules(Type type) {
    for (int i = rules.size() - 1; i >= 0; i--) {
      List<Type> converted = rules.get(i).apply(type);
      if (converted != null) {
        return converted;
      }
    }
    return keepsOthers ? List.of(type) : REFUSED;
  }

  /** The one type that takes the place of this one, or null if there is not exactly one. */
  public final @Nullable Type convert(Type type) {
    List<Type> converted = convertMany(type);
    return converted != null && converted.size() == 1 ? converted.get(0) : null;
  }

  /** What takes the place of each type, in one list; null if one has no conversion. */
  public final @Nullable List<Type> convertAll(List<? extends Type> types) {
    List<Type> all = new ArrayList<>(types.size());
    for (int i = 0; i < types.size(); i++) {
      List<Type> converted = convertMany(types.get(i));
      if (converted == null) {
        return null;
      }
      for (int n = 0; n < converted.size(); n++) {
        all.add(converted.get(n));
      }
    }
    return all;
  }

  /** The signature with its inputs and results converted; null if one has no conversion. */
  public final @Nullable FunctionType convertSignature(FunctionType signature) {
    List<Type> inputs = convertAll(signature.inputs());
    List<Type> results = convertAll(signature.results());
    return inputs == null || results == null
        ? null
        : FunctionType.get(signature.context(), inputs, results);
  }

  /** Whether the type converts to itself. */
  public final boolean isLegal(Type type) {
    return convert(type) == type;
  }

  /** Whether the type of each value converts to itself. */
  public final boolean areLegal(List<? extends Value> values) {
    for (int i = 0; i < values.size(); i++) {
      if (!isLegal(values.get(i).type())) {
        return false;
      }
    }
    return true;
  }

  /** Whether the types of the op's operands and results convert to themselves. */
  public final boolean isLegal(Operation op) {
    return areLegal(op.allOperands()) && areLegal(op.allResults());
  }

  /** Whether each input and result converts to itself. */
  public final boolean isSignatureLegal(FunctionType signature) {
    return signature.inputs().stream().allMatch(this::isLegal)
        && signature.results().stream().allMatch(this::isLegal);
  }
}
