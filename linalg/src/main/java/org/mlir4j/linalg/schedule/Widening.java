package org.mlir4j.linalg.schedule;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.memref.LoadOp;
import org.mlir4j.dialects.memref.StoreOp;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.dialects.scf.IfOp;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.dialects.ub.Ub;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.ir.type.VectorType;

/** Copies the body of a loop so that it does several iterations at once, one in each lane. */
final class Widening {
  private final Builder builder;
  private final Variance variance;
  private final int lanes;

  /** A varying value stands for its vector, and any other for its first lane. */
  private final Cloner copies = new Cloner();

  private final Set<@Nullable Operation> hoisted =
      Collections.newSetFromMap(new IdentityHashMap<>());

  Widening(Builder builder, Variance variance, int lanes) {
    this.builder = builder;
    this.variance = variance;
    this.lanes = lanes;
  }

  VectorType vectorOf(Type element) {
    return VectorType.get(element, lanes);
  }

  /**
   * Builds, ahead of the vector loop, what is the same in all iterations. Being independent, they
   * write nothing that it reads.
   */
  void hoist(ForOp loop) {
    for (Operation op : loop.body()) {
      if (op.regionCount() == 0
          && op.resultCount() > 0
          && variance.areUniform(op.allOperands())
          && op.allOperands().stream()
              .allMatch(operand ->
                  !loop.region().defines(operand) || hoisted.contains(operand.definingOp()))) {
        builder.locateAt(op).clone(op, copies);
        hoisted.add(op);
      }
    }
  }

  /** Builds the iterations of a loop from an index on, and gives the vectors that they carry on. */
  List<Value> iterations(ForOp loop, Value index, List<Value> carried) {
    copies.map(loop.inductionVar(), index).map(loop.regionIterArgs(), carried);
    return block(loop.region());
  }

  private List<Value> block(Region region) {
    if (region.isEmpty()) {
      return List.of();
    }
    for (Operation op : region.entry()) {
      if (!op.has(Terminator.class) && !hoisted.contains(op)) {
        builder.locateAt(op);
        List<Value> results = widen(op);
        copies.map(op.allResults(), results);
      }
    }
    return vectors(region.entry().terminator().allOperands());
  }

  private List<Value> widen(Operation op) {
    return switch (op) {
      case StoreOp store ->
          Vector.transferWrite(
                  builder,
                  vector(store.operandAt(0)),
                  copies.get(store.memref()),
                  copies.get(store.indices()),
                  true)
              .allResults();
      case ForOp loop ->
          Scf.forLoop(
              builder,
              copies.get(loop.lowerBound()),
              copies.get(loop.upperBound()),
              copies.get(loop.step()),
              vectors(loop.initArgs()),
              (_, index, carried) -> iterations(loop, index, carried));
      case IfOp branch -> branch(branch);
      default ->
          op.resultCount() == 0 || variance.of(op.resultAt(0)) != Variance.Kind.VARYING
              ? builder.clone(op, copies).allResults()
              : op instanceof LoadOp load ? List.of(load(load)) : lanewise(op);
    };
  }

  private Value load(LoadOp load) {
    Type element = load.resultAt(0).type();
    return Vector.transferRead(
        builder,
        vectorOf(element),
        copies.get(load.memref()),
        copies.get(load.indices()),
        Ub.poison(builder, element),
        true);
  }

  private List<Value> lanewise(Operation op) {
    return builder
        .insert(op.copyWith(vectors(op.allOperands()), List.of(vectorOf(op.resultAt(0).type()))))
        .allResults();
  }

  private List<Value> branch(IfOp branch) {
    if (variance.of(branch.condition()) == Variance.Kind.UNIFORM) {
      return Scf.ifThenElse(
          builder,
          copies.get(branch.condition()),
          _ -> block(branch.thenRegion()),
          _ -> block(branch.elseRegion()));
    }
    List<Value> taken = block(branch.thenRegion());
    List<Value> other = block(branch.elseRegion());
    return IntStream.range(0, taken.size())
        .mapToObj(
            i -> Arith.select(builder, vector(branch.condition()), taken.get(i), other.get(i)))
        .toList();
  }

  private List<Value> vectors(List<Value> values) {
    return values.stream().map(this::vector).toList();
  }

  private Value vector(Value value) {
    Value copy = copies.get(value);
    VectorType type = vectorOf(value.type());
    return switch (variance.of(value)) {
      case VARYING -> copy;
      case UNIFORM -> Vector.broadcast(builder, type, copy);
      case CONSECUTIVE ->
          Arith.addi(builder, Vector.broadcast(builder, type, copy), Vector.step(builder, type));
    };
  }
}
