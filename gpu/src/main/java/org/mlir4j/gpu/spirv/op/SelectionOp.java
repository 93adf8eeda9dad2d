package org.mlir4j.gpu.spirv.op;

import java.util.List;
import java.util.Set;
import org.mlir4j.gpu.spirv.attribute.SelectionControl;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** An if or a switch. Its first block decides, and the ways meet again in its last. */
@Op("spirv.mlir.selection")
public abstract class SelectionOp extends Construct {
  @Property(name = "selection_control")
  public abstract Set<SelectionControl> selectionControl();

  @Override
  void verifyBlocks(List<Block> blocks) {
    if (blocks.size() < 2) {
      throw error("it needs a header block before its merge block");
    }
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    parse(in, state, "selection_control", SelectionControl.class);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    print(out, "selection_control", selectionControl());
  }
}
