package org.mlir4j.llvm.exporter;

import java.util.List;
import java.util.Set;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.attribute.GepFlag;
import org.mlir4j.llvm.type.LlvmType;

/** A constant of LLVM IR. Its type is known from where it stands. */
sealed interface Constant {

  /** One word for a value of any type and all its members. */
  enum Filled implements Constant {
    ZERO,
    UNDEF,
    POISON
  }

  /** An integer or a float. */
  record Bits(WideInt value) implements Constant {}

  /** A constant without members that is already spelled. */
  record Spelled(String text) implements Constant {}

  /** The address of a global, plus some bytes. */
  record Address(SymbolRefAttr symbol, long offset, Set<GepFlag> flags) implements Constant {}

  /** The fields, elements or lanes. */
  record Members(List<Constant> members) implements Constant {}

  /** An array of bytes. */
  record Bytes(StringAttr text) implements Constant {}

  /** An array or a vector whose members are all the same. */
  record Splat(Constant member) implements Constant {}

  /** An expression that is computed when the program is linked: head, operands, tail. */
  record Expression(String head, List<Type> types, List<Constant> operands, String tail)
      implements Constant {}

  /** One member of an aggregate or a vector. */
  default Constant member(int index) {
    return switch (this) {
      case Filled _ -> this;
      case Members all -> all.members.get(index);
      case Splat splat -> splat.member;
      case Bytes bytes -> new Bits(WideInt.of(8, bytes.text.bytes()[index]));
      default -> throw MlirException.of("a member of a constant expression is not a constant");
    };
  }

  /** How many members a type has, counting the lanes of a vector. */
  static long memberCount(Type type) {
    return type instanceof VectorType vector ? vector.size(0) : LlvmType.memberCount(type);
  }

  /** The number of members, which are about to be listed one by one. */
  static int listedCount(Type type) {
    return checkListed(memberCount(type), type);
  }

  static int checkListed(long count, Type type) {
    if (count > 1 << 28) {
      throw MlirException.of(
          "LLVM IR lists each member of a constant, and %s has more than 2^28", type);
    }
    return (int) count;
  }
}
