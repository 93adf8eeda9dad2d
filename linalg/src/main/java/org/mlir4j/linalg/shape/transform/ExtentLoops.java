package org.mlir4j.linalg.shape.transform;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.dialects.tensor.GenerateOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;

/** Builds the loops that compare and broadcast extent tensors. */
final class ExtentLoops {
  private final Builder builder;
  private final List<Value> shapes;
  private final Value zero;

  ExtentLoops(Builder builder, List<Value> shapes) {
    this.builder = builder;
    this.shapes = List.copyOf(shapes);
    zero = Arith.constantIndex(builder, 0);
  }

  /**
   * The shapes with their last extents lined up: how many positions there are, and where each
   * starts.
   */
  private record Alignment(Value rank, List<Value> starts) {}

  private Alignment align() {
    List<Value> ranks = shapes.stream().map(shape -> Tensor.dim(builder, shape, zero)).toList();
    Value rank =
        ranks.stream().reduce((most, each) -> Arith.maxui(builder, each, most)).orElse(zero);
    return new Alignment(
        rank, ranks.stream().map(each -> Arith.subi(builder, rank, each)).toList());
  }

  /** Folds the extents that the shapes have at a position. */
  private Value fold(Alignment aligned, Value position, Value first, BinaryOperator<Value> step) {
    Value result = first;
    for (int i = 0; i < shapes.size(); i++) {
      Value shape = shapes.get(i);
      Value start = aligned.starts().get(i);
      Value before = result;
      result =
          Scf.ifThenElse(
                  builder,
                  Arith.cmpi(builder, CmpIPredicate.ULT, position, start),
                  _ -> List.of(before),
                  _ ->
                      List.of(
                          step.apply(
                              before,
                              Tensor.extract(
                                  builder, shape, Arith.subi(builder, position, start)))))
              .getFirst();
    }
    return result;
  }

  private Value broadcastAt(Alignment aligned, Value position) {
    Value one = Arith.constantIndex(builder, 1);
    return fold(
        aligned,
        position,
        one,
        (before, extent) -> Arith.select(builder, equal(extent, one), before, extent));
  }

  Value broadcast() {
    Alignment aligned = align();
    return generate(builder, aligned.rank(), position -> broadcastAt(aligned, position));
  }

  Value areBroadcastable() {
    Value one = Arith.constantIndex(builder, 1);
    Alignment aligned = align();
    return all(
        aligned.rank(),
        one,
        (position, before) -> {
          Value common = broadcastAt(aligned, position);
          return fold(
              aligned,
              position,
              before,
              (holds, extent) ->
                  Arith.andi(
                      builder,
                      holds,
                      Arith.ori(builder, equal(extent, one), equal(extent, common))));
        });
  }

  Value areEqual() {
    if (shapes.size() < 2) {
      return flag(true);
    }
    Value first = shapes.getFirst();
    Value rank = Tensor.dim(builder, first, zero);
    Value result = null;
    for (Value other : shapes.subList(1, shapes.size())) {
      Value same =
          Scf.ifThenElse(
                  builder,
                  equal(rank, Tensor.dim(builder, other, zero)),
                  _ ->
                      List.of(
                          all(
                              rank,
                              Arith.constantIndex(builder, 1),
                              (position, before) ->
                                  Arith.andi(
                                      builder,
                                      before,
                                      equal(
                                          Tensor.extract(builder, first, position),
                                          Tensor.extract(builder, other, position))))),
                  _ -> List.of(flag(false)))
              .getFirst();
      result = result == null ? same : Arith.andi(builder, result, same);
    }
    return requireNonNull(result);
  }

  private Value all(Value count, Value one, BinaryOperator<Value> step) {
    return Scf.forLoop(
            builder,
            zero,
            count,
            one,
            List.of(flag(true)),
            (_, position, before) -> List.of(step.apply(position, before.getFirst())))
        .getFirst();
  }

  private Value flag(boolean holds) {
    return Arith.constantInt(builder, builder.context().i1(), holds ? 1 : 0);
  }

  private Value equal(Value a, Value b) {
    return Arith.cmpi(builder, CmpIPredicate.EQ, a, b);
  }

  /** An extent tensor of a length that is known at run time. */
  static Value generate(Builder builder, Value rank, UnaryOperator<Value> extentAt) {
    GenerateOp op =
        Tensor.generate(builder, RankedTensorType.get(rank.type(), ShapedType.DYNAMIC), rank);
    builder.addBlock(
        op.body(),
        List.of(rank.type()),
        position -> Tensor.yieldOp(builder, extentAt.apply(position.getFirst())));
    return op.result();
  }
}
