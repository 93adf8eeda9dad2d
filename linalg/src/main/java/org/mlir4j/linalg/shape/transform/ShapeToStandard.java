package org.mlir4j.linalg.shape.transform;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.shape.BroadcastOp;
import org.mlir4j.linalg.shape.Combinations;
import org.mlir4j.linalg.shape.Comparisons;
import org.mlir4j.linalg.shape.ConstShapeOp;
import org.mlir4j.linalg.shape.Conversions;
import org.mlir4j.linalg.shape.Kinds;
import org.mlir4j.linalg.shape.Queries;
import org.mlir4j.linalg.shape.ReduceOp;
import org.mlir4j.linalg.shape.ShapeOfOp;
import org.mlir4j.linalg.shape.Sizes;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/**
 * Turns the shape ops on extent tensors and indices into tensor, scf and arith ops. Those that may
 * meet an error value stay.
 */
@PassDef("convert-shape-to-std")
public record ShapeToStandard() implements Lowering {
  @Override
  public boolean removes(Operation op) {
    return op.definition().dialectName().equals("shape")
        && (isSizeGlue(op)
            || (recipe(op) != null
                && op.operandTypes().stream().noneMatch(Kinds::mayFail)
                && op.resultTypes().stream().noneMatch(Kinds::mayFail)));
  }

  @Override
  public Set<String> produces() {
    return Set.of("shape", "tensor", "scf", "arith");
  }

  @Override
  public void run(Operation root, PassContext context) {
    Rewriter rewriter = new Rewriter(root.context());
    List<Operation> ops = root.findAll(Operation.class).stream().filter(this::removes).toList();
    // Users go first, while they can still see what their operands are.
    for (Operation op : ops.reversed()) {
      Function<Rewriter, List<Value>> recipe = recipe(op);
      if (recipe != null) {
        rewriter.insertBefore(op).locateAt(op);
        rewriter.replace(op, recipe.apply(rewriter));
      }
    }
    ops.stream().filter(op -> !op.isErased() && !op.resultAt(0).isUsed()).forEach(rewriter::erase);
  }

  /** Whether the op makes a size from an index, or gets that index back. */
  private static boolean isSizeGlue(Operation op) {
    return op instanceof Sizes.SizeToIndexOp back
        ? back.arg().definingOp() instanceof Sizes.ConstSizeOp
            || back.arg().definingOp() instanceof Sizes.IndexToSizeOp
        : (op instanceof Sizes.ConstSizeOp || op instanceof Sizes.IndexToSizeOp)
            && op.resultAt(0).users().stream().allMatch(Sizes.SizeToIndexOp.class::isInstance);
  }

  private static @Nullable Function<Rewriter, List<Value>> recipe(Operation op) {
    if (op instanceof ReduceOp reduce) {
      return b -> loop(b, reduce);
    }
    if (op instanceof Combinations.SplitAtOp split) {
      return b -> slices(b, split);
    }
    Function<Builder, Value> single = singleRecipe(op);
    return single == null ? null : b -> List.of(single.apply(b));
  }

  private static @Nullable Function<Builder, Value> singleRecipe(Operation op) {
    return switch (op) {
      case Sizes.AddOp add -> b -> Arith.addi(b, add.lhs(), add.rhs());
      case Sizes.MulOp mul -> b -> Arith.muli(b, mul.lhs(), mul.rhs());
      case Sizes.DivOp div -> b -> Arith.floordivsi(b, div.lhs(), div.rhs());
      case Sizes.SizeToIndexOp back ->
          b ->
              back.arg().definingOp() instanceof Sizes.ConstSizeOp size
                  ? Arith.constantIndex(b, size.value())
                  : back.arg().definingOp() instanceof Sizes.IndexToSizeOp size
                      ? size.arg()
                      : back.arg();
      case ConstShapeOp shape ->
          b ->
              fromElements(
                  b,
                  op,
                  Arrays.stream(shape.extents())
                      .mapToObj(extent -> Arith.constantIndex(b, extent))
                      .toList());
      case ShapeOfOp query when isMeasurable(query.arg()) -> b -> extentsOf(b, query);
      case Queries.DimOp dim when isMeasurable(dim.value()) ->
          b -> dim(b, dim.value(), dim.index());
      case Queries.RankOp rank -> b -> Tensor.dim(b, rank.shape(), Arith.constantIndex(b, 0));
      case Queries.GetExtentOp get
          when get.shape().definingOp() instanceof ShapeOfOp query && isMeasurable(query.arg()) ->
          b -> dim(b, query.arg(), get.dim());
      case Queries.GetExtentOp get -> b -> Tensor.extract(b, get.shape(), get.dim());
      case Conversions.ToExtentTensorOp cast ->
          b -> Tensor.castTo(b, cast.result().type(), cast.input());
      case Combinations.AnyOp any when op.operandCount() > 0 ->
          b -> Tensor.castTo(b, any.result().type(), op.operandAt(0));
      case Combinations.ConcatOp concat ->
          b -> Tensor.concat(b, concat.result().type(), 0, op.allOperands());
      case BroadcastOp broadcast ->
          b -> Tensor.castTo(b, broadcast.result().type(), loops(b, op).broadcast());
      case Comparisons.ShapeEqOp _ -> b -> loops(b, op).areEqual();
      case Comparisons.IsBroadcastableOp _ -> b -> loops(b, op).areBroadcastable();
      case Comparisons.CstrEqOp equal ->
          b -> ConvertShapeConstraints.require(b, equal, loops(b, op).areEqual());
      case Comparisons.CstrBroadcastableOp fit ->
          b -> ConvertShapeConstraints.require(b, fit, loops(b, op).areBroadcastable());
      default -> null;
    };
  }

  private static ExtentLoops loops(Builder builder, Operation op) {
    return new ExtentLoops(builder, op.allOperands());
  }

  private static boolean isMeasurable(Value value) {
    return value.type() instanceof TensorType || value.type() instanceof BaseMemRefType;
  }

  private static Value dim(Builder builder, Value value, Value index) {
    if (value.type() instanceof ShapedType type && type.hasRank() && type.rank() == 0) {
      throw MlirException.at(
          builder.location(), "a size of %s is asked for, but it has no dimensions", type);
    }
    return Linalg.dim(builder, value, index);
  }

  private static Value fromElements(Builder builder, Operation op, List<Value> extents) {
    return Tensor.cast(
        builder,
        op.resultAt(0).type(),
        Tensor.fromElements(
            builder, RankedTensorType.get(builder.context().index(), extents.size()), extents));
  }

  /** shape_of(x) → [dim(x, 0), dim(x, 1), …] */
  private static Value extentsOf(Builder builder, ShapeOfOp op) {
    Value value = op.arg();
    ShapedType type = (ShapedType) value.type();
    if (!type.hasRank()) {
      Value rank =
          type instanceof TensorType ? Tensor.rank(builder, value) : MemRef.rank(builder, value);
      return Tensor.castTo(
          builder,
          op.result().type(),
          ExtentLoops.generate(builder, rank, position -> dim(builder, value, position)));
    }
    return fromElements(
        builder,
        op,
        IntStream.range(0, type.rank())
            .mapToObj(i ->
                type.isDynamic(i)
                    ? dim(builder, value, Arith.constantIndex(builder, i))
                    : Arith.constantIndex(builder, type.size(i)))
            .toList());
  }

  /** reduce(s) { body } → for i in 0 .. rank(s) { body(i, s[i]) } */
  private static List<Value> loop(Rewriter rewriter, ReduceOp op) {
    Value zero = Arith.constantIndex(rewriter, 0);
    Value one = Arith.constantIndex(rewriter, 1);
    Block body = op.region().entry();
    return Scf.forLoop(
        rewriter,
        zero,
        Tensor.dim(rewriter, op.shape(), zero),
        one,
        op.initVals(),
        (_, position, carried) -> {
          rewriter.replaceUses(
              body.arguments(),
              Stream.concat(
                      Stream.of(position, Tensor.extract(rewriter, op.shape(), position)),
                      carried.stream())
                  .toList());
          body.ops().stream()
              .filter(each -> each.nextOp() != null)
              .toList()
              .forEach(
                  each -> rewriter.move(each, requireNonNull(rewriter.insertionBlock()), null));
          return List.copyOf(body.terminator().allOperands());
        });
  }

  /** split_at(s, i) → s[0 : i], s[i : rank] */
  private static List<Value> slices(Builder builder, Combinations.SplitAtOp op) {
    Value zero = Arith.constantIndex(builder, 0);
    Value rank = Tensor.dim(builder, op.operand(), zero);
    Value fromEnd = Arith.addi(builder, op.index(), rank);
    Value at =
        Arith.select(
            builder, Arith.cmpi(builder, CmpIPredicate.SLT, op.index(), zero), fromEnd, op.index());
    Value one = Arith.constantIndex(builder, 1);
    Type type = RankedTensorType.get(at.type(), ShapedType.DYNAMIC);
    Value head =
        Tensor.extractSlice(
            builder, type, op.operand(), new Slice(List.of(zero), List.of(at), List.of(one)));
    Value tail =
        Tensor.extractSlice(
            builder,
            type,
            op.operand(),
            new Slice(List.of(at), List.of(Arith.subi(builder, rank, at)), List.of(one)));
    return List.of(
        Tensor.castTo(builder, op.head().type(), head),
        Tensor.castTo(builder, op.tail().type(), tail));
  }
}
