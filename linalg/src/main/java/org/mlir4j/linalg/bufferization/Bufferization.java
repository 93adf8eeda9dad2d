package org.mlir4j.linalg.bufferization;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.ShapeChecks;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.MemRefLayout;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.schema.DialectDef;
import org.mlir4j.schema.Effect;

/** The ops that stand between tensors and the buffers that hold them. */
@DialectDef("bufferization")
public final class Bufferization extends BufferizationOps implements Dialect {
  /** On a function's argument: false if its buffer must not be written. */
  public static final String WRITABLE = "bufferization.writable";

  /** On a function's argument: "none", "read", "write" or "read-write". */
  public static final String ACCESS = "bufferization.access";

  /** On a function's argument: the layout of its buffer. */
  public static final String BUFFER_LAYOUT = "bufferization.buffer_layout";

  /** On an op that allocates or frees: automatic deallocation leaves it alone. */
  public static final String MANUAL_DEALLOCATION = "bufferization.manual_deallocation";

  Bufferization() {}

  /** A memref as one of this type: a cast where that is sure to hold, and a copy otherwise. */
  public static Value castOrCopy(Builder builder, MemRefType type, Value memref, long alignment) {
    return alwaysFits(MemRef.typeOf(memref), type)
        ? MemRef.castTo(builder, type, memref)
        : copy(builder, type, memref, alignment);
  }

  /** A new buffer of this type with the elements of a memref. */
  public static Value copy(Builder builder, MemRefType type, Value memref, long alignment) {
    Value copy = alloc(builder, type, dynamicSizes(builder, type, memref), alignment);
    MemRef.copy(builder, memref, copy);
    return copy;
  }

  /** Measures a tensor or a memref in each dimension that a type leaves dynamic. */
  public static List<Value> dynamicSizes(Builder builder, ShapedType type, Value measured) {
    List<Value> sizes = new ArrayList<>();
    for (int i = 0; i < type.rank(); i++) {
      if (type.isDynamic(i)) {
        sizes.add(Linalg.dim(builder, measured, Arith.constantIndex(builder, i)));
      }
    }
    return sizes;
  }

  /** A tensor in a buffer of its own: a copy of another, or else one with these sizes. */
  public static Value newTensor(
      Builder builder, Type type, List<Value> dynamicSizes, @Nullable Value copied) {
    return builder
        .create(
            builder
                .state("bufferization.alloc_tensor")
                .addOperands(dynamicSizes)
                .addOptionalOperand(copied)
                .addOptionalOperand(null)
                .addResult(type))
        .resultAt(0);
  }

  /** Whether an op takes or gives a tensor, or is a function that does. */
  public static boolean touchesTensors(Operation op) {
    for (int i = 0; i < op.operandCount(); i++) {
      if (op.operandAt(i).type() instanceof TensorType) {
        return true;
      }
    }
    for (int i = 0; i < op.resultCount(); i++) {
      if (op.resultAt(i).type() instanceof TensorType) {
        return true;
      }
    }
    return op instanceof org.mlir4j.dialects.func.FuncOp function && hasTensors(function.type());
  }

  /** Whether a function of this type takes or gives a tensor. */
  public static boolean hasTensors(FunctionType type) {
    return type.inputs().stream().anyMatch(TensorType.class::isInstance)
        || type.results().stream().anyMatch(TensorType.class::isInstance);
  }

  /** A new buffer on the heap; an alignment of 0 asks for none. */
  public static Value alloc(
      Builder builder, MemRefType type, List<Value> dynamicSizes, long alignment) {
    return builder
        .create(
            builder
                .state("memref.alloc")
                .addOperands(dynamicSizes)
                .addOperands(List.of())
                .addResult(type)
                .setProperty("alignment", alignment == 0 ? null : alignment))
        .resultAt(0);
  }

  /** Whether a cast is valid and asserts nothing about the layout. */
  public static boolean alwaysFits(MemRefType from, MemRefType to) {
    if (from == to) {
      return true;
    }
    StridedLayoutAttr before = from.strided();
    StridedLayoutAttr after = to.strided();
    if (before == null || after == null || !org.mlir4j.dialects.memref.CastOp.isValid(from, to)) {
      return false;
    }
    for (int i = 0; i < from.rank(); i++) {
      // The identity layout fixes even its dynamic strides: they are products of sizes.
      boolean isImplied =
          to.hasIdentityLayout()
              && !from.hasIdentityLayout()
              && after.stride(i) == ShapedType.DYNAMIC;
      if (isImplied || learns(before.stride(i), after.stride(i))) {
        return false;
      }
    }
    return !learns(before.offset(), after.offset());
  }

  private static boolean learns(long before, long after) {
    return before == ShapedType.DYNAMIC && after != ShapedType.DYNAMIC;
  }

  static void verifyHolds(Operation op, Value buffer, Value tensor) {
    ShapedType a = (ShapedType) buffer.type();
    ShapedType b = (ShapedType) tensor.type();
    ShapeChecks.verifySameElements(op, a, b);
    if (a.hasRank() != b.hasRank() || (a.hasRank() && !Arrays.equals(a.shape(), b.shape()))) {
      throw op.error("%s and %s have different shapes", a, b);
    }
  }

  @Override
  public void verifyAttribute(Operation op, String name, Attribute value) {
    if (!name.equals(MANUAL_DEALLOCATION)) {
      throw op.error("'%s' is not an attribute of ops", name);
    }
    if (!Effects.has(op, Effect.ALLOCATE) && !Effects.has(op, Effect.FREE)) {
      throw op.error("'%s' is only for ops that allocate or free", name);
    }
  }

  @Override
  public void verifyParameterAttribute(
      Operation function, Type type, boolean isResult, NamedAttribute attribute) {
    if (isResult) {
      return;
    }
    Attribute value = attribute.value();
    String name = attribute.name().value();
    switch (name) {
      case WRITABLE -> {
        if (!(value instanceof IntegerAttr flag) || flag.type() != function.context().i1()) {
          throw function.error("'%s' must be true or false", name);
        }
        if (function.as(FunctionLike.class).isDeclaration()) {
          throw function.error("'%s' needs a function with a body", name);
        }
      }
      case ACCESS -> {
        if (!(value instanceof StringAttr text)
            || !List.of("none", "read", "write", "read-write").contains(text.value())) {
          throw function.error(
              "'%s' must be \"none\", \"read\", \"write\" or \"read-write\"", name);
        }
      }
      case BUFFER_LAYOUT -> {
        if (!(value instanceof MemRefLayout)) {
          throw function.error("'%s' must be a layout, not %s", name, value);
        }
      }
      default -> throw function.error("'%s' is not an attribute of arguments", name);
    }
  }

  @Override
  public boolean allowsInlining() {
    return true;
  }
}
