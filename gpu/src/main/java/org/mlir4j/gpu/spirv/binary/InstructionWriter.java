package org.mlir4j.gpu.spirv.binary;

import java.util.IdentityHashMap;
import org.mlir4j.gpu.spirv.attribute.Enumerants;
import org.mlir4j.gpu.spirv.op.Composites;
import org.mlir4j.gpu.spirv.op.Conversions;
import org.mlir4j.gpu.spirv.op.Graphs;
import org.mlir4j.gpu.spirv.op.LoopOp;
import org.mlir4j.gpu.spirv.op.Specialization;
import org.mlir4j.gpu.spirv.op.SpirvAddressOfOp;
import org.mlir4j.gpu.spirv.op.SpirvConstantOp;
import org.mlir4j.gpu.spirv.op.Takes;
import org.mlir4j.gpu.spirv.op.VariableOp;
import org.mlir4j.gpu.spirv.type.SpirvPointerType;
import org.mlir4j.gpu.spirv.type.SpirvType;
import org.mlir4j.gpu.spirv.type.TensorArmType;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.schema.format.Field;

/** Writes the ops of one function that are not control flow, and knows the id of each value. */
final class InstructionWriter {
  /** The function's variables, which must open its first block. */
  final Words variables = new Words();

  final Words code = new Words();
  private final ModuleWriter module;
  private final Sections out;
  private final TypeWriter types;
  private final IdentityHashMap<Value, Integer> ids = new IdentityHashMap<>();

  InstructionWriter(ModuleWriter module) {
    this.module = module;
    out = module.out;
    types = module.types;
  }

  int define(Value value) {
    int id = out.newId();
    ids.put(value, id);
    return id;
  }

  void alias(Value value, int id) {
    ids.put(value, id);
  }

  int id(Value value) {
    Integer id = ids.get(value);
    if (id == null) {
      throw MlirException.at(
          value.location(), "this value is used, but the block that defines it is never reached");
    }
    return id;
  }

  void write(Operation op) {
    try {
      int global = globalId(op);
      if (global != 0) {
        ids.put(op.resultAt(0), global);
      } else if (op instanceof VariableOp variable) {
        variable(variable);
      } else {
        instruction(op, op instanceof Graphs.GraphConstantOp ? out.globals : code);
      }
      if (global == 0 && op.resultCount() == 1 && op.hasDiscardableAttributes()) {
        Decorations.write(
            out.decorations, id(op.resultAt(0)), op, op.discardableAttributes().entries());
      }
    } catch (MlirException e) {
      throw e.orAt(op.location());
    }
  }

  /** The id of what the op names or declares outside the function, or 0. */
  private int globalId(Operation op) {
    if (op instanceof SpirvConstantOp constant) {
      return module.constants.id(constant.value(), constant.result().type());
    }
    if (op instanceof SpirvAddressOfOp address) {
      return module.global(address.variable());
    }
    if (op instanceof Specialization.ReferenceOfOp reference) {
      return module.global(reference.specConst());
    }
    if (op instanceof Composites.UndefOp undef) {
      return out.declare(Codes.UNDEF, types.id(undef.result().type()));
    }
    if (op instanceof SpirvConstantOp.ReplicateOp replicate) {
      return replicated(replicate, replicate.result().type());
    }
    if (op instanceof Specialization.SpecConstantOperationOp computed) {
      Form form = module.form(computed.wrapped());
      Words operands = new Words().add(form.opcode());
      fields(computed.wrapped(), form, operands);
      return out.declare(
          Codes.SPEC_CONSTANT_OP, types.id(computed.result().type()), operands.toArray());
    }
    return 0;
  }

  private int replicated(SpirvConstantOp.ReplicateOp op, Type type) {
    if (type instanceof TensorArmType
        && SpirvType.isScalar(op.repeatedType())
        && ConstantWriter.bits(op.value()).isZero()) {
      return out.declare(Codes.CONSTANT_NULL, types.id(type));
    }
    return type == op.repeatedType()
        ? module.constants.id(op.value(), type)
        : out.declare(
            Codes.CONSTANT_REPLICATE, types.id(type), replicated(op, SpirvType.member(type, 0)));
  }

  /** In a loop, a variable is given its first value in each iteration, not once. */
  private void variable(VariableOp op) {
    Value initializer = op.initializer();
    if (initializer == null || op.ancestor(LoopOp.class) == null) {
      instruction(op, variables);
      return;
    }
    variables.emit(
        Codes.VARIABLE,
        types.id(op.pointer().type()),
        define(op.pointer()),
        TypeWriter.storage(SpirvPointerType.of(op.pointer())));
    code.emit(Codes.STORE, id(op.pointer()), id(initializer));
  }

  private void instruction(Operation op, Words words) {
    Form form = module.form(op);
    int type =
        !form.hasResult()
            ? 0
            : op.resultCount() == 0 ? types.voidId() : types.id(op.resultAt(0).type());
    boolean extended = !form.set().isEmpty();
    words.begin(extended ? Codes.EXT_INST : form.opcode());
    if (type != 0) {
      words.add(type).add(op.resultCount() == 0 ? out.newId() : define(op.resultAt(0)));
    }
    if (extended) {
      words.add(out.instructionSet(op.context(), form.set())).add(form.opcode());
    }
    fields(op, form, words);
    if (op instanceof Conversions.GenericCastToPtrExplicitOp cast) {
      words.add(TypeWriter.storage(SpirvPointerType.of(cast.result())));
    }
    words.end();
  }

  private void fields(Operation op, Form form, Words words) {
    int operand = 0;
    int skipped = 0;
    for (int i = 0; i < form.slots().size(); i++) {
      Form.Slot slot = form.slots().get(i);
      if (slot.kind() == Form.Kind.OPERAND) {
        for (int end =
                operand
                    + (slot.field().arity() == Field.Arity.ONE
                        ? 1
                        : op.operandListField(slot.field().index()).size());
            operand < end;
            operand++) {
          words.add(id(op.operandAt(operand)));
        }
        continue;
      }
      Attribute value = op.propertyAt(slot.field().index());
      if (value == null) {
        skipped += slot.kind() == Form.Kind.ENUM ? 1 : 0;
        continue;
      }
      // Flags that are absent before some that are there must be written as none.
      for (; skipped > 0; skipped--) {
        words.add(0);
      }
      switch (slot.kind()) {
        case ENUM -> words.add(Enumerants.number(value));
        case ENUM_CONSTANT -> words.add(types.word(Enumerants.number(value)));
        case NUMBERS -> words.add(new Takes.Literals().decode(value));
        case TYPE -> words.add(types.id(((TypeAttr) value).value()));
        case SYMBOL -> words.add(module.symbol((SymbolRefAttr) value));
        default -> words.add((int) ((IntegerAttr) value).longValue());
      }
    }
  }
}
