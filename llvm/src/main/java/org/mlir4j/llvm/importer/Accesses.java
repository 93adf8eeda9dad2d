package org.mlir4j.llvm.importer;

import java.util.List;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.StructType;

/** Reads the instructions that allocate, read and write memory. */
final class Accesses {
  private final Operands operands;
  private final Lexer in;
  private final Unit unit;

  Accesses(Operands operands) {
    this.operands = operands;
    in = operands.read.in();
    unit = operands.body.unit;
  }

  void load(OpState state) {
    boolean atomic = in.accept("atomic");
    volatility(state);
    Type type = operands.read.types().type();
    plain(state.addOperand(operands.next()).addResult(type), atomic, type);
  }

  void store(OpState state) {
    boolean atomic = in.accept("atomic");
    volatility(state);
    Value value = operands.typed();
    plain(state.addOperand(value).addOperand(operands.next()), atomic, value.type());
  }

  private void plain(OpState state, boolean atomic, Type type) {
    if (atomic) {
      order(state, "ordering");
    }
    state.setProperty("alignment", hasAlignment() ? in.alignment() : unit.layout.alignment(type));
  }

  void update(OpState state) {
    volatility(state);
    state.setProperty("bin_op", Keywords.ATOMIC.expect(in)).addOperand(operands.typed());
    Value value = operands.next();
    order(state.addOperand(value).addResult(value.type()), "ordering");
    alignBySize(state, value.type());
  }

  void exchange(OpState state) {
    state.setProperty("weak", in.accept("weak"));
    volatility(state);
    state.addOperand(operands.typed()).addOperand(operands.next());
    Value value = operands.next();
    order(state.addOperand(value), "success_ordering");
    state
        .setProperty("failure_ordering", Keywords.ORDERING.expect(in))
        .addResult(StructType.literal(unit.context, List.of(value.type(), unit.context.i1())));
    alignBySize(state, value.type());
  }

  private void alignBySize(OpState state, Type type) {
    state.setProperty("alignment", hasAlignment() ? in.alignment() : unit.layout.size(type));
  }

  private boolean hasAlignment() {
    if (!in.acceptOperandComma()) {
      return false;
    }
    in.expect("align");
    return true;
  }

  private void volatility(OpState state) {
    if (in.accept("volatile")) {
      state.setProperty("volatile_", true);
    }
  }

  /** Reads a scope, if there is one, and an ordering. */
  void order(OpState state, String property) {
    if (in.accept("syncscope")) {
      in.expect('(');
      StringAttr scope = in.stringAttr();
      if (!scope.value().isEmpty()) {
        state.setAttribute("syncscope", scope);
      }
      in.expect(')');
    }
    state.setProperty(property, Keywords.ORDERING.expect(in));
  }

  void alloca(OpState state) {
    state.setProperty("inalloca", in.accept("inalloca"));
    if (in.accept("swifterror")) {
      unit.losses.add("'swifterror'");
    }
    Type type = operands.read.types().type();
    Value count = null;
    long alignment = 0;
    int space = 0;
    while (in.acceptOperandComma()) {
      if (in.accept("align")) {
        alignment = in.alignment();
      } else if (in.at("addrspace")) {
        space = operands.read.types().addressSpace(0);
      } else {
        count = operands.typed();
      }
    }
    Type i32 = unit.context.i32();
    state
        .addOperand(
            count != null
                ? count
                : operands.body.use(Constant.of(i32, IntegerAttr.get(i32, 1)), operands.start))
        .addResult(PointerType.get(unit.context, space))
        .setProperty("elem_type", type)
        .setProperty("alignment", alignment != 0 ? alignment : preferredAlignment(type));
  }

  /** LLVM likes a struct on the stack to start at a multiple of 8 bytes. */
  private long preferredAlignment(Type type) {
    Type element = type;
    while (element instanceof ArrayType array) {
      element = array.elementType();
    }
    return element instanceof StructType
        ? Math.max(8, unit.layout.alignment(element))
        : unit.layout.preferredAlignment(element);
  }
}
