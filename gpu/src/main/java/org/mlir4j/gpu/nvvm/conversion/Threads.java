package org.mlir4j.gpu.nvvm.conversion;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.BarrierOp;
import org.mlir4j.gpu.GridIndexOp;
import org.mlir4j.gpu.LaneIdOp;
import org.mlir4j.gpu.LaunchLevel;
import org.mlir4j.gpu.ShuffleMode;
import org.mlir4j.gpu.ShuffleOp;
import org.mlir4j.gpu.SubgroupReduceOp;
import org.mlir4j.gpu.nvvm.Holds;
import org.mlir4j.gpu.nvvm.Nvvm;
import org.mlir4j.gpu.nvvm.ReduxOp.ReduxKind;
import org.mlir4j.gpu.nvvm.ShflOp.ShflKind;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.conversion.LlvmBuilder;
import org.mlir4j.llvm.conversion.ToLlvm;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/** Lowers the ops that tell a thread its place, and those by which threads work together. */
final class Threads {
  private Threads() {}

  static void addTo(ToLlvm lowering) {
    register(lowering, "thread_id", "tid", LaunchLevel.BLOCK);
    register(lowering, "block_dim", "ntid", LaunchLevel.BLOCK);
    register(lowering, "block_id", "ctaid", LaunchLevel.GRID);
    register(lowering, "grid_dim", "nctaid", LaunchLevel.GRID);
    register(lowering, "cluster_block_id", "cluster.ctaid", LaunchLevel.CLUSTER);
    register(lowering, "cluster_dim_blocks", "cluster.nctaid", LaunchLevel.CLUSTER);
    register(lowering, "cluster_id", "clusterid", null);
    register(lowering, "cluster_dim", "nclusterid", null);
    lowering
        .add(
            LaneIdOp.class,
            (op, rewriter) ->
                read(
                    op,
                    "laneid",
                    Objects.requireNonNullElse(op.upperBound(), (long) GpuToNvvm.WARP),
                    false,
                    rewriter))
        .add(BarrierOp.class, (op, rewriter) -> rewriter.replace(op, Nvvm.barrier0(rewriter)))
        .add(ShuffleOp.class, Threads::shuffle)
        .add(SubgroupReduceOp.class, Threads::reduce);
  }

  private static void register(
      ToLlvm lowering, String opName, String register, @Nullable LaunchLevel level) {
    lowering.add(
        "gpu." + opName,
        (op, rewriter) -> {
          GridIndexOp index = (GridIndexOp) op;
          long known = level == null ? 0 : level.knownSize(op, index.dimension()).orElse(0);
          return read(
              op,
              register + "." + "xyz".charAt(index.dimension().index()),
              Objects.requireNonNullElse(index.upperBound(), known),
              opName.contains("dim"),
              rewriter);
        });
  }

  /** A place is below the bound, and a size from 1 up to it. A bound of 0 says nothing. */
  private static boolean read(
      Operation op, String register, long bound, boolean isSize, ConversionRewriter rewriter) {
    Type i32 = op.context().i32();
    int least = isSize ? 1 : 0;
    OpState state = rewriter.state("nvvm.read.ptx.sreg." + register).addResult(i32);
    if (bound > 0 && bound <= Integer.MAX_VALUE) {
      state.setProperty(
          "range",
          Llvm.constantRangeAttr(
              op.context(), IntegerAttr.get(i32, least), IntegerAttr.get(i32, bound + least)));
    }
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    return rewriter.replace(
        op, code.resize(rewriter.create(state).resultAt(0), code.types().index(), true));
  }

  /** shuffle(x, offset, width) → shfl of each word of x, among the first width lanes */
  private static boolean shuffle(ShuffleOp op, ConversionRewriter rewriter) {
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    Type i32 = op.context().i32();
    Value one = Llvm.constantInt(rewriter, i32, 1);
    Value all = Llvm.constantInt(rewriter, i32, -1);
    Value absent = Llvm.sub(rewriter, Llvm.constantInt(rewriter, i32, GpuToNvvm.WARP), op.width());
    Value mask = Llvm.lshr(rewriter, all, absent);
    // For a shuffle upwards the limit is the lowest lane that may be read.
    Value limit =
        op.mode() == ShuffleMode.UP
            ? Llvm.constantInt(rewriter, i32, 0)
            : Llvm.sub(rewriter, op.width(), one);
    ShflKind kind =
        op.mode() == ShuffleMode.XOR ? ShflKind.BFLY : ShflKind.valueOf(op.mode().name());
    List<Value> valid = new ArrayList<>();
    Value result =
        wordByWord(
            code,
            rewriter.converted(op.value()),
            word -> {
              if (!op.valid().isUsed() || !valid.isEmpty()) {
                return Nvvm.shflSync(rewriter, word.type(), mask, word, op.offset(), limit, kind);
              }
              Value pair =
                  Nvvm.shflSync(
                      rewriter,
                      StructType.literal(op.context(), List.of(word.type(), op.context().i1())),
                      mask,
                      word,
                      op.offset(),
                      limit,
                      kind,
                      true);
              Value moved = code.extract(pair, 0);
              valid.add(code.extract(pair, 1));
              return moved;
            });
    valid.forEach(flag -> rewriter.replaceUses(op.valid(), flag));
    rewriter.replaceUses(op.shuffleResult(), result);
    return rewriter.erase(op);
  }

  private static Value wordByWord(LlvmBuilder code, Value value, UnaryOperator<Value> move) {
    Builder builder = code.builder();
    Context context = builder.context();
    Type type = value.type();
    if (new Holds.Word().accepts(type)) {
      return move.apply(value);
    }
    if (type instanceof VectorType) {
      return LibraryCalls.laneByLane(
          code, type, List.of(value), lane -> wordByWord(code, lane.getFirst(), move));
    }
    int count = Math.ceilDiv(type.bitWidth(), Integer.SIZE);
    Type bits = context.integer(type.bitWidth());
    Type padded = context.integer(count * Integer.SIZE);
    Type words = count == 1 ? padded : VectorType.get(context.i32(), count);
    Value moved =
        wordByWord(
            code,
            bitcast(builder, words, code.resize(bitcast(builder, bits, value), padded, false)),
            move);
    return bitcast(builder, type, code.resize(bitcast(builder, padded, moved), bits, false));
  }

  private static Value bitcast(Builder builder, Type type, Value value) {
    return value.type() == type ? value : Llvm.bitcast(builder, type, value);
  }

  /** The instruction for a reduction, if there is one. */
  static @Nullable ReduxKind reduxKind(SubgroupReduceOp op) {
    return !op.uniform() || op.clusterSize() != null || !op.value().type().isSignlessInteger(32)
        ? null
        : switch (op.operation()) {
          case ADD -> ReduxKind.ADD;
          case AND -> ReduxKind.AND;
          case OR -> ReduxKind.OR;
          case XOR -> ReduxKind.XOR;
          case MAXSI -> ReduxKind.MAX;
          case MINSI -> ReduxKind.MIN;
          case MAXUI -> ReduxKind.UMAX;
          case MINUI -> ReduxKind.UMIN;
          default -> null;
        };
  }

  private static boolean reduce(SubgroupReduceOp op, ConversionRewriter rewriter) {
    ReduxKind kind = reduxKind(op);
    return kind != null
        && rewriter.replace(
            op,
            Nvvm.reduxSync(
                rewriter, op.value(), kind, Llvm.constantInt(rewriter, op.context().i32(), -1)));
  }
}
