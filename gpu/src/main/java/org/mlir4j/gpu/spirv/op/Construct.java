package org.mlir4j.gpu.spirv.op;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.mlir4j.gpu.spirv.attribute.Enumerants;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.FixedBlocks;
import org.mlir4j.rewrite.inline.Inlining;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Result;

/**
 * Structured control flow: blocks that are entered at the first and left through the last, which
 * holds only a merge.
 */
public abstract class Construct extends SpirvOp implements InFunctionScope, Inlining, FixedBlocks {
  @Body
  public abstract Region body();

  @Result
  public abstract List<Value> results();

  /** The block through which it is left. */
  public final Block mergeBlock() {
    return requireNonNull(body().lastBlock());
  }

  @Override
  public final boolean mayBeInlinedInto(Region destination) {
    for (Block block : body()) {
      if (block.lastOp() instanceof Jumps.Exit) {
        return false;
      }
    }
    return true;
  }

  abstract void verifyBlocks(List<Block> blocks);

  @Override
  protected final void verifyRegions() {
    if (body().isEmpty()) {
      return;
    }
    for (Block block : body()) {
      if (block == mergeBlock()
          ? !block.hasOneOp() || !(block.lastOp() instanceof MergeOp)
          : block.lastOp() instanceof MergeOp) {
        throw error(
            "its last block must hold only a spirv.mlir.merge, and no other block may hold one");
      }
    }
    if (!mergeBlock().terminator().operandTypes().equals(resultTypes())) {
      throw error(
          "it merges %s, but gives %s", mergeBlock().terminator().operandTypes(), resultTypes());
    }
    verifyBlocks(body().blocks());
  }

  static <E extends Enum<E>> void parse(
      OpParser in, OpState state, String property, Class<E> control) {
    Set<E> flags = EnumSet.noneOf(control);
    if (in.accept("control")) {
      in.expect('(');
      do {
        flags.addAll(Enumerants.flags(control, in.keyword()));
      } while (in.accept('|'));
      in.expect(')');
    }
    state.setProperty(property, flags).addResults(in.accept("->") ? in.types() : List.of());
    in.attributesWithKeyword(state);
    state.addRegion(in.region());
  }

  final void print(OpPrinter out, String property, Set<? extends Enum<?>> control) {
    if (!control.isEmpty()) {
      out.print(" control(").print(Enumerants.spell(control)).print(')');
    }
    if (resultCount() > 0) {
      out.print(" -> ").printTypesOf(results());
    }
    out.printAttributesWithKeyword(this, List.of(property))
        .print(' ')
        .printRegion(body(), false, true);
  }
}
