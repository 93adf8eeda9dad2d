package org.mlir4j.linalg;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.rewrite.Folding;
import org.mlir4j.schema.DialectDef;

/** Structured ops on tensors and memrefs. The factories of named ops make their bodies too. */
@DialectDef("linalg")
public final class Linalg extends LinalgOps implements Dialect {
  Linalg() {}

  /** Builds a scalar body. */
  @FunctionalInterface
  public interface ScalarBody {
    /** Given an element of each input and init, returns the new element of each init. */
    List<? extends Value> build(Builder body, List<Value> elements);
  }

  /** A generic op with its body. It has a result for each init that is a tensor. */
  public static GenericOp generic(
      Builder builder,
      List<? extends Value> inputs,
      List<? extends Value> inits,
      List<AffineMap> indexingMaps,
      List<IteratorType> iteratorTypes,
      ScalarBody body) {
    return withBody(builder, generic(builder, inputs, inits, indexingMaps, iteratorTypes), body);
  }

  /** A map with its body. */
  public static MapOp map(
      Builder builder, List<? extends Value> inputs, Value init, ScalarBody body) {
    return withBody(builder, map(builder, inputs, init), body);
  }

  /** A reduction with its body. */
  public static ReduceOp reduce(
      Builder builder,
      List<? extends Value> inputs,
      List<? extends Value> inits,
      long[] dimensions,
      ScalarBody body) {
    return withBody(builder, reduce(builder, inputs, inits, dimensions), body);
  }

  private static <T extends StructuredOp> T withBody(Builder builder, T op, ScalarBody body) {
    List<Type> elements = new ArrayList<>(op.operandCount());
    for (int i = 0; i < op.operandCount(); i++) {
      elements.add(StructuredOp.elementOf(op.operandAt(i).type()));
    }
    builder.addBlock(
        op.region(), elements, arguments -> yieldOp(builder, body.build(builder, arguments)));
    return op;
  }

  /** Sets every element of an init to one value. */
  public static FillOp fill(Builder builder, Value value, Value init) {
    return fill(builder, List.of(value), List.of(init));
  }

  /** Copies each element of a source to an init of the same shape. */
  public static CopyOp copy(Builder builder, Value source, Value init) {
    return copy(builder, List.of(source), List.of(init));
  }

  /**
   * The size of one dimension of a tensor or a memref: a constant, or else a folded {@code dim} op.
   */
  public static FoldResult size(Builder builder, Value shaped, int dimension) {
    ShapedType type = (ShapedType) shaped.type();
    if (!type.isDynamic(dimension)) {
      return MixedValues.index(builder.context(), type.size(dimension));
    }
    return Folding.simplify(builder, dim(builder, shaped, Arith.constantIndex(builder, dimension)));
  }

  /** The {@code dim} op that suits a tensor or a memref. */
  public static Value dim(Builder builder, Value shaped, Value dimension) {
    return shaped.type() instanceof TensorType
        ? Tensor.dim(builder, shaped, dimension)
        : MemRef.dim(builder, shaped, dimension);
  }

  /** The {@link #size} of each dimension. A scalar has none. */
  public static List<FoldResult> sizes(Builder builder, Value shaped) {
    List<FoldResult> sizes = new ArrayList<>();
    for (int i = 0; i < StructuredOp.rankOf(shaped.type()); i++) {
      sizes.add(size(builder, shaped, i));
    }
    return sizes;
  }

  /** The result types of an op with these inits. */
  public static List<Type> tensorTypesOf(List<Value> inits) {
    List<Type> types = new ArrayList<>(inits.size());
    for (int i = 0; i < inits.size(); i++) {
      if (inits.get(i).type() instanceof TensorType type) {
        types.add(type);
      }
    }
    return types;
  }

  @Override
  public @Nullable Value materialize(Builder builder, Attribute constant, Type type) {
    return Arith.constantOrPoison(builder, constant, type);
  }

  @Override
  public boolean allowsInlining() {
    return true;
  }
}
