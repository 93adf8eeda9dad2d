package org.mlir4j.llvm;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.ViewLike;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.attribute.GepFlag;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/**
 * The address of an element or a member. The first index counts whole elements, and the others lead
 * inside one.
 */
@Op("llvm.getelementptr")
@Format(
    value =
        "($noWrapFlags^)? $base `[` custom<Indices>($dynamicIndices, $rawConstantIndices) `]` attr-dict `:` functional-type(operands, results) `,` $elem_type",
    custom = GEPOp.Indices.class)
public abstract class GEPOp extends Operation implements Pure, ViewLike {
  /** Among {@link #rawIndices}, stands for the next of the {@link #dynamicIndices}. */
  public static final int DYNAMIC = Integer.MIN_VALUE;

  /** Wider constants stay operands. */
  private static final int CONSTANT_BITS = 29;

  @Operand(Takes.Pointers.class)
  public abstract Value base();

  @Operand(Takes.Integers.class)
  public abstract OperandRange dynamicIndices();

  @Property(name = "rawConstantIndices")
  public abstract int[] rawIndices();

  @Property(name = "elem_type")
  public abstract Type elementType();

  @Property(byDefault = "0 : i32", inline = true)
  public abstract Set<GepFlag> noWrapFlags();

  @Result(Takes.Pointers.class)
  public abstract Value result();

  abstract void setRawIndices(int[] indices);

  /** Each index: a value, or an integer of type {@code i32}. */
  public final List<FoldResult> indices() {
    List<FoldResult> indices = new ArrayList<>();
    int operand = 1;
    for (int raw : rawIndices()) {
      indices.add(raw == DYNAMIC ? operandAt(operand++) : IntegerAttr.get(context().i32(), raw));
    }
    return indices;
  }

  /** The type that an index after the first leads to. Throws if it leads nowhere. */
  public static Type step(Type from, int rawIndex) {
    if (from instanceof StructType) {
      if (rawIndex == DYNAMIC) {
        throw MlirException.of("an index into %s must be a constant", from);
      }
      return LlvmType.memberAt(from, rawIndex);
    }
    if (from instanceof ArrayType array) {
      return array.elementType();
    }
    if (from instanceof VectorType vector) {
      return vector.elementType();
    }
    throw MlirException.of("%s has nothing inside to index", from);
  }

  /** How an index is stored among {@link #rawIndices}. */
  static int raw(@Nullable FoldResult index) {
    return index instanceof IntegerAttr known && known.value().significantBits() <= CONSTANT_BITS
        ? (int) known.value().longValue()
        : DYNAMIC;
  }

  @Override
  protected void verifySelf() {
    int[] indices = rawIndices();
    int dynamic = 0;
    Type type = elementType();
    for (int i = 0; i < indices.length; i++) {
      dynamic += indices[i] == DYNAMIC ? 1 : 0;
      type = i == 0 ? type : step(type, indices[i]);
    }
    if (dynamic != operandCount() - 1) {
      throw error("it has %s dynamic index(es), but operands for %s", dynamic, operandCount() - 1);
    }
    if (noWrapFlags().contains(GepFlag.INBOUNDS_FLAG)) {
      throw error("'inbounds_flag' stands only with 'nusw'; write 'inbounds'");
    }
  }

  /** x[0] → x */
  @Fold
  @Nullable Value dropZeroOffset() {
    return base().type() == result().type() && rawIndices().length == 1 && rawIndices()[0] == 0
        ? base()
        : null;
  }

  /** x[%c], where c is a constant → x[c] */
  @Fold
  boolean absorbConstants() {
    int[] indices = rawIndices();
    BitSet absorbed = new BitSet();
    for (int i = 0, operand = 0; i < indices.length; i++) {
      if (indices[i] == DYNAMIC) {
        indices[i] = raw(operandAt(operand + 1).constant());
        absorbed.set(operand++, indices[i] != DYNAMIC);
      }
    }
    if (absorbed.isEmpty()) {
      return false;
    }
    dynamicIndices().erase(absorbed);
    setRawIndices(indices);
    return true;
  }

  /** Operands and integers with commas between them. */
  static final class Indices implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      List<ValueName> names = new ArrayList<>();
      long[] raw = new long[4];
      int count = 0;
      do {
        raw = count < raw.length ? raw : Arrays.copyOf(raw, 2 * count);
        if (in.atOperand()) {
          names.add(in.operand());
          raw[count++] = DYNAMIC;
        } else {
          raw[count++] = in.integer(in.context().i32()).longValue();
        }
      } while (in.accept(','));
      arguments.setOperands(0, names);
      arguments.setAttribute(1, DenseArrayAttr.get(in.context().i32(), Arrays.copyOf(raw, count)));
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      DenseArrayAttr raw = (DenseArrayAttr) requireNonNull(arguments.attribute(1));
      for (int i = 0, operand = 1; i < raw.size(); i++) {
        out.print(i == 0 ? "" : ", ");
        if (raw.get(i) == DYNAMIC) {
          out.print(arguments.op().operandAt(operand++));
        } else {
          out.print(raw.get(i));
        }
      }
    }
  }
}
