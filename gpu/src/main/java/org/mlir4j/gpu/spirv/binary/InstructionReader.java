package org.mlir4j.gpu.spirv.binary;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.attribute.MemoryAccess;
import org.mlir4j.gpu.spirv.attribute.MemoryAccessCases;
import org.mlir4j.gpu.spirv.op.Conversions;
import org.mlir4j.gpu.spirv.op.Takes;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.type.NoneType;
import org.mlir4j.schema.format.Field;

/** Reads the instructions that have a {@link Form}. */
final class InstructionReader {

  private final Context context;
  private final Ids ids;
  private final Map<String, Map<Integer, Form>> forms = new HashMap<>();

  InstructionReader(Context context, Ids ids) {
    this.context = context;
    this.ids = ids;
  }

  Form form(String set, int opcode) {
    Form form =
        forms
            .computeIfAbsent(set, _ -> new HashMap<>())
            .computeIfAbsent(opcode, _ -> Form.find(context, set, opcode));
    if (form == null) {
      throw MlirException.of(
          "the spirv dialect has no instruction %s%s", opcode, set.isEmpty() ? "" : " of " + set);
    }
    return form;
  }

  Operation read(Cursor in, Builder builder) {
    Form form = in.opcode() == Codes.EXT_INST ? null : form("", in.opcode());
    Type type = form == null || form.hasResult() ? ids.type(in.word()) : null;
    int id = type == null ? 0 : in.word();
    Operation op =
        build(
            form != null
                ? form
                : form(ids.get(in.word(), String.class, "an instruction set"), in.word()),
            type,
            in,
            builder);
    if (op instanceof Conversions.GenericCastToPtrExplicitOp) {
      in.word();
    }
    if (op.resultCount() == 1) {
      ids.define(id, op.resultAt(0));
      ids.decorate(id, op);
    }
    return op;
  }

  /** Makes an op from the words after its result's id. */
  Operation build(Form form, @Nullable Type type, Cursor in, Builder builder) {
    OpState state = new OpState(form.definition(), builder.location());
    int flags = 0;
    for (int i = 0; i < form.slots().size(); i++) {
      Form.Slot slot = form.slots().get(i);
      Field.Arity arity = slot.field().arity();
      if (arity != Field.Arity.ONE
          && (!in.hasMore()
              || (slot.kind() == Form.Kind.ALIGNMENT
                  && (flags & MemoryAccessCases.DEFINITION.value(MemoryAccess.ALIGNED)) == 0))) {
        continue;
      }
      if (slot.kind() == Form.Kind.OPERAND) {
        do {
          state.pushOperand(ids.value(in.word(), builder));
        } while (arity == Field.Arity.MANY && in.hasMore());
        continue;
      }
      int word = slot.kind() == Form.Kind.NUMBERS ? 0 : in.word();
      flags = word;
      state.setPropertyAt(
          slot.field().index(),
          switch (slot.kind()) {
            case ENUM -> in.enumAttribute(slot.attribute(), word);
            case ENUM_CONSTANT ->
                in.enumAttribute(slot.attribute(), ConstantReader.count(ids, word));
            case NUMBERS -> new Takes.Literals().encode(context, in.rest());
            case TYPE -> TypeAttr.get(ids.type(word));
            case SYMBOL -> SymbolRefAttr.get(ids.symbol(word, "fn"));
            default -> IntegerAttr.get(context.i32(), word);
          });
    }
    if (type != null && !(type instanceof NoneType)) {
      state.pushResult(type);
    }
    return builder.create(state);
  }
}
