package org.mlir4j.llvm.conversion;

import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.dialects.vector.ContractionOp;
import org.mlir4j.dialects.vector.MultiDimReductionOp;
import org.mlir4j.dialects.vector.ScanOp;
import org.mlir4j.dialects.vector.TransferOp;
import org.mlir4j.dialects.vector.TransposeOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.dialects.vector.transform.ContractionStrategy;
import org.mlir4j.dialects.vector.transform.TransposeStrategy;
import org.mlir4j.dialects.vector.transform.VectorLowerings;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * Cuts vector ops into ops on rows, and lowers those to llvm ops. Transfers of several dimensions
 * need {@code convert-vector-to-scf} or {@code lower-vector-ops} first.
 */
@PassDef("convert-vector-to-llvm")
public record VectorToLlvm(
    @Option("Let LLVM add and multiply the floats of a reduction in any order")
        boolean reassociateFpReductions,
    @Option(
            value = "Assume that the bounds of masks fit in 32 bits",
            name = "force-32bit-vector-indices",
            byDefault = "true")
        boolean narrowIndices,
    @Option("Assume that addresses are aligned as the vector prefers, not as one element does")
        boolean useVectorAlignment,
    @Option(
            value = "What contractions become: dot, llvmintr, outerproduct or parallelarith",
            byDefault = "dot")
        ContractionStrategy vectorContractLowering,
    @Option(
            value = "What transposes become: eltwise, llvmintr, shuffle1d or shuffle16x16",
            byDefault = "eltwise")
        TransposeStrategy vectorTransposeLowering,
    @Option("No effect: the portable intrinsics are used") boolean enableAmx,
    @Option("No effect: the portable intrinsics are used") boolean enableArmBf16,
    @Option("No effect: the portable intrinsics are used") boolean enableArmI8mm,
    @Option("No effect: the portable intrinsics are used") boolean enableArmNeon,
    @Option("No effect: the portable intrinsics are used") boolean enableArmSve,
    @Option("No effect: the portable intrinsics are used") boolean enableX86vector)
    implements Lowering {
  /** The canonicalizations that simplify masks, and the accesses whose masks are known. */
  private static final Set<String> SIMPLIFIED =
      Set.of(
          "vector.create_mask",
          "vector.maskedload",
          "vector.maskedstore",
          "vector.gather",
          "vector.scatter",
          "vector.expandload",
          "vector.compressstore");

  /** The pass that assumes nothing of indices and addresses. */
  public VectorToLlvm() {
    this(
        false,
        false,
        false,
        ContractionStrategy.DOT,
        TransposeStrategy.ELTWISE,
        false,
        false,
        false,
        false,
        false,
        false);
  }

  int indexWidth() {
    return narrowIndices ? Integer.SIZE : Long.SIZE;
  }

  @Override
  public boolean removes(Operation op) {
    return op.definition().dialectName().equals("vector")
        && !(op instanceof TransferOp transfer
            && (transfer.isOnTensor() || transfer.vectorType().rank() > 1))
        && !(op instanceof MultiDimReductionOp || op instanceof ScanOp);
  }

  @Override
  public Set<String> produces() {
    return Set.of("llvm", "builtin", "arith", "memref", "ub");
  }

  @Override
  public void run(Operation op, PassContext context) {
    PatternSet patterns =
        new PatternSet().addCanonicalizations(definition -> SIMPLIFIED.contains(definition.name()));
    if (vectorContractLowering == ContractionStrategy.LLVMINTR) {
      patterns.add(ContractionOp.class, VectorToLlvm::multiply);
    }
    if (vectorTransposeLowering == TransposeStrategy.LLVMINTR) {
      patterns.add(TransposeOp.class, VectorToLlvm::transpose);
    }
    patterns
        .addAll(VectorLowerings.contractions(vectorContractLowering))
        .addAll(VectorLowerings.outerProducts())
        .addAll(VectorLowerings.transfers(1))
        .addAll(VectorLowerings.toRows(vectorTransposeLowering, indexWidth()));
    context.forEachPiece(op, patterns::applyGreedily);
    ToLlvm.run(
        op,
        context,
        0,
        lowering -> {
          lowering.conversion().target().legalDialects("arith", "memref");
          lowering.conversion().addAll(VectorLowerings.transfers(Integer.MAX_VALUE));
          VectorPatterns.add(lowering, this);
        });
    context.changed();
  }

  private static boolean isMatrix(Value value) {
    return value.type() instanceof VectorType type
        && type.rank() == 2
        && !VectorType.isScalable(type)
        && (type.elementType().isSignlessInteger() || LlvmType.isFloat(type.elementType()));
  }

  private static Value flat(Builder builder, Value matrix) {
    return Vector.shapeCast(
        builder, Vector.typeOf(matrix).withShape(Vector.typeOf(matrix).elementCount()), matrix);
  }

  /** contract(a, b, c) → matrix.multiply(b, a) + c. LLVM stores by columns, so the factors swap. */
  private static boolean multiply(ContractionOp op, Rewriter rewriter) {
    if (op.isMasked()
        || op.kind() != CombiningKind.ADD
        || !op.allOperands().stream().allMatch(VectorToLlvm::isMatrix)
        || op.lhs().type().elementOrSelf() != op.acc().type().elementOrSelf()
        || !op.indexingMaps()
            .equals(
                List.of(
                    AffineMap.projection(3, 0, 2),
                    AffineMap.projection(3, 2, 1),
                    AffineMap.projection(3, 0, 1)))) {
      return false;
    }
    VectorType type = Vector.typeOf(op.acc());
    Value lhs = flat(rewriter, op.lhs());
    Value product =
        Llvm.intrMatrixMultiply(
            rewriter,
            type.withShape(type.elementCount()),
            flat(rewriter, op.rhs()),
            lhs,
            (int) type.size(1),
            (int) Vector.typeOf(op.lhs()).size(1),
            (int) type.size(0));
    return rewriter.replace(
        op, op.kind().combine(rewriter, op.acc(), Vector.shapeCast(rewriter, type, product)));
  }

  /** transpose(m) → matrix.transpose(m) */
  private static boolean transpose(TransposeOp op, Rewriter rewriter) {
    if (!isMatrix(op.vector()) || op.keepsOrder()) {
      return false;
    }
    VectorType type = Vector.typeOf(op.result());
    Value lanes = flat(rewriter, op.vector());
    return rewriter.replace(
        op,
        Vector.shapeCast(
            rewriter,
            type,
            Llvm.intrMatrixTranspose(
                rewriter, lanes.type(), lanes, (int) type.size(0), (int) type.size(1))));
  }
}
