package org.mlir4j.gpu.ptx;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.mlir4j.gpu.ptx.Register.Size;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.llvm.AddOp;
import org.mlir4j.llvm.FCmpOp;
import org.mlir4j.llvm.GEPOp;
import org.mlir4j.llvm.ICmpOp;
import org.mlir4j.llvm.attribute.FastMathFlag;
import org.mlir4j.llvm.attribute.Overflow;
import org.mlir4j.llvm.type.PointerType;

/** Computes an op that works lane by lane, or combines the lanes of a vector. */
record Lanes(Frame frame, Operation op) {
  private Type operandType() {
    return op.operandAt(0).type().elementOrSelf();
  }

  private Type resultType() {
    return op.resultAt(0).type().elementOrSelf();
  }

  private static int width(Type type) {
    return type instanceof PointerType ? Long.SIZE : type.bitWidth();
  }

  /** The fast-math flags of any op. */
  static Set<FastMathFlag> flagsOf(Operation op) {
    Set<FastMathFlag> flags = op.propertyValue("fastmathFlags");
    return flags == null ? Set.of() : flags;
  }

  List<Register> compute(String name) {
    Type type = op.resultAt(0).type();
    if (name.endsWith(".with.overflow") || name.equals("sincos")) {
      // The struct holds all first results, and then all second ones.
      Type lanes = op.operandAt(0).type();
      return Stream.of(0, 1)
          .flatMap(field ->
              frame
                  .byLanes(
                      lanes,
                      lane ->
                          name.equals("sincos")
                              ? real(field == 0 ? "sin" : "cos", lane)
                              : new IntegerFunctions(frame, width(operandType()))
                                  .withOverflow(name, field, operands(lane)))
                  .stream())
          .toList();
    }
    return frame.byLanes(type, lane -> lane(name, lane));
  }

  private List<List<Register>> operands(int lane) {
    return op.allOperands().stream().map(operand -> frame.lane(operand, lane)).toList();
  }

  private List<Register> lane(String name, int lane) {
    WideIntegers integers = new WideIntegers(frame);
    if (name.equals("stepvector")) {
      return integers.constant(WideInt.of(width(resultType()), lane));
    }
    if (op.operandCount() == 0 || frame.lane(op.operandAt(0), 0).isEmpty()) {
      throw ModuleWriter.refusal(op);
    }
    List<Register> x = frame.lane(op.operandAt(0), lane);
    Register first = x.getFirst();
    Type from = operandType();
    return switch (name) {
      case "getelementptr" -> List.of(new Addresses(frame).element((GEPOp) op, lane));
      case "addrspacecast" ->
          List.of(
              new Addresses(frame)
                  .cast(
                      first,
                      ((PointerType) from).addressSpace(),
                      ((PointerType) resultType()).addressSpace()));
      case "trunc", "zext", "sext", "ptrtoint", "inttoptr" ->
          from instanceof FloatType
              ? real(name, lane)
              : integers.resize(x, width(from), width(resultType()), name.equals("sext"));
      case "icmp" ->
          List.of(
              integers.compare(
                  ((ICmpOp) op).predicate().keyword(),
                  width(from),
                  x,
                  frame.lane(op.operandAt(1), lane)));
      case "fcmp" ->
          List.of(
              frame.floats.compare(
                  ((FCmpOp) op).predicate(),
                  from,
                  first,
                  frame.lane(op.operandAt(1), lane).getFirst()));
      case "fpext", "fptrunc" ->
          List.of(frame.floats.convert(frame.floats.widen(from, first), resultType()));
      case "sitofp", "uitofp" -> List.of(toFloat(first, name.equals("sitofp")));
      case "fptosi", "fptoui" -> List.of(toInteger(first, "rzi", name.equals("fptosi")));
      case "lrint", "llrint" -> List.of(toInteger(first, "rni", true));
      case "lround", "llround" -> List.of(toInteger(real("round", lane).getFirst(), "rzi", true));
      case "is.fpclass" ->
          List.of(
              frame.floats.isInClass(
                  (FloatType) from,
                  first,
                  (int) ((IntegerAttr) requireNonNull(op.attribute("bit"))).longValue()));
      default -> from instanceof FloatType ? real(name, lane) : integer(name, lane);
    };
  }

  private List<Register> integer(String name, int lane) {
    List<List<Register>> operands = operands(lane);
    if (op instanceof AddOp sum
        && width(resultType()) == Integer.SIZE
        && sum.overflowFlags().contains(Overflow.NSW)) {
      Long term = operands.get(1).getFirst().constant;
      Register other = operands.get(0).getFirst();
      if (term != null && other.constant == null && Math.abs(other.offset + term) < 1 << 30) {
        return List.of(frame.integers.plus(other.base, other.offset + term));
      }
    }
    List<Register> result =
        operandType() instanceof IntegerType || operandType() instanceof PointerType
            ? new IntegerFunctions(frame, width(operandType())).apply(name, operands, resultType())
            : null;
    if (result == null) {
      throw ModuleWriter.refusal(op);
    }
    return result;
  }

  private List<Register> real(String name, int lane) {
    List<Register> operands = operands(lane).stream().map(List::getFirst).toList();
    if (name.equals("powi")) {
      operands =
          List.of(
              operands.getFirst(),
              frame.integers.resize(
                  operands.get(1), narrow(op.operandAt(1).type()), Integer.SIZE, true));
    }
    Register result =
        frame.module.library.apply(
            frame, name.equals("frem") ? "fmod" : name, operandType(), flagsOf(op), operands);
    if (result == null) {
      throw ModuleWriter.refusal(op);
    }
    return List.of(result);
  }

  private int narrow(Type integer) {
    if (integer.bitWidth() > Long.SIZE) {
      throw op.error("PTX has this only for integers of up to 64 bits");
    }
    return integer.bitWidth();
  }

  private Register toFloat(Register value, boolean signed) {
    Register clean = frame.bits.clean(value, narrow(operandType()), signed);
    return frame.floats.round(clean, clean.integer(signed), resultType());
  }

  private Register toInteger(Register value, String rounding, boolean signed) {
    Register wide = frame.floats.widen(operandType(), value);
    Size size = Size.holding(narrow(resultType()));
    Register whole =
        frame.code.compute(
            size,
            "cvt." + rounding + (signed ? ".s" : ".u") + size.bits + Floats.typeOf(wide),
            wide);
    return frame.integers.resize(whole, size.bits, resultType().bitWidth(), signed);
  }

  /** Sums and products of floats start from a value, and go in order; the others go in a tree. */
  List<Register> reduce(String kind) {
    Value vector = op.operandAt(op.operandCount() - 1);
    Type type = resultType();
    String name =
        kind.matches("fm(ax|in)")
            ? kind.substring(1) + "num"
            : kind.endsWith("mum") ? kind.substring(1) : kind;
    Deque<List<Register>> rest = new ArrayDeque<>();
    if (op.operandCount() > 1) {
      rest.add(frame.all(op.operandAt(0)));
    }
    for (int lane = 0; lane < Frame.laneCount(vector.type()); lane++) {
      rest.add(frame.lane(vector, lane));
    }
    boolean inOrder = op.operandCount() > 1 && !flagsOf(op).contains(FastMathFlag.REASSOC);
    while (rest.size() > 1) {
      List<Register> lhs = rest.remove();
      List<Register> rhs = rest.remove();
      List<Register> both =
          type instanceof FloatType
              ? List.of(
                  frame.floats.apply(
                      name, type, flagsOf(op), List.of(lhs.getFirst(), rhs.getFirst())))
              : new WideIntegers(frame).binary(name, type.bitWidth(), lhs, rhs);
      if (inOrder) {
        rest.addFirst(both);
      } else {
        rest.addLast(both);
      }
    }
    return rest.remove();
  }
}
