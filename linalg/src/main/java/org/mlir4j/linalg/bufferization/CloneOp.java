package org.mlir4j.linalg.bufferization;

import java.util.List;
import java.util.stream.Stream;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.ViewLike;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** A copy of a buffer, or an alias of it: neither may be written afterwards. */
@Op("bufferization.clone")
@Format("$input attr-dict `:` type($input) `to` type($output)")
public abstract class CloneOp extends Operation {
  @Operand(value = BaseMemRefType.class, effects = Effect.READ)
  public abstract Value input();

  @Result(
      value = BaseMemRefType.class,
      effects = {Effect.WRITE, Effect.ALLOCATE})
  public abstract Value output();

  /** clone(cast(x)) → clone(x) */
  @Fold
  boolean skipCast() {
    return org.mlir4j.dialects.memref.CastOp.skip(useAt(0));
  }

  /** y = clone(x); dealloc(x or y) → x */
  @Canonicalize
  boolean reuseInput(Rewriter rewriter) {
    if (!output().isUsed()) {
      return rewriter.erase(this);
    }
    if (input().type() != output().type()
        && !org.mlir4j.dialects.memref.CastOp.isValid(
            (BaseMemRefType) input().type(), (BaseMemRefType) output().type())) {
      return false;
    }
    Value base = input();
    while (base instanceof OpResult view && view.index() == 0 && view.owner().has(ViewLike.class)) {
      base = view.owner().as(ViewLike.class).viewSource();
    }
    List<Operation> ofCopy = freeing(output());
    List<Operation> ofBase = freeing(base);
    if (ofCopy.size() > 1 || ofBase.size() > 1) {
      return false;
    }
    List<Operation> here =
        Stream.concat(ofCopy.stream(), ofBase.stream())
            .filter(free -> free.parentBlock() == parentBlock())
            .toList();
    // A realloc frees too, but does more than that.
    if (here.size() != 1 || here.getFirst().resultCount() > 0) {
      return false;
    }
    for (Operation between = nextOp(); between != here.getFirst(); between = between.nextOp()) {
      if (between == null || Effects.has(between, Effect.FREE)) {
        return false;
      }
    }
    return rewriter.replace(this, MemRef.castTo(rewriter, output().type(), input()))
        && rewriter.erase(here.getFirst());
  }

  private static List<Operation> freeing(Value buffer) {
    return buffer.users().stream().filter(user -> Effects.has(user, Effect.FREE)).toList();
  }
}
