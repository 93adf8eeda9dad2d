package org.mlir4j.linalg.bufferization.models;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.tensor.ConcatOp;
import org.mlir4j.dialects.tensor.DimOp;
import org.mlir4j.dialects.tensor.EmptyOp;
import org.mlir4j.dialects.tensor.ExtractOp;
import org.mlir4j.dialects.tensor.FromElementsOp;
import org.mlir4j.dialects.tensor.GenerateOp;
import org.mlir4j.dialects.tensor.InsertOp;
import org.mlir4j.dialects.tensor.PadOp;
import org.mlir4j.dialects.tensor.RankOp;
import org.mlir4j.dialects.tensor.SplatOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.bufferization.Bufferization;
import org.mlir4j.linalg.bufferization.oneshot.BufferRewriter;
import org.mlir4j.linalg.bufferization.oneshot.Bufferizable;
import org.mlir4j.linalg.bufferization.oneshot.TensorFlow;
import org.mlir4j.schema.Attach;

/** The ops of the tensor dialect that access elements or fill new buffers. */
public final class TensorModels {
  private TensorModels() {}

  /** tensor.dim, tensor.rank → the same of the buffer */
  @Attach({DimOp.class, RankOp.class})
  public record Measure(Operation op) implements Bufferizable {
    @Override
    public boolean reads(Use operand, TensorFlow flow) {
      return false;
    }

    @Override
    public void bufferize(BufferRewriter rewriter) {
      Value buffer = rewriter.buffer(op.operandAt(0));
      rewriter.replace(
          op,
          op instanceof DimOp dim
              ? MemRef.dim(rewriter, buffer, dim.index())
              : MemRef.rank(rewriter, buffer));
    }
  }

  /** extract → load */
  @Attach
  public record Extract(ExtractOp op) implements Bufferizable {
    @Override
    public void bufferize(BufferRewriter rewriter) {
      rewriter.replace(op, MemRef.load(rewriter, rewriter.buffer(op.tensor()), op.indices()));
    }
  }

  /** insert → store */
  @Attach
  public record Insert(InsertOp op) implements Bufferizable {
    @Override
    public void bufferize(BufferRewriter rewriter) {
      Value buffer = rewriter.buffer(op.dest());
      MemRef.store(rewriter, op.scalar(), buffer, op.indices());
      rewriter.replace(op, buffer);
    }
  }

  /** empty → alloc */
  @Attach
  public record Empty(EmptyOp op) implements Bufferizable {
    @Override
    public boolean leavesUnspecified() {
      return true;
    }

    @Override
    public void bufferize(BufferRewriter rewriter) {
      if (op.isUsed()) {
        rewriter.replace(op, rewriter.allocate(rewriter.typeOf(op.result()), op.dynamicSizes()));
      } else {
        op.erase();
      }
    }
  }

  /** from_elements → alloc, and a store of each */
  @Attach
  public record FromElements(FromElementsOp op) implements Bufferizable {
    @Override
    public void bufferize(BufferRewriter rewriter) {
      Value buffer = rewriter.allocate(rewriter.typeOf(op.result()), List.of());
      long[] shape = Tensor.typeOf(op.result()).shape();
      List<Value> numbers =
          LongStream.range(0, op.operandCount() == 0 ? 0 : Arrays.stream(shape).max().orElse(0))
              .mapToObj(i -> Arith.constantIndex(rewriter, i))
              .toList();
      for (int element = 0; element < op.operandCount(); element++) {
        Value[] indices = new Value[shape.length];
        long rest = element;
        for (int i = shape.length - 1; i >= 0; rest /= shape[i--]) {
          indices[i] = numbers.get((int) (rest % shape[i]));
        }
        MemRef.store(rewriter, op.operandAt(element), buffer, indices);
      }
      rewriter.replace(op, buffer);
    }
  }

  /** splat → alloc, and a map that gives the value */
  @Attach
  public record Splat(SplatOp op) implements Bufferizable {
    @Override
    public void bufferize(BufferRewriter rewriter) {
      Value buffer = rewriter.allocate(rewriter.typeOf(op.aggregate()), op.dynamicSizes());
      rewriter.replace(op, rewriter.fill(buffer, op.aggregate(), (_, _) -> List.of(op.input())));
    }
  }

  /** generate → alloc, and a map with its body */
  @Attach
  public record Generate(GenerateOp op) implements Bufferizable {
    @Override
    public void bufferize(BufferRewriter rewriter) {
      Value buffer = rewriter.allocate(rewriter.typeOf(op.result()), op.dynamicExtents());
      rewriter.replace(op, rewriter.fill(buffer, op.result(), moving(op.body().entry())));
    }
  }

  /** pad → alloc, a map with its body, and a copy to a subview */
  @Attach
  public record Pad(PadOp op) implements Bufferizable {
    private static final AffineMap SUM =
        AffineMap.of(
            0, 3, AffineExpr.symbol(0).add(AffineExpr.symbol(1)).add(AffineExpr.symbol(2)));

    @Override
    public @Nullable BaseMemRefType bufferType(Value own, BufferRewriter rewriter) {
      return rewriter.newTypeBeside(own, op.source());
    }

    @Override
    public void bufferize(BufferRewriter rewriter) {
      Value source = rewriter.buffer(op.source());
      RankedTensorType type = Tensor.typeOf(op.result());
      List<Value> sizes = new ArrayList<>();
      for (int i = 0; i < type.rank(); i++) {
        if (type.isDynamic(i)) {
          sizes.add(
              Affine.apply(
                  rewriter,
                  SUM,
                  List.of(
                      MemRef.dim(rewriter, source, i),
                      MixedValues.value(rewriter, op.lowPadding().get(i)),
                      MixedValues.value(rewriter, op.highPadding().get(i)))));
        }
      }
      Value buffer = rewriter.allocate(rewriter.typeOf(op.result()), sizes);
      if (!Stream.concat(op.lowPadding().stream(), op.highPadding().stream())
          .allMatch(FoldResult::isZero)) {
        buffer = rewriter.buffer(rewriter.fill(buffer, op.result(), moving(op.region().entry())));
      }
      MemRef.copy(
          rewriter,
          source,
          MemRef.subview(
              rewriter,
              buffer,
              Slice.contiguous(op.context(), op.lowPadding(), sizesOf(rewriter, source))));
      rewriter.replace(op, buffer);
    }
  }

  /** concat → alloc, and a copy of each input to a subview */
  @Attach
  public record Concat(ConcatOp op) implements Bufferizable {
    private static final AffineMap SUM =
        AffineMap.of(0, 2, AffineExpr.symbol(0).add(AffineExpr.symbol(1)));

    @Override
    public void bufferize(BufferRewriter rewriter) {
      int along = (int) op.dim();
      List<Value> inputs = rewriter.buffers(op.inputs());
      List<List<FoldResult>> sizes =
          inputs.stream().map(input -> sizesOf(rewriter, input)).toList();
      List<FoldResult> starts = new ArrayList<>(List.of(MixedValues.index(op.context(), 0)));
      sizes.forEach(each ->
          starts.add(
              Affine.composedApply(rewriter, SUM, List.of(starts.getLast(), each.get(along)))));
      RankedTensorType type = Tensor.typeOf(op.result());
      Value buffer =
          rewriter.allocate(
              rewriter.typeOf(op.result()),
              IntStream.range(0, type.rank())
                  .filter(type::isDynamic)
                  .mapToObj(i ->
                      MixedValues.value(
                          rewriter, i == along ? starts.getLast() : sizes.getFirst().get(i)))
                  .toList());
      for (int i = 0; i < inputs.size(); i++) {
        List<FoldResult> offsets =
            new ArrayList<>(Collections.nCopies(type.rank(), starts.getFirst()));
        offsets.set(along, starts.get(i));
        MemRef.copy(
            rewriter,
            inputs.get(i),
            MemRef.subview(
                rewriter, buffer, Slice.contiguous(op.context(), offsets, sizes.get(i))));
      }
      rewriter.replace(op, buffer);
    }
  }

  private static List<FoldResult> sizesOf(Builder builder, Value buffer) {
    MemRefType type = MemRef.typeOf(buffer);
    return MixedValues.of(
        builder.context(), type.shape(), Bufferization.dynamicSizes(builder, type, buffer));
  }

  /** A body that takes over the ops of a block that computes an element from its indices. */
  private static Linalg.ScalarBody moving(Block body) {
    return (inside, _) -> {
      for (int i = 0; i < body.argumentCount(); i++) {
        body.argument(i).replaceUsesWith(Linalg.index(inside, i));
      }
      Operation exit = body.terminator();
      body.ops().stream()
          .filter(each -> each != exit)
          .forEach(each -> each.moveToEnd(inside.insertionBlock()));
      return List.of(exit.operandAt(0));
    };
  }
}
