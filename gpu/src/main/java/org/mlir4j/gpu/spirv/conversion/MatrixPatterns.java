package org.mlir4j.gpu.spirv.conversion;

import java.util.List;
import org.mlir4j.gpu.MMAMatrixType;
import org.mlir4j.gpu.MatrixOps;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.gpu.spirv.attribute.CooperativeLayout;
import org.mlir4j.gpu.spirv.attribute.CooperativeUse;
import org.mlir4j.gpu.spirv.attribute.Scope;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;

/** Lowers a subgroup's matrices to cooperative matrices. */
final class MatrixPatterns {
  private MatrixPatterns() {}

  static Type typeFor(MMAMatrixType type) {
    CooperativeUse use =
        switch (type.operand()) {
          case "AOp" -> CooperativeUse.MATRIX_A;
          case "BOp" -> CooperativeUse.MATRIX_B;
          default -> CooperativeUse.MATRIX_ACC;
        };
    return Spirv.cooperativeMatrixType(
        type.context(),
        type.elementType(),
        (int) type.rows(),
        (int) type.columns(),
        Scope.SUBGROUP,
        use);
  }

  static void addTo(SpirvConversion to) {
    to.add(
            MatrixOps.SubgroupMmaLoadMatrixOp.class,
            (op, b) -> {
              Value pointer = address(op, b, op.srcMemref());
              return b.value(
                  laidOut(op, b, b.start("KHR.CooperativeMatrixLoad").addOperand(pointer))
                      .addResult(b.resultType(op)));
            })
        .addMany(
            MatrixOps.SubgroupMmaStoreMatrixOp.class,
            (op, b) -> {
              Value pointer = address(op, b, op.dstMemref());
              return b.create(
                      laidOut(
                          op,
                          b,
                          b.start("KHR.CooperativeMatrixStore")
                              .addOperand(pointer)
                              .addOperand(b.in(op.src()))))
                  .allResults();
            })
        .add(
            MatrixOps.SubgroupMmaComputeOp.class,
            (op, b) ->
                b.op(
                    "KHR.CooperativeMatrixMulAdd",
                    b.resultType(op),
                    b.in(op.opA()),
                    b.in(op.opB()),
                    b.in(op.opC())))
        .add(
            MatrixOps.SubgroupMmaConstantMatrixOp.class,
            (op, b) -> b.construct(b.resultType(op), List.of(b.in(op.value()))))
        .add(
            MatrixOps.SubgroupMmaExtractThreadLocalOp.class,
            (op, b) -> b.member(b.in(op.matrix()), position(b, op.indices())))
        .add(
            MatrixOps.SubgroupMmaInsertThreadLocalOp.class,
            (op, b) -> b.withMember(b.in(op.matrix()), position(b, op.indices()), b.in(op.value())))
        .add(MatrixOps.SubgroupMmaElementwiseOp.class, MatrixPatterns::elementwise);
  }

  private static Value address(MatrixOps.Transfer op, SpirvBuilder b, Value memref) {
    Buffer buffer = new Buffer(b, memref);
    return buffer.address(buffer.place(op.indices()));
  }

  private static OpState laidOut(MatrixOps.Transfer op, SpirvBuilder b, OpState state) {
    return state
        .addOperand(b.i32(op.leadDimension()))
        .setProperty(
            "matrix_layout",
            op.transpose() ? CooperativeLayout.COLUMN_MAJOR : CooperativeLayout.ROW_MAJOR);
  }

  private static long position(SpirvBuilder b, List<Value> indices) {
    if (indices.size() == 1
        && b.in(indices.getFirst()).constant() instanceof IntegerAttr index
        && index.longValue() >= 0) {
      return index.longValue();
    }
    throw new Unsupported("it needs one constant index");
  }

  private static Value elementwise(MatrixOps.SubgroupMmaElementwiseOp op, SpirvBuilder b) {
    List<Value> operands = b.in(op.args());
    String name =
        switch (op.opType()) {
          case ADDF -> "FAdd";
          case ADDI -> "IAdd";
          case SUBF -> "FSub";
          case SUBI -> "ISub";
          case MULF -> "FMul";
          case MULI -> "IMul";
          case DIVF -> "FDiv";
          case DIVS -> "SDiv";
          case DIVU -> "UDiv";
          case NEGATEF -> "FNegate";
          case NEGATES -> "SNegate";
          case EXTF -> "FConvert";
          case MAXF, MINF -> throw new Unsupported("SPIR-V has no such op on matrices");
        };
    if (operands.size() != (name.endsWith("Negate") || name.equals("FConvert") ? 1 : 2)) {
      throw new Unsupported("it has the wrong number of operands");
    }
    for (int i = 0; i < 2 && name.equals("FMul"); i++) {
      Operation source = operands.get(i).definingOp();
      if (source != null && source.opName().equals("spirv.CompositeConstruct")) {
        return b.op(
            "MatrixTimesScalar", b.resultType(op), operands.get(1 - i), source.operandAt(0));
      }
    }
    return b.op(name, b.resultType(op), operands.toArray(new Value[0]));
  }
}
