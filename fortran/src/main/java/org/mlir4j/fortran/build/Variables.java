package org.mlir4j.fortran.build;

import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.AutomaticAllocationScope;
import org.mlir4j.ir.trait.IsolatedFromAbove;

/** Builds temporaries. */
public final class Variables {
  private Variables() {}

  /**
   * A variable of a type that gives its size. It is made at the start of its function, so a loop
   * does not make it again.
   */
  public static Value temporary(Builder builder, Type type) {
    if (FirTypes.hasDynamicSize(type)) {
      throw MlirException.at(builder.location(), "%s does not give the size of a variable", type);
    }
    return Fir.alloca(
        new Builder(builder.context())
            .locateAt(builder.location())
            .insertAtStart(scopeOf(builder.insertionBlock())),
        type);
  }

  /** A temporary that holds a value. */
  public static Value spill(Builder builder, Value value) {
    Value variable = temporary(builder, value.type());
    Fir.store(builder, value, variable);
    return variable;
  }

  /**
   * The first block of the nearest region around a block whose stack is its own: a function's, or
   * an iteration's of a parallel loop.
   */
  public static Block scopeOf(Block block) {
    Region region = block.parentRegion();
    while ((!region.owner().has(AutomaticAllocationScope.class)
            || region.owner() instanceof org.mlir4j.dialects.scf.ForOp)
        && !region.owner().has(IsolatedFromAbove.class)
        && region.owner().isAttached()) {
      region = region.owner().parentRegion();
    }
    return region.entry();
  }
}
