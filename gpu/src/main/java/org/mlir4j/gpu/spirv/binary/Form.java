package org.mlir4j.gpu.spirv.binary;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.op.Opcode;
import org.mlir4j.gpu.spirv.op.Takes;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.AttributeKind;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.schema.format.Field;

/**
 * How an op that has an {@link Opcode} lies in words. Writing and reading both follow it.
 *
 * @param set the extended instruction set that the opcode belongs to, or an empty string
 * @param slots what follows the result's type and id
 */
record Form(OpDefinition definition, int opcode, String set, boolean hasResult, List<Slot> slots) {
  /** What the words of a field are. */
  enum Kind {
    OPERAND,
    /** An enum, as a number. */
    ENUM,
    /** An enum, as the id of a constant. */
    ENUM_CONSTANT,
    NUMBER,
    /** A number that is there if the flags before it say so. */
    ALIGNMENT,
    NUMBERS,
    TYPE,
    SYMBOL
  }

  /** One field. An enum has the name of its attribute. */
  record Slot(Kind kind, Field field, String attribute) {}

  /** The form of an op, or null if it is not one instruction. */
  static @Nullable Form of(OpDefinition definition) {
    Operation prototype = definition.prototype();
    Opcode opcode = prototype == null ? null : prototype.getClass().getAnnotation(Opcode.class);
    if (opcode == null) {
      return null;
    }
    List<Slot> slots = new ArrayList<>();
    for (Field field : definition.fields()) {
      if (field.role() == Field.Role.OPERAND) {
        slots.add(new Slot(Kind.OPERAND, field, ""));
      } else if (field.role() == Field.Role.PROPERTY && !field.name().endsWith("_attrs")) {
        slots.add(slotOf(field, definition.propertyAt(field.index()).kind()));
      }
    }
    return new Form(
        definition,
        opcode.value(),
        setOf(definition.name()),
        !definition.results().isEmpty(),
        List.copyOf(slots));
  }

  /** The form of the op that an instruction stands for, if any. No other op is loaded. */
  static @Nullable Form find(Context context, String set, int opcode) {
    for (Object listed : context.catalog().find("spirv." + opcode + " Opcode")) {
      if (listed instanceof String name && setOf(name).equals(set)) {
        return of(context.catalog().op(name));
      }
    }
    return null;
  }

  private static String setOf(String opName) {
    return opName.startsWith("spirv.GL.")
        ? Codes.GLSL
        : opName.startsWith("spirv.CL.") ? Codes.OPENCL : "";
  }

  private static Slot slotOf(Field field, AttributeKind<?> kind) {
    String attribute = kind.description().startsWith("#") ? kind.description().substring(1) : "";
    return new Slot(
        switch (kind) {
          case Takes.Literals _ -> Kind.NUMBERS;
          case As.FlatSymbol _ -> Kind.SYMBOL;
          case As.I32 _ -> field.name().endsWith("alignment") ? Kind.ALIGNMENT : Kind.NUMBER;
          default ->
              switch (attribute) {
                case "" -> Kind.TYPE;
                case "spirv.scope", "spirv.memory_semantics", "spirv.coop_matrix_layout_khr" ->
                    Kind.ENUM_CONSTANT;
                default -> Kind.ENUM;
              };
        },
        field,
        attribute);
  }
}
