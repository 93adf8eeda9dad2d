package org.mlir4j.jvm.code;

import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.OperatorInstruction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The JVM's binary instructions, for int, long and, where they exist, float and double. */
public enum Operator {
  ADD(Opcode.IADD, Opcode.LADD, Opcode.FADD, Opcode.DADD),
  SUBTRACT(Opcode.ISUB, Opcode.LSUB, Opcode.FSUB, Opcode.DSUB),
  MULTIPLY(Opcode.IMUL, Opcode.LMUL, Opcode.FMUL, Opcode.DMUL),
  DIVIDE(Opcode.IDIV, Opcode.LDIV, Opcode.FDIV, Opcode.DDIV),
  REMAINDER(Opcode.IREM, Opcode.LREM, Opcode.FREM, Opcode.DREM),
  AND(Opcode.IAND, Opcode.LAND),
  OR(Opcode.IOR, Opcode.LOR),
  XOR(Opcode.IXOR, Opcode.LXOR),
  SHIFT_LEFT(Opcode.ISHL, Opcode.LSHL),
  SHIFT_RIGHT(Opcode.ISHR, Opcode.LSHR),
  SHIFT_RIGHT_UNSIGNED(Opcode.IUSHR, Opcode.LUSHR);

  private static final List<Class<?>> TYPES =
      List.of(int.class, long.class, float.class, double.class);

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
  private final List<Opcode> opcodes;

  Operator(Opcode... opcodes) {
    this.opcodes = List.of(opcodes);
  }

  /** The operator on two operands of one type; the distance of a shift is an int. */
  public Expr apply(Expr a, Expr b) {
    Expr folded = fold(a, b);
    if (folded != null) {
      return folded;
    }
    Opcode opcode = opcodes.get(TYPES.indexOf(a.type()));
    return Expr.of(
        a.type(),
        code -> {
          a.push(code);
          b.push(code);
          code.out().with(OperatorInstruction.of(opcode));
        });
  }

  /** Keeps the address arithmetic of static shapes short. */
  private @Nullable Expr fold(Expr a, Expr b) {
    if (this != ADD && this != SUBTRACT && this != MULTIPLY) {
      return null;
    }
    if (a instanceof Literal x && b instanceof Literal y && x.isInteger()) {
      long left = x.value().longValue();
      long right = y.value().longValue();
      return Literal.of(
          a.type(), this == ADD ? left + right : this == SUBTRACT ? left - right : left * right);
    }
    int identity = this == MULTIPLY ? 1 : 0;
    return Literal.is(b, identity) ? a : this != SUBTRACT && Literal.is(a, identity) ? b : null;
  }
}
