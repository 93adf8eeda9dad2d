package org.mlir4j.dialects.affine;

import java.util.List;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;

/** Waits for the transfer that has a tag. */
@Op("affine.dma_wait")
public abstract class AffineDmaWaitOp extends AffineDmaOp {
  private static final List<String> MAPS = List.of("tag_map");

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
    if (counts().size() != 1) {
      throw error("only the count of elements may follow the tag");
    }
  }
}
