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
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Reads what a pointer points to. */
@Op("spirv.Load")
@Opcode(61)
public abstract class SpirvLoadOp extends SpirvOp {
  @Operand(Takes.Pointer.class)
  public abstract Value pointer();

  @Property(name = "memory_access")
  public abstract @Nullable Set<MemoryAccess> memoryAccess();

  @Property
  public abstract @Nullable Integer alignment();

  @Result(Takes.Valid.class)
  @TypeOf(value = "pointer", by = Takes.Pointee.class)
  public abstract Value value();

  @Override
  protected void verifySelf() {
    MemorySyntax.verify(this, memoryAccess(), alignment());
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    StorageClass storage = Enumerants.parseQuoted(in, StorageClass.class);
    ValueName pointer = in.operand();
    MemorySyntax.parseAccess(in, state, "");
    in.attributes(state);
    in.expect(':');
    Type type = in.type();
    state.addOperand(MemorySyntax.resolve(in, pointer, type, storage)).addResult(type);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    MemorySyntax.printAccess(MemorySyntax.printPointer(out, pointer()), memoryAccess(), alignment())
        .printAttributes(this, "memory_access", "alignment")
        .print(" : ")
        .print(value().type());
  }
}
