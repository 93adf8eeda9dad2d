package org.mlir4j.llvm.exporter;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.definition.OpDefinition;

/** What writing needs to know of each kind of op, worked out once. One thread uses it. */
final class OpKinds {
  /** The facts about one kind. */
  static final class Kind {
    /** Whether it is of the llvm dialect. */
    final boolean isOwn;

    /** Whether it is always written as a constant wherever its result is used. */
    final boolean isLiteral;

    /** Its name without the dialect's. */
    final byte[] opcode;

    private Kind(OpDefinition definition) {
      isOwn = definition.dialectName().equals("llvm");
      isLiteral = Initializer.isLiteral(definition);
      opcode = isOwn ? Text.ascii(definition.name().substring("llvm.".length())) : new byte[0];
    }
  }

  private @Nullable Kind[] kinds = new Kind[256];

  Kind of(Operation op) {
    int id = op.definition().id();
    Kind kind = id < kinds.length ? kinds[id] : null;
    return kind != null ? kind : add(op.definition());
  }

  private Kind add(OpDefinition definition) {
    kinds = Arrays.copyOf(kinds, Math.max(kinds.length, definition.id() + 1));
    Kind kind = new Kind(definition);
    kinds[definition.id()] = kind;
    return kind;
  }
}
