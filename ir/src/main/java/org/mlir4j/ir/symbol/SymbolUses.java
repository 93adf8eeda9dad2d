package org.mlir4j.ir.symbol;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.attribute.AffineMapAttr;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.trait.SymbolScope;

/** Finds and rewrites the symbol references in ops' attributes. */
public final class SymbolUses {
  private SymbolUses() {}

  /** A quick test that most ops without references fail. */
  public static boolean mayHaveAny(Operation op) {
    for (int i = op.definition().properties().size() - 1; i >= 0; i--) {
      if (!isPlain(op.propertyAt(i))) {
        return true;
      }
    }
    return op.hasDiscardableAttributes() || op.opaqueProperties() != null;
  }

  /** Gives the action each reference in the op's own attributes, at any depth. */
  public static void forEachIn(Operation op, Consumer<SymbolRefAttr> action) {
    for (int i = 0; i < op.definition().properties().size(); i++) {
      forEachIn(op.propertyAt(i), action);
    }
    forEachIn(op.opaqueProperties(), action);
    if (op.hasDiscardableAttributes()) {
      forEachIn(op.discardableAttributes(), action);
    }
  }

  /** Numbers, strings, and flags made of them. */
  private static boolean isPlain(@Nullable Attribute attribute) {
    if (attribute instanceof DialectAttribute flags) {
      return flags.definition().parameters().size() == 1 && isLeaf(flags.parameterAt(0));
    }
    return isLeaf(attribute);
  }

  private static boolean isLeaf(@Nullable Attribute attribute) {
    return attribute == null
        || attribute instanceof IntegerAttr
        || attribute instanceof AffineMapAttr
        || attribute instanceof FloatAttr
        || attribute instanceof StringAttr
        || attribute instanceof DenseArrayAttr;
  }

  private static void forEachIn(@Nullable Attribute attribute, Consumer<SymbolRefAttr> action) {
    if (attribute instanceof SymbolRefAttr reference) {
      action.accept(reference);
    } else if (attribute != null && !isPlain(attribute)) {
      search(attribute, action);
    }
  }

  private static void search(Attribute attribute, Consumer<SymbolRefAttr> action) {
    Deque<Uniqued> pending = new ArrayDeque<>(List.of(attribute));
    Set<Uniqued> seen = new HashSet<>();
    while (!pending.isEmpty()) {
      Uniqued next = pending.pop();
      if (next instanceof SymbolRefAttr reference) {
        action.accept(reference);
      } else if (!(next instanceof IntegerAttr || next instanceof FloatAttr) && seen.add(next)) {
        next.forEachChild(pending::push);
      }
    }
  }

  /**
   * Visits the ops inside a scope whose references are looked up in it: all but those inside a
   * nested scope.
   */
  public static void forEachUser(Operation scope, Consumer<Operation> visitor) {
    Operation op = Walk.next(scope, scope);
    while (op != null) {
      visitor.accept(op);
      op = op.has(SymbolScope.class) ? Walk.nextSkippingInside(op, scope) : Walk.next(op, scope);
    }
  }

  /**
   * Replaces each reference of {@link #forEachUser each user}, also within arrays, dictionaries and
   * dialects' attributes.
   */
  public static void replaceInside(Operation scope, UnaryOperator<SymbolRefAttr> change) {
    Nesting.runOnLargeStack(() -> forEachUser(scope, op -> replaceIn(op, change)));
  }

  /**
   * Replaces each reference in the op's own attributes. Those may nest deeply, so it needs a large
   * stack.
   */
  public static void replaceIn(Operation op, UnaryOperator<SymbolRefAttr> change) {
    if (mayHaveAny(op)) {
      for (NamedAttribute entry : op.allAttributes()) {
        Attribute replaced =
            isPlain(entry.value()) ? entry.value() : replace(entry.value(), change);
        if (replaced != entry.value()) {
          op.setAttribute(entry.name().value(), replaced);
        }
      }
    }
  }

  private static Attribute replace(Attribute attribute, UnaryOperator<SymbolRefAttr> change) {
    Context context = attribute.context();
    return switch (attribute) {
      case SymbolRefAttr reference -> change.apply(reference);
      case ArrayAttr array ->
          ArrayAttr.get(
              context, array.elements().stream().map(each -> replace(each, change)).toList());
      case DictionaryAttr dictionary ->
          DictionaryAttr.get(
              context,
              dictionary.entries().stream()
                  .map(each -> new NamedAttribute(each.name(), replace(each.value(), change)))
                  .toList());
      case DialectAttribute parametric -> {
        @Nullable Attribute[] parameters =
            new Attribute[parametric.definition().parameters().size()];
        for (int i = 0; i < parameters.length; i++) {
          Attribute parameter = parametric.parameterAt(i);
          parameters[i] = parameter == null ? null : replace(parameter, change);
        }
        yield (Attribute) parametric.definition().get(parameters);
      }
      default -> attribute;
    };
  }
}
