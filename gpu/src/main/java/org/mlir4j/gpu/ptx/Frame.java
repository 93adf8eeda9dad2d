package org.mlir4j.gpu.ptx;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.IntFunction;
import org.mlir4j.gpu.ptx.Register.Size;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;

/**
 * A function that is being written: its code, the registers of its values, and what writes them.
 */
final class Frame {
  final ModuleWriter module;
  final Code code = new Code();
  final Leaves leaves;
  final Bits bits = new Bits(code);
  final Integers integers = new Integers(code, bits);
  final Spaces spaces = new Spaces();
  final Floats floats;
  private final IdentityHashMap<Value, List<Register>> values = new IdentityHashMap<>();

  Frame(ModuleWriter module) {
    this.module = module;
    leaves = module.leaves;
    floats = new Floats(code, module.chip);
  }

  List<Register> all(Value value) {
    return requireNonNull(values.get(value));
  }

  /** The one register of a scalar. */
  Register one(Value value) {
    List<Register> registers = all(value);
    if (registers.size() != 1) {
      throw MlirException.of("in PTX this must fit one register, and %s does not", value.type());
    }
    return registers.getFirst();
  }

  /** The registers of one lane of a vector, or those of a scalar for every lane. */
  List<Register> lane(Value value, int lane) {
    if (!(value.type() instanceof VectorType vector)) {
      return all(value);
    }
    int each = leaves.of(vector.elementType()).size();
    return all(value).subList(lane * each, (lane + 1) * each);
  }

  void bind(Value value, List<Register> registers) {
    values.put(value, registers);
  }

  /** The registers that a rule computes for each lane of a type. */
  List<Register> byLanes(Type type, IntFunction<List<Register>> rule) {
    List<Register> registers = new ArrayList<>(leaves.of(type).size());
    for (int i = 0; i < laneCount(type); i++) {
      registers.addAll(rule.apply(i));
    }
    return registers;
  }

  static int laneCount(Type type) {
    return type instanceof VectorType ? (int) Leaves.memberCount(type) : 1;
  }

  List<Register> fresh(Type type) {
    return leaves.of(type).stream().map(leaf -> code.fresh(leaf.size())).toList();
  }

  List<Register> zeros(Type type) {
    return leaves.of(type).stream().map(leaf -> code.constant(leaf.size(), 0)).toList();
  }

  /** A scalar integer as 64 bits. */
  Register asLong(Value value, int lane, boolean signed) {
    return integers.resize(
        lane(value, lane).getFirst(),
        Math.min(value.type().elementOrSelf().bitWidth(), Long.SIZE),
        Long.SIZE,
        signed);
  }

  Register longConstant(long value) {
    return code.constant(Size.DOUBLE, value);
  }
}
