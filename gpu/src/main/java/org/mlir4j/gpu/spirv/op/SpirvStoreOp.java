package org.mlir4j.gpu.spirv.op;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.attribute.Enumerants;
import org.mlir4j.gpu.spirv.attribute.MemoryAccess;
import org.mlir4j.gpu.spirv.attribute.StorageClass;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.TypeOf;

/** Writes what a pointer points to. */
@Op("spirv.Store")
@Opcode(62)
public abstract class SpirvStoreOp extends SpirvOp {
  @Operand(Takes.Pointer.class)
  public abstract Value pointer();

  @Operand(Takes.Valid.class)
  @TypeOf(value = "pointer", by = Takes.Pointee.class)
  public abstract Value value();

  @Property(name = "memory_access")
  public abstract @Nullable Set<MemoryAccess> memoryAccess();

  @Property
  public abstract @Nullable Integer alignment();

  @Override
  protected void verifySelf() {
    MemorySyntax.verify(this, memoryAccess(), alignment());
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    StorageClass storage = Enumerants.parseQuoted(in, StorageClass.class);
    ValueName pointer = in.operand();
    in.expect(',');
    ValueName value = in.operand();
    MemorySyntax.parseAccess(in, state, "");
    in.expect(':');
    Type type = in.type();
    in.attributes(state);
    state
        .addOperand(MemorySyntax.resolve(in, pointer, type, storage))
        .addOperand(in.resolve(value, type));
  }

  @Override
  public void printSyntax(OpPrinter out) {
    MemorySyntax.printAccess(
            MemorySyntax.printPointer(out, pointer()).print(", ").print(value()),
            memoryAccess(),
            alignment())
        .print(" : ")
        .print(value().type())
        .printAttributes(this, "memory_access", "alignment");
  }
}
