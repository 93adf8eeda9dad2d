package org.mlir4j.llvm.conversion;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import org.mlir4j.dialects.arith.BitcastOp;
import org.mlir4j.dialects.arith.CmpFPredicate;
import org.mlir4j.dialects.arith.SelectOp;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.PropertyField;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.llvm.attribute.FCmpPredicate;
import org.mlir4j.llvm.attribute.FastMathFlag;
import org.mlir4j.llvm.attribute.ICmpPredicate;
import org.mlir4j.llvm.attribute.Overflow;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/** op(x…) → llvm.op(x…), with the flags and the predicate of the same names. */
final class Renaming implements BiPredicate<Operation, ConversionRewriter> {
  private final String target;

  /** What the values of properties have become. */
  private final Map<Attribute, Attribute> translated = new ConcurrentHashMap<>();

  Renaming(String target) {
    this.target = target;
  }

  @Override
  public boolean test(Operation op, ConversionRewriter rewriter) {
    Type type = rewriter.types().convert(op.resultAt(0).type());
    if (type == null) {
      return rewriter.canConvert(op.allResults());
    }
    if (!(op instanceof SelectOp || op instanceof BitcastOp || hasLlvmFloats(op, rewriter))) {
      return false;
    }
    if (type instanceof ArrayType) {
      return rewriter.replace(
          op,
          LlvmBuilder.of(rewriter)
              .rowByRow(
                  type,
                  rewriter.converted(op.allOperands()),
                  (row, operands) ->
                      finish(
                          op,
                          rewriter.state(target).addOperands(operands).addResult(row),
                          rewriter)));
    }
    OpState state = rewriter.reusedState(target);
    for (int i = 0; i < op.operandCount(); i++) {
      state.addOperand(rewriter.converted(op.operandAt(i)));
    }
    return rewriter.replace(op, finish(op, state.addResult(type), rewriter));
  }

  /** Floats that LLVM lacks are carried as integers, so nothing can compute with them. */
  static boolean hasLlvmFloats(Operation op, ConversionRewriter rewriter) {
    for (int i = -1; i < op.operandCount(); i++) {
      Type element = (i < 0 ? op.resultAt(0) : op.operandAt(i)).type().elementOrSelf();
      element =
          element instanceof ComplexType complex && op.definition().dialectName().equals("complex")
              ? complex.elementType()
              : element;
      if (element instanceof FloatType && !LlvmType.isFloat(element)) {
        return rewriter.decline("LLVM cannot compute with " + element);
      }
    }
    return true;
  }

  private Value finish(Operation op, OpState state, Builder builder) {
    List<PropertyField> properties = op.definition().properties();
    for (int i = 0; i < properties.size(); i++) {
      Attribute stored = op.propertyAt(i);
      PropertyField from = properties.get(i);
      if (stored != null && stored != from.byDefault()) {
        int index =
            state
                .definition()
                .propertyIndex(
                    switch (from.name()) {
                      case "fastmath" -> "fastmathFlags";
                      case "pred" -> "predicate";
                      default -> from.name();
                    });
        if (index >= 0) {
          state.setPropertyAt(index, translate(stored, from, state.definition().propertyAt(index)));
        }
      }
    }
    if (op.hasDiscardableAttributes()) {
      state.setAttributes(op.discardableAttributes().entries());
    }
    return builder.create(state).resultAt(0);
  }

  private Attribute translate(Attribute stored, PropertyField from, PropertyField to) {
    Attribute known = translated.get(stored);
    if (known == null) {
      Object value = requireNonNull(from.decode(stored));
      known =
          requireNonNull(
              to.encode(
                  switch (to.name()) {
                    case "fastmathFlags" -> sameNames((Set<?>) value, FastMathFlag.class);
                    case "overflowFlags" -> sameNames((Set<?>) value, Overflow.class);
                    case "predicate" ->
                        value instanceof CmpFPredicate real
                            ? FCmpPredicate.valueOf(real.name())
                            : ICmpPredicate.valueOf(((Enum<?>) value).name());
                    default -> value;
                  }));
      translated.put(stored, known);
    }
    return known;
  }

  /** The fast-math flags of an op of arith, math or complex. */
  static Set<FastMathFlag> fastMath(Operation op) {
    Set<?> flags = op.propertyValue("fastmath");
    return flags == null ? Set.of() : sameNames(flags, FastMathFlag.class);
  }

  private static <E extends Enum<E>> Set<E> sameNames(Set<?> flags, Class<E> kind) {
    Set<E> same = EnumSet.noneOf(kind);
    for (Object flag : flags) {
      same.add(Enum.valueOf(kind, ((Enum<?>) flag).name()));
    }
    return same;
  }
}
