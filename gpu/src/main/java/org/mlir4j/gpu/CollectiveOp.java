package org.mlir4j.gpu;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.SameOperandsAndResultType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Property;

/** Combines a value of each thread of a group, and gives each the result. */
public abstract class CollectiveOp extends Operation implements SameOperandsAndResultType {
  @Property
  public abstract boolean uniform();

  /** Promises that all threads of the group run the op, or none. */
  public abstract void setUniform(boolean uniform);

  /** Its keyword, if there is one. */
  static final class Keyword implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      arguments.setAttribute(
          0, in.atKeyword() ? in.attributeWithoutName("gpu.all_reduce_op") : null);
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      Attribute kind = arguments.attribute(0);
      if (kind != null) {
        out.printWithoutName(kind);
      }
    }
  }

  /** a reduction in the first block of a launch → the same, uniform */
  @Fold
  boolean markUniform() {
    boolean found = !uniform() && parentOp() instanceof LaunchOp && parentBlock().isEntry();
    if (found) {
      setUniform(true);
    }
    return found;
  }
}
