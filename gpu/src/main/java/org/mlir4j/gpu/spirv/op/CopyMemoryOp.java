package org.mlir4j.gpu.spirv.op;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.attribute.Enumerants;
import org.mlir4j.gpu.spirv.attribute.MemoryAccess;
import org.mlir4j.gpu.spirv.attribute.StorageClass;
import org.mlir4j.gpu.spirv.type.SpirvPointerType;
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

/** Copies what one pointer points to, to where another does. */
@Op("spirv.CopyMemory")
@Opcode(63)
public abstract class CopyMemoryOp extends SpirvOp {
  @Operand(Takes.Pointer.class)
  public abstract Value target();

  @Operand(Takes.Pointer.class)
  public abstract Value source();

  @Property(name = "memory_access")
  public abstract @Nullable Set<MemoryAccess> memoryAccess();

  @Property
  public abstract @Nullable Integer alignment();

  @Property(name = "source_memory_access")
  public abstract @Nullable Set<MemoryAccess> sourceMemoryAccess();

  @Property(name = "source_alignment")
  public abstract @Nullable Integer sourceAlignment();

  @Override
  protected void verifySelf() {
    requireType(
        "what is read",
        SpirvPointerType.of(source()).pointee(),
        SpirvPointerType.of(target()).pointee());
    MemorySyntax.verify(this, memoryAccess(), alignment());
    MemorySyntax.verify(this, sourceMemoryAccess(), sourceAlignment());
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    StorageClass to = Enumerants.parseQuoted(in, StorageClass.class);
    ValueName target = in.operand();
    in.expect(',');
    StorageClass from = Enumerants.parseQuoted(in, StorageClass.class);
    ValueName source = in.operand();
    MemorySyntax.parseAccess(in, state, "");
    if (in.accept(',')) {
      MemorySyntax.parseAccess(in, state, "source_");
    }
    in.expect(':');
    Type type = in.type();
    in.attributes(state);
    state
        .addOperand(in.resolve(target, SpirvPointerType.get(type, to)))
        .addOperand(in.resolve(source, SpirvPointerType.get(type, from)));
  }

  @Override
  public void printSyntax(OpPrinter out) {
    // A source that says nothing of its own is read as the target is written.
    boolean shares = sourceMemoryAccess() == null;
    MemorySyntax.printPointer(
        MemorySyntax.printPointer(out.print(' '), target()).print(", "), source());
    MemorySyntax.printAccess(
            MemorySyntax.printAccess(out, memoryAccess(), alignment()).print(", "),
            shares ? memoryAccess() : sourceMemoryAccess(),
            shares ? alignment() : sourceAlignment())
        .print(" : ")
        .print(SpirvPointerType.of(target()).pointee())
        .printAttributes(
            this, "memory_access", "alignment", "source_memory_access", "source_alignment");
  }
}
