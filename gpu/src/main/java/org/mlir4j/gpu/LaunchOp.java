package org.mlir4j.gpu;

import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.AffineScope;
import org.mlir4j.ir.trait.AutomaticAllocationScope;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/**
 * Runs its body on a device. The body is given its place in the grid, the sizes, and its buffers.
 */
@Op("gpu.launch")
public abstract class LaunchOp extends LaunchingOp
    implements AffineScope,
        AutomaticAllocationScope,
        SizedOperandSegments,
        RecursiveEffects,
        HasAttributions {
  @Property(As.FlatSymbol.class)
  public abstract @Nullable SymbolRefAttr module();

  @Property(As.FlatSymbol.class)
  public abstract @Nullable SymbolRefAttr function();

  @Override
  @Body
  public abstract Region body();

  /**
   * Builds a launch that the host waits for. The code is built inside it, and the terminator is
   * added.
   */
  public static LaunchOp build(Builder builder, Dim3 grid, Dim3 block, Consumer<LaunchOp> code) {
    OpState state =
        addSizes(builder.state("gpu.launch"), List.of(), grid, block, null, null)
            .addOptionalResult(null)
            .addRegions(1);
    LaunchOp launch =
        (LaunchOp)
            builder.create(
                state.setAttribute(WORKGROUP_COUNT, IntegerAttr.get(builder.context().i64(), 0)));
    builder.addBlock(
        launch.body(),
        Collections.nCopies(12, builder.context().index()),
        _ -> {
          code.accept(launch);
          Gpu.terminator(builder);
        });
    return launch;
  }

  /** Inside the body: the place of the block in the grid. */
  public final Dim3 blockIds() {
    return arguments(0);
  }

  /** Inside the body: the place of the thread in its block. */
  public final Dim3 threadIds() {
    return arguments(3);
  }

  /** Inside the body: the number of blocks. */
  public final Dim3 gridDims() {
    return arguments(6);
  }

  /** Inside the body: the number of threads in a block. */
  public final Dim3 blockDims() {
    return arguments(9);
  }

  /** Inside the body, if there are clusters: the place of the cluster. */
  public final Dim3 clusterIds() {
    return arguments(12);
  }

  /** Inside the body, if there are clusters: their size. */
  public final Dim3 clusterDims() {
    return arguments(15);
  }

  private Dim3 arguments(int first) {
    Block entry = body().entry();
    return new Dim3(entry.argument(first), entry.argument(first + 1), entry.argument(first + 2));
  }

  @Override
  public final int firstAttribution() {
    return clusterSizeX() == null ? 12 : 18;
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    LaunchSyntax.parse(in, state);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    LaunchSyntax.print(out, this);
  }

  @Override
  protected void verifySelf() {
    super.verifySelf();
    Value cluster = clusterSizeX();
    if (!(gridSizeX().type() instanceof IndexType)
        || (cluster != null && !(cluster.type() instanceof IndexType))) {
      throw error("its sizes must be of type index");
    }
    Attributions.verify(this);
    for (int i = 0; i < firstAttribution(); i++) {
      if (!(body().entry().argument(i).type() instanceof IndexType)) {
        throw error("argument %s of its body must be an index", i);
      }
    }
  }

  @Override
  protected void verifyRegions() {
    for (Block block : body()) {
      Operation last = block.lastOp();
      if (last != null && last.successorCount() == 0 && !(last instanceof TerminatorOp)) {
        throw last.error("only 'gpu.terminator' can leave the body of a launch")
            .note(location(), "the launch is here");
      }
    }
  }

  /** the id along an axis of size 1 → 0 */
  @Canonicalize
  boolean zeroIds(Rewriter rewriter) {
    Value zero = null;
    for (int i = 0; i < 6; i++) {
      Value id = body().entry().argument(i);
      if (id.isUsed()
          && operandAt(asyncDependencies().size() + i).constant() instanceof IntegerAttr size
          && size.longValue() == 1) {
        zero =
            zero != null
                ? zero
                : Arith.constant(
                    rewriter.insertAtStart(body().entry()), IntegerAttr.get(context().index(), 0));
        rewriter.replaceUses(id, zero);
      }
    }
    return zero != null;
  }
}
