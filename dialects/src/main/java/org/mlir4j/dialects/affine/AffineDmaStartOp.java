package org.mlir4j.dialects.affine;

import java.util.List;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;

/** Starts to copy elements from one memref to another, and signals the end through a tag. */
@Op("affine.dma_start")
public abstract class AffineDmaStartOp extends AffineDmaOp {
  private static final List<String> MAPS = List.of("src_map", "dst_map", "tag_map");

  @Override
  final List<String> mapNames() {
    return MAPS;
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    parseTransfer(in, state, MAPS);
  }

  @Override
  protected void verifySelf() {
    if (counts().size() != 1 && counts().size() != 3) {
      throw error(
          "after the count of elements come a stride and the elements per stride, or neither");
    }
  }
}
