package org.mlir4j.llvm.importer;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.type.TokenType;

/** Makes the ops for constants, each once, at the start of a block. */
final class ConstantPool {
  private final Unit unit;
  private final Builder builder;
  private final Block block;
  private final Map<Constant, Value> values = new HashMap<>();
  private @Nullable Operation last;

  ConstantPool(Unit unit, Block block) {
    this.unit = unit;
    this.block = block;
    builder = new Builder(unit.context);
  }

  @Nullable Operation last() {
    return last;
  }

  Value valueOf(Constant constant, Location location) {
    builder.locateAt(location);
    try {
      return valueOf(constant);
    } catch (MlirException e) {
      throw e.orAt(location);
    }
  }

  private Value valueOf(Constant constant) {
    Value value = values.get(constant);
    if (value == null) {
      Attribute whole = ConstantValues.of(constant);
      for (int i = whole == null ? constant.operands.size() - 1 : -1; i >= 0; i--) {
        valueOf(constant.operands.get(i));
      }
      builder.insertAt(block, last == null ? block.firstOp() : last.nextOp());
      value = whole != null ? Llvm.mlirConstant(builder, constant.type, whole) : make(constant);
      last = value.definingOp();
      values.put(constant, value);
    }
    return value;
  }

  private Value make(Constant constant) {
    Type type = constant.type;
    return switch (constant.kind) {
      case UNDEF -> Llvm.mlirUndef(builder, type);
      case POISON -> Llvm.mlirPoison(builder, type);
      case NONE -> create(state("mlir.none", type));
      case ADDRESS -> Llvm.mlirAddressof(builder, type, constant.data(Global.class).reference());
      case EQUIVALENT ->
          create(
              state("dso_local_equivalent", type)
                  .setProperty(
                      "function_name",
                      constant.operands.getFirst().data(Global.class).reference()));
      case BLOCK -> blockAddress(constant.data(Constant.Label.class), type);
      case EXPRESSION -> expression(constant, constant.data(Constant.Expression.class));
      case AGGREGATE -> aggregate(constant);
      case SPLAT -> splat(constant);
      case ZERO, NUMBER, TEXT ->
          type instanceof TokenType
              ? create(state("mlir.none", type))
              : Llvm.mlirZero(builder, type);
    };
  }

  private OpState state(String name, Type result) {
    return unit.state(name, builder.location()).addResult(result);
  }

  private Value create(OpState state) {
    return builder.create(state).resultAt(0);
  }

  private Value blockAddress(Constant.Label label, Type type) {
    Attribute tag = label.function().tags.get(label.name());
    if (tag == null) {
      throw MlirException.at(
          builder.location(),
          "'%s' has no block '%%%s'",
          label.function().reference(),
          label.name());
    }
    return create(
        state("blockaddress", type)
            .setAttribute(
                "block_addr",
                unit.attribute("blockaddress")
                    .set("function", label.function().reference())
                    .set("tag", tag)
                    .build()));
  }

  private Value aggregate(Constant constant) {
    Value whole = Llvm.mlirUndef(builder, constant.type);
    for (int i = 0; i < constant.operands.size(); i++) {
      Value member = valueOf(constant.operands.get(i));
      whole =
          constant.type instanceof VectorType
              ? withLane(whole, member, unit.context.i32(), i)
              : create(
                  state("insertvalue", constant.type)
                      .addOperand(whole)
                      .addOperand(member)
                      .setProperty("position", new long[] {i}));
    }
    return whole;
  }

  private Value withLane(Value vector, Value lane, Type indexType, int index) {
    Value position = Llvm.constantInt(builder, indexType, index);
    return create(
        state("insertelement", vector.type())
            .addOperand(vector)
            .addOperand(lane)
            .addOperand(position));
  }

  private Value splat(Constant constant) {
    Value poison = Llvm.mlirPoison(builder, constant.type);
    Value first = withLane(poison, valueOf(constant.operands.getFirst()), unit.context.i64(), 0);
    long lanes = ((VectorType) constant.type).elementCount();
    if (lanes > Aggregates.MAX_LANES) {
      throw MlirException.at(
          builder.location(), "this splat has at most %s lanes", Aggregates.MAX_LANES);
    }
    return create(
        state("shufflevector", constant.type)
            .addOperand(first)
            .addOperand(poison)
            .setProperty("mask", new int[(int) lanes]));
  }

  private Value expression(Constant constant, Constant.Expression expression) {
    OpState state = unit.state(expression.opcode(), builder.location());
    Type element = expression.element();
    if (element != null) {
      List<Value> operands = constant.operands.stream().map(this::valueOf).toList();
      return create(
          Aggregates.offset(state, element, operands)
              .setProperty("noWrapFlags", expression.flags()));
    }
    constant.operands.forEach(operand -> state.addOperand(valueOf(operand)));
    if (!expression.flags().isEmpty()) {
      state.setProperty("overflowFlags", expression.flags());
    }
    return create(state.addResult(constant.type));
  }
}
