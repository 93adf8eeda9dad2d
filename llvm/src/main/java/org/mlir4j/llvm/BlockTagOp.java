package org.mlir4j.llvm;

import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.trait.BlockLabel;
import org.mlir4j.llvm.attribute.BlockTagAttr;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** Marks its block, so that its address can be taken. */
@Op("llvm.blocktag")
@Format("$tag attr-dict")
public abstract class BlockTagOp extends Operation implements BlockLabel {

  @Property
  public abstract BlockTagAttr tag();

  @Override
  public void buildDeadEnd(Builder builder) {
    Llvm.unreachable(builder);
  }
}
