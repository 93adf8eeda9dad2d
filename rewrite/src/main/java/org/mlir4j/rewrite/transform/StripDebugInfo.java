package org.mlir4j.rewrite.transform;

import org.mlir4j.ir.Block;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.location.Location;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Makes the location of every op and block argument unknown. */
@PassDef("strip-debuginfo")
public record StripDebugInfo() implements Pass {
  @Override
  public void run(Operation root, PassContext context) {
    Location unknown = root.context().unknownLocation();
    root.walk(op -> {
      op.setLocation(unknown);
      for (int i = 0; i < op.regionCount(); i++) {
        for (Block block : op.regionAt(i)) {
          block.arguments().forEach(argument -> ((BlockArgument) argument).setLocation(unknown));
        }
      }
    });
  }
}
