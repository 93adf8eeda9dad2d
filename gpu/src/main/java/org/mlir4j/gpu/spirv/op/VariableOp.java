package org.mlir4j.gpu.spirv.op;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.attribute.StorageClass;
import org.mlir4j.gpu.spirv.type.SpirvPointerType;
import org.mlir4j.ir.Findings;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Memory that one call of a function has to itself. */
@Op("spirv.Variable")
@Opcode(59)
public abstract class VariableOp extends SpirvOp {
  @Property(name = "storage_class")
  public abstract StorageClass storageClass();

  @Operand
  public abstract @Nullable Value initializer();

  @Result(Takes.Pointer.class)
  public abstract Value pointer();

  @Override
  protected void verifySelf() {
    if (storageClass() != StorageClass.FUNCTION
        || SpirvPointerType.of(pointer()).storageClass() != StorageClass.FUNCTION) {
      throw error("it must be in the Function storage class; use spirv.GlobalVariable for others");
    }
    for (String name : List.of("descriptor_set", "binding", "built_in")) {
      if (attribute(name) != null) {
        throw error("only a spirv.GlobalVariable can have '%s'", name);
      }
    }
    MemorySyntax.verifyAliasing(
        this,
        SpirvPointerType.of(pointer()).pointee(),
        attribute("aliased_pointer") != null,
        attribute("restrict_pointer") != null);
  }

  @Override
  protected void verifyOrigins(Findings findings) {
    Value initializer = initializer();
    Operation source = initializer == null ? null : initializer.definingOp();
    if (initializer != null
        && !(source instanceof SpirvConstantOp
            || source instanceof Specialization.ReferenceOfOp
            || source instanceof SpirvAddressOfOp)) {
      throw error("its initializer must be a constant or the address of a global variable");
    }
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    ValueName initializer = null;
    if (in.accept("init")) {
      in.expect('(');
      initializer = in.operand();
      in.expect(')');
    }
    SpirvPointerType type = MemorySyntax.parseVariable(in, state);
    state
        .setProperty("storage_class", type.storageClass())
        .addOptionalOperand(initializer == null ? null : in.resolve(initializer, type.pointee()))
        .addResult(type);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    Value initializer = initializer();
    if (initializer != null) {
      out.print(" init(").print(initializer).print(')');
    }
    out.printAttributes(this, "storage_class").print(" : ").print(pointer().type());
  }
}
