package org.mlir4j.llvm.exporter;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.AddrSpaceCastOp;
import org.mlir4j.llvm.BitcastOp;
import org.mlir4j.llvm.CastOp;
import org.mlir4j.llvm.GEPOp;
import org.mlir4j.llvm.GlobalOp;
import org.mlir4j.llvm.SelectOp;
import org.mlir4j.llvm.attribute.GepFlag;
import org.mlir4j.llvm.attribute.Linkage;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.StructType;

/**
 * One arithmetic op of an initializer. LLVM IR has few constant expressions, so what can be
 * computed is.
 */
record Folding(Symbols symbols, TypeNames types, Operation op) {
  private static final Set<String> EXPRESSIONS =
      Set.of("add", "sub", "xor", "trunc", "ptrtoint", "inttoptr", "bitcast", "addrspacecast");

  /** The bits of a number, or null if the constant is none. */
  static @Nullable WideInt bits(Constant constant, Type type) {
    return constant instanceof Constant.Bits bits
        ? bits.value()
        : isZero(constant) && type.isNumber() ? WideInt.zero(type.bitWidth()) : null;
  }

  private static boolean isZero(Constant constant) {
    return constant instanceof Constant.Bits bits
        ? bits.value().isZero()
        : constant == Constant.Filled.ZERO;
  }

  Constant apply(List<Constant> operands) {
    Type type = op.resultAt(0).type();
    if (op instanceof GEPOp gep) {
      return address(gep, operands);
    }
    if (!op.definition().dialectName().equals("llvm")) {
      throw symbols.refusal(op);
    }
    if (op instanceof SelectOp && !(op.operandAt(0).type() instanceof VectorType)) {
      return scalar(operands, op.operandTypes(), type);
    }
    if (type instanceof VectorType
        && !VectorType.isScalable(type)
        && op.operandTypes().stream().allMatch(each -> LlvmType.haveSameLength(each, type))) {
      List<Type> lanes = op.operandTypes().stream().map(Type::elementOrSelf).toList();
      return new Constant.Members(
          IntStream.range(0, Constant.listedCount(type))
              .mapToObj(i ->
                  scalar(
                      operands.stream().map(each -> each.member(i)).toList(),
                      lanes,
                      type.elementOrSelf()))
              .toList());
    }
    return scalar(operands, op.operandTypes(), type);
  }

  private Constant scalar(List<Constant> operands, List<Type> given, Type type) {
    String name = op.opName().substring("llvm.".length());
    if (operands.isEmpty()) {
      throw notConstant();
    }
    Constant first = operands.getFirst();
    WideInt a = bits(first, given.getFirst());
    WideInt b = bits(operands.getLast(), given.getLast());
    if (op instanceof SelectOp && a != null) {
      return operands.get(a.isZero() ? 2 : 1);
    }
    if (op instanceof BitcastOp && given.getFirst() == type) {
      return first;
    }
    if (op instanceof CastOp && !(op instanceof AddrSpaceCastOp) && isZero(first)) {
      return Constant.Filled.ZERO;
    }
    if (a != null && b != null && type.isNumber()) {
      WideInt result = Arithmetic.apply(op, name, a, b, given.getFirst(), type);
      if (result != null) {
        return new Constant.Bits(result);
      }
    }
    if (!EXPRESSIONS.contains(name)) {
      throw notConstant();
    }
    return op instanceof CastOp
        ? new Constant.Expression(name + " (", given, operands, " to " + types.of(type) + ")")
        : new Constant.Expression(name + Flags.of(op) + " (", given, operands, ")");
  }

  private MlirException notConstant() {
    return op.error(
        "it cannot stand in an initializer: its value is not known, and LLVM IR has no such constant expression");
  }

  private Constant address(GEPOp gep, List<Constant> operands) {
    List<Type> given = new ArrayList<>(List.of(gep.base().type()));
    List<Constant> all = new ArrayList<>(List.of(operands.getFirst()));
    int next = 1;
    for (int raw : gep.rawIndices()) {
      given.add(raw == GEPOp.DYNAMIC ? gep.operandAt(next).type() : gep.context().i32());
      all.add(
          raw == GEPOp.DYNAMIC
              ? operands.get(next++)
              : new Constant.Bits(WideInt.of(Integer.SIZE, raw)));
    }
    if (gep.result().type() instanceof PointerType) {
      if (all.stream().skip(1).allMatch(Folding::isZero)) {
        return operands.getFirst();
      }
      Long offset = offset(gep.elementType(), all, given);
      if (offset != null && operands.getFirst() instanceof Constant.Address base) {
        return moved(base, offset, gep.noWrapFlags());
      }
    }
    return new Constant.Expression(
        "getelementptr" + Flags.of(gep.noWrapFlags()) + " (" + types.of(gep.elementType()) + ", ",
        given,
        all,
        ")");
  }

  /** The bytes that the indices add up to, or null if that depends on the target or the linker. */
  private @Nullable Long offset(Type element, List<Constant> operands, List<Type> given) {
    DataLayout layout = symbols.layoutOf(element);
    if (layout == null) {
      return null;
    }
    long offset = 0;
    Type type = element;
    for (int i = 1; i < operands.size(); i++) {
      WideInt index = bits(operands.get(i), given.get(i));
      if (index == null || index.width() > Long.SIZE) {
        return null;
      }
      if (i > 1 && type instanceof StructType struct) {
        offset += layout.offset(struct, (int) index.longValue());
        type = LlvmType.memberAt(struct, index.longValue());
      } else {
        type =
            i == 1
                ? type
                : type instanceof ArrayType array ? array.elementType() : type.elementOrSelf();
        offset += index.longValue() * layout.stride(type);
      }
    }
    return offset;
  }

  /** An address further on, with the flags that hold for the whole way. */
  private Constant moved(Constant.Address base, long bytes, Set<GepFlag> stated) {
    long offset = base.offset() + bytes;
    Set<GepFlag> flags = EnumSet.noneOf(GepFlag.class);
    flags.addAll(stated);
    if (base.offset() != 0) {
      flags.retainAll(base.flags());
      flags.remove(GepFlag.NUSW);
    }
    if (offset >= 0
        && symbols.lookUp(base.symbol()) instanceof GlobalOp global
        && global.linkage() != Linkage.EXTERN_WEAK) {
      DataLayout layout = symbols.layoutOf(global.type());
      if (layout != null && offset <= layout.size(global.type())) {
        flags.add(GepFlag.INBOUNDS);
      }
    }
    if (offset >= 0 && (flags.contains(GepFlag.INBOUNDS) || flags.contains(GepFlag.NUSW))) {
      flags.add(GepFlag.NUW);
    }
    return new Constant.Address(base.symbol(), offset, flags);
  }
}
