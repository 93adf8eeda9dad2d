package org.mlir4j.gpu.nvvm.conversion;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.MMAMatrixType;
import org.mlir4j.gpu.MatrixOps.ElementwiseKind;
import org.mlir4j.gpu.MatrixOps.SubgroupMmaComputeOp;
import org.mlir4j.gpu.MatrixOps.SubgroupMmaConstantMatrixOp;
import org.mlir4j.gpu.MatrixOps.SubgroupMmaElementwiseOp;
import org.mlir4j.gpu.MatrixOps.SubgroupMmaLoadMatrixOp;
import org.mlir4j.gpu.MatrixOps.SubgroupMmaStoreMatrixOp;
import org.mlir4j.gpu.MatrixOps.Transfer;
import org.mlir4j.gpu.nvvm.Fragment;
import org.mlir4j.gpu.nvvm.Fragment.Role;
import org.mlir4j.gpu.nvvm.MmaLayout;
import org.mlir4j.gpu.nvvm.MmaType;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.FCmpPredicate;
import org.mlir4j.llvm.conversion.LlvmBuilder;
import org.mlir4j.llvm.conversion.RankedDescriptor;
import org.mlir4j.llvm.conversion.ToLlvm;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/** Lowers the matrices of a subgroup to the fragments that the wmma ops work on. */
final class Matrices {
  private Matrices() {}

  static void addTo(ToLlvm lowering) {
    lowering
        .types()
        .add(
            MMAMatrixType.class,
            type -> {
              Fragment fragment = fragmentOf(type);
              return fragment == null ? null : fragment.packed(type.context());
            });
    lowering
        .add(SubgroupMmaLoadMatrixOp.class, Matrices::load)
        .add(SubgroupMmaStoreMatrixOp.class, Matrices::store)
        .add(SubgroupMmaComputeOp.class, Matrices::multiply)
        .add(SubgroupMmaConstantMatrixOp.class, Matrices::fill)
        .add(SubgroupMmaElementwiseOp.class, Matrices::map);
  }

  private static @Nullable Fragment fragmentOf(MMAMatrixType matrix) {
    Role role = Role.valueOf(matrix.operand().substring(0, 1));
    MmaType type =
        switch (matrix.elementType().toString()) {
          case "f16" -> MmaType.F16;
          case "f32" -> role == Role.C ? MmaType.F32 : MmaType.TF32;
          case "f64" -> MmaType.F64;
          case "si8" -> MmaType.S8;
          case "ui8" -> MmaType.U8;
          default -> MmaType.S32;
        };
    return Fragment.of(role, type, matrix.rows(), matrix.columns());
  }

  private static Fragment fragmentOf(Value matrix) {
    return requireNonNull(fragmentOf((MMAMatrixType) matrix.type()));
  }

  private static OpState state(ConversionRewriter rewriter, String action, int m, int n, int k) {
    return rewriter
        .state("nvvm.wmma." + action)
        .setProperty("m", m)
        .setProperty("n", n)
        .setProperty("k", k);
  }

  private static MmaLayout layout(boolean transposed) {
    return transposed ? MmaLayout.COL : MmaLayout.ROW;
  }

  /** The state of a load or a store, with its address. */
  private static OpState transfer(
      ConversionRewriter rewriter,
      String action,
      Transfer op,
      Fragment fragment,
      Value memref,
      List<Value> indices) {
    return state(rewriter, action, fragment.m(), fragment.n(), fragment.k())
        .setProperty("layout", layout(op.transpose()))
        .setProperty("eltype", fragment.type())
        .addOperand(
            RankedDescriptor.of(rewriter, memref).addressOf(rewriter.converted(indices), false));
  }

  private static Value stride(Transfer op, Builder builder) {
    return Llvm.mlirConstant(
        builder, op.context().i32(), IntegerAttr.get(op.context().index(), op.leadDimension()));
  }

  private static List<Value> registers(Value matrix, ConversionRewriter rewriter) {
    Value packed = rewriter.converted(matrix);
    return packed.type() instanceof StructType struct
        ? IntStream.range(0, struct.fields().size())
            .mapToObj(i -> LlvmBuilder.of(rewriter).extract(packed, i))
            .toList()
        : List.of(packed);
  }

  private static boolean load(SubgroupMmaLoadMatrixOp op, ConversionRewriter rewriter) {
    Fragment fragment = fragmentOf(op.res());
    return rewriter.replace(
        op,
        rewriter.create(
            transfer(rewriter, "load", op, fragment, op.srcMemref(), op.indices())
                .addOperand(stride(op, rewriter))
                .setProperty("frag", fragment.role())
                .addResult(fragment.packed(op.context()))));
  }

  private static boolean store(SubgroupMmaStoreMatrixOp op, ConversionRewriter rewriter) {
    List<Value> registers = registers(op.src(), rewriter);
    return rewriter.replace(
        op,
        rewriter.create(
            transfer(rewriter, "store", op, fragmentOf(op.src()), op.dstMemref(), op.indices())
                .addOperands(registers)
                .addOperand(stride(op, rewriter))));
  }

  private static boolean multiply(SubgroupMmaComputeOp op, ConversionRewriter rewriter) {
    Fragment a = fragmentOf(op.opA());
    Fragment c = fragmentOf(op.opC());
    if (a.type() != fragmentOf(op.opB()).type()) {
      return rewriter.decline("its factors have different types");
    }
    List<Value> registers =
        op.allOperands().stream().flatMap(matrix -> registers(matrix, rewriter).stream()).toList();
    return rewriter.replace(
        op,
        rewriter.create(
            state(rewriter, "mma", c.m(), c.n(), a.k())
                .setProperty("layoutA", layout(op.aTranspose()))
                .setProperty("layoutB", layout(op.bTranspose()))
                .setProperty("eltypeA", a.type())
                .setProperty("eltypeB", c.type())
                .addOperands(registers)
                .addResult(c.packed(op.context()))));
  }

  private static boolean fill(SubgroupMmaConstantMatrixOp op, ConversionRewriter rewriter) {
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    List<Type> types = fragmentOf(op.res()).registers(op.context());
    Value scalar = rewriter.converted(op.value());
    if (types.getFirst().elementOrSelf() != scalar.type()) {
      return rewriter.decline("its registers hold packed elements");
    }
    Value register = scalar;
    if (types.getFirst() instanceof VectorType pair) {
      register = Llvm.mlirPoison(rewriter, pair);
      for (int lane = 0; lane < pair.size(0); lane++) {
        register =
            Llvm.insertelement(
                rewriter, register, scalar, Llvm.constantInt(rewriter, op.context().i32(), lane));
      }
    }
    Type type = code.types().require(op.res().type());
    return rewriter.replace(
        op,
        type instanceof StructType
            ? code.aggregate(type, Collections.nCopies(types.size(), register))
            : register);
  }

  private static boolean map(SubgroupMmaElementwiseOp op, ConversionRewriter rewriter) {
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    if (!(code.types().require(op.res().type()) instanceof StructType type
            && type.fields().getFirst().elementOrSelf() instanceof FloatType)
        || !op.opType().name().endsWith("F")
        || op.opType() == ElementwiseKind.EXTF) {
      return rewriter.decline("only arithmetic on floats of one type is done on fragments");
    }
    Value result = Llvm.mlirPoison(rewriter, type);
    for (int i = 0; i < type.fields().size(); i++) {
      int index = i;
      List<Value> operands =
          rewriter.converted(op.allOperands()).stream()
              .map(matrix -> code.extract(matrix, index))
              .toList();
      result =
          code.insert(
              result, compute(rewriter, op.opType(), operands.getFirst(), operands.getLast()), i);
    }
    return rewriter.replace(op, result);
  }

  private static Value compute(Builder builder, ElementwiseKind kind, Value lhs, Value rhs) {
    return switch (kind) {
      case ADDF -> Llvm.fadd(builder, lhs, rhs);
      case SUBF -> Llvm.fsub(builder, lhs, rhs);
      case MULF -> Llvm.fmul(builder, lhs, rhs);
      case DIVF -> Llvm.fdiv(builder, lhs, rhs);
      case NEGATEF -> Llvm.fneg(builder, lhs);
      default -> {
        Value chosen =
            Llvm.select(
                builder,
                Llvm.fcmp(
                    builder,
                    kind == ElementwiseKind.MAXF ? FCmpPredicate.OGT : FCmpPredicate.OLT,
                    lhs,
                    rhs),
                lhs,
                rhs);
        Value isNaN = Llvm.fcmp(builder, FCmpPredicate.UNO, lhs, rhs);
        yield Llvm.select(
            builder,
            isNaN,
            Llvm.mlirConstant(
                builder, lhs.type(), FloatAttr.get(lhs.type().elementOrSelf(), Double.NaN)),
            chosen);
      }
    };
  }
}
