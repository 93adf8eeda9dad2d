package org.mlir4j.gpu.nvvm;

import java.util.List;
import java.util.Map;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.attribute.CallingConvention;
import org.mlir4j.llvm.exporter.ExportsAttributes;
import org.mlir4j.schema.DialectDef;

/** The instructions of NVIDIA GPUs. */
@DialectDef("nvvm")
public final class Nvvm extends NvvmOps implements Dialect, ExportsAttributes {
  Nvvm() {}

  @Override
  public void verifyAttribute(Operation op, String name, Attribute value) {
    KernelAttributes.verify(op, name, value);
  }

  @Override
  public void verifyParameterAttribute(
      Operation function, Type type, boolean isResult, NamedAttribute attribute) {
    KernelAttributes.verifyParameter(function, attribute);
  }

  @Override
  public boolean allowsInlining() {
    return true;
  }

  @Override
  public Map<String, String> stringAttributes(LLVMFuncOp function) {
    return KernelAttributes.exported(function);
  }

  @Override
  public List<String> parameterMarks(DictionaryAttr attributes) {
    return attributes.get(KernelAttributes.GRID_CONSTANT) == null
        ? List.of()
        : List.of(KernelAttributes.GRID_CONSTANT);
  }

  @Override
  public CallingConvention callingConvention(LLVMFuncOp function, CallingConvention otherwise) {
    return function.attribute(KernelAttributes.KERNEL) != null
        ? CallingConvention.PTX_KERNEL
        : otherwise;
  }
}
