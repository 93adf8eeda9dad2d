package org.mlir4j.llvm.importer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.attribute.FastMathFlag;
import org.mlir4j.llvm.attribute.Overflow;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.VoidType;

/** Reads the instructions that are neither jumps, phis nor calls. */
final class Instructions {
  private final Operands operands;
  private final Lexer in;
  private final TypeReader types;
  private final Context context;
  private final Accesses accesses;

  Instructions(Operands operands) {
    this.operands = operands;
    in = operands.read.in();
    types = operands.read.types();
    context = operands.body.unit.context;
    accesses = new Accesses(operands);
  }

  Operation read(Word opcode) {
    if (opcode.instruction == null) {
      opcode.instruction =
          context.catalog().op("llvm." + (opcode.text.equals("ret") ? "return" : opcode.text));
    }
    OpState state = operands.reuse(opcode.instruction, operands.start);
    switch (opcode.text) {
      case "add", "sub", "mul", "shl" -> binary(overflow(state));
      case "udiv", "sdiv", "lshr", "ashr" -> binary(flag(state, "exact", "isExact"));
      case "or" -> binary(flag(state, "disjoint", "isDisjoint"));
      case "urem", "srem", "and", "xor" -> binary(state);
      case "fadd", "fsub", "fmul", "fdiv", "frem" -> binary(fastMath(state));

      case "trunc" -> cast(overflow(state));
      case "zext", "uitofp" -> cast(flag(state, "nneg", "nonNeg"));

      case "sext",
          "fptoui",
          "fptosi",
          "sitofp",
          "ptrtoint",
          "inttoptr",
          "bitcast",
          "addrspacecast" ->
          cast(state);
      case "icmp" -> {
        if (in.accept("samesign")) {
          lose("'samesign'");
        }
        compare(state.setProperty("predicate", Keywords.INTEGER_PREDICATE.expect(in)));
      }
      case "fcmp" ->
          compare(fastMath(state).setProperty("predicate", Keywords.FLOAT_PREDICATE.expect(in)));
      case "select" -> {
        fastMath(state).addOperand(operands.typed());
        Value chosen = operands.next();
        state.addOperand(chosen).addOperand(operands.next()).addResult(chosen.type());
      }
      case "getelementptr" -> offset(state);
      case "load" -> accesses.load(state);
      case "store" -> accesses.store(state);

      case "extractvalue" -> {
        Value whole = operands.typed();
        state
            .addOperand(whole)
            .addResult(LlvmType.memberAt(whole.type(), position(state).toLongs()));
      }
      case "insertvalue" -> position(first(state).addOperand(operands.next()));
      case "ret" -> {
        Type type = types.type();
        state.addOptionalOperand(type instanceof VoidType ? null : operands.value(type));
      }
      default -> readRare(opcode, state);
    }
    return state.create();
  }

  /** These stand apart so that the method for the common ones is compiled sooner. */
  private void readRare(Word opcode, OpState state) {
    switch (opcode.text) {
      case "fneg" -> first(fastMath(state));
      case "freeze" -> first(state);
      case "fptrunc", "fpext" -> {
        if (Flags.fastMath(in) != null) {
          lose("fast-math flags on casts");
        }
        cast(state);
      }
      case "alloca" -> accesses.alloca(state);
      case "atomicrmw" -> accesses.update(state);
      case "cmpxchg" -> accesses.exchange(state);
      case "fence" -> accesses.order(state, "ordering");
      case "extractelement" -> {
        Value vector = operands.typed();
        state
            .addOperand(vector)
            .addOperand(operands.next())
            .addResult(vector.type().elementOrSelf());
      }
      case "insertelement" -> first(state).addOperand(operands.next()).addOperand(operands.next());
      case "shufflevector" -> shuffle(state);
      case "va_arg" -> {
        state.addOperand(operands.typed());
        in.expect(',');
        state.addResult(types.type());
      }
      case "landingpad" -> landingPad(state);
      case "resume" -> state.addOperand(operands.typed());
      case "unreachable" -> {}
      case "callbr",
          "catchswitch",
          "catchpad",
          "catchret",
          "cleanuppad",
          "cleanupret",
          "ptrtoaddr" ->
          throw MlirException.of("the llvm dialect has no op for '%s'", opcode);
      default ->
          throw MlirException.of(
              in.peek() == ':'
                  ? "the block before '%s' has no terminator"
                  : "'%s' is not an instruction",
              opcode);
    }
  }

  private void lose(String what) {
    operands.body.unit.losses.add(what);
  }

  private OpState flag(OpState state, String keyword, String property) {
    return in.accept(keyword) ? state.setProperty(property, true) : state;
  }

  private OpState overflow(OpState state) {
    Set<Overflow> flags = Flags.overflow(in);
    return flags.isEmpty() ? state : state.setProperty("overflowFlags", flags);
  }

  private OpState fastMath(OpState state) {
    Set<FastMathFlag> flags = Flags.fastMath(in);
    return flags == null ? state : state.setProperty("fastmathFlags", flags);
  }

  /** Reads an operand that has the type of the result. */
  private OpState first(OpState state) {
    Value value = operands.typed();
    return state.addOperand(value).addResult(value.type());
  }

  private void binary(OpState state) {
    state.addResult(pair(state));
  }

  private Type pair(OpState state) {
    Type type = types.type();
    state.addOperand(operands.value(type));
    in.expect(',');
    state.addOperand(operands.value(type));
    return type;
  }

  private void compare(OpState state) {
    state.addResult(
        pair(state) instanceof VectorType lanes
            ? lanes.withElementType(context.i1())
            : context.i1());
  }

  private void cast(OpState state) {
    state.addOperand(operands.typed());
    in.expect("to");
    state.addResult(types.type());
  }

  private void offset(OpState state) {
    state.setProperty("noWrapFlags", Flags.offset(in));
    Type element = types.type();
    List<Value> values = new ArrayList<>(4);
    values.add(operands.next());
    while (in.acceptOperandComma()) {
      values.add(operands.typed());
    }
    Aggregates.offset(state, element, values);
  }

  private DenseArrayAttr position(OpState state) {
    in.expect(',');
    Word spelling = in.peekNumbers();
    DenseArrayAttr path = spelling == null ? null : spelling.path;
    if (spelling != null && path != null) {
      in.take(spelling);
    } else {
      long[] indices = new long[2];
      int count = 0;
      do {
        indices = count < indices.length ? indices : Arrays.copyOf(indices, 2 * count);
        indices[count++] = in.integer();
      } while (in.acceptOperandComma());
      path = DenseArrayAttr.get(context.i64(), Arrays.copyOf(indices, count));
      if (spelling != null) {
        spelling.path = path;
      }
    }
    state.setAttribute("position", path);
    return path;
  }

  private void shuffle(OpState state) {
    Value first = operands.typed();
    state.addOperand(first).addOperand(operands.next());
    in.expect(',');
    Constant mask = operands.read.constants().typed();
    state
        .setProperty("mask", Aggregates.mask(mask))
        .addResult(mask.type.withElementType(first.type().elementOrSelf()));
  }

  private void landingPad(OpState state) {
    state.addResult(types.type()).setProperty("cleanup", in.accept("cleanup"));
    List<Value> clauses = new ArrayList<>();
    while (in.accept("catch") || in.accept("filter")) {
      clauses.add(operands.typed());
    }
    state.addOperands(clauses);
  }
}
