package org.mlir4j.gpu.ptx;

import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.nvvm.KernelAttributes;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.attribute.CallingConvention;
import org.mlir4j.llvm.type.LlvmFunctionType;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.VoidType;

/** How a function takes its parameters and gives its result. */
record Signature(
    ModuleWriter module,
    LLVMFuncOp function,
    List<DictionaryAttr> attributes,
    List<Type> parameters) {
  static final String RESULT = "$R";

  Signature(ModuleWriter module, LLVMFuncOp function) {
    this(module, function, function.argumentAttributes(), function.type().parameters());
  }

  static String parameter(int index) {
    return "$P" + index;
  }

  boolean isKernel() {
    return function.attribute(KernelAttributes.KERNEL) != null
        || function.callingConvention() == CallingConvention.PTX_KERNEL;
  }

  /**
   * What is passed for a pointer that stands for a copy of what it points to; null for other
   * parameters.
   */
  @Nullable Type byValue(int index) {
    return attributes.get(index).get("llvm.byval") instanceof TypeAttr type ? type.value() : null;
  }

  Type passed(int index) {
    return Objects.requireNonNullElse(byValue(index), parameters.get(index));
  }

  /** Declares a parameter. All but the usual scalars are bytes. */
  String declaration(String name, Type type) {
    long size = module.layout.stride(type);
    return size >= Integer.BYTES
            && size <= Long.BYTES
            && !(type instanceof VectorType || LlvmType.isAggregate(type))
        ? ".param .b" + size * Byte.SIZE + " " + name
        : ".param .align "
            + module.layout.alignment(type)
            + " .b8 "
            + name
            + "["
            + Math.max(size, 1)
            + "]";
  }

  @Override
  public String toString() {
    LlvmFunctionType type = function.type();
    boolean returns = !(type.returnType() instanceof VoidType);
    if (type.isVariadic() || (returns && isKernel())) {
      throw function.error("in PTX no function is variadic, and no kernel has a result");
    }
    StringJoiner list = new StringJoiner(",\n  ", "(\n  ", ")").setEmptyValue("()");
    for (int i = 0; i < parameters.size(); i++) {
      list.add(declaration(parameter(i), passed(i)));
    }
    String head =
        isKernel() ? ".visible .entry " : function.body().isEmpty() ? ".extern .func " : ".func ";
    return head
        + (returns ? "(" + declaration(RESULT, type.returnType()) + ") " : "")
        + module.nameOf(function)
        + list
        + (isKernel() ? bounds() : "");
  }

  private String bounds() {
    return (function.attribute(KernelAttributes.REQUIRED_THREADS) == null
            ? bound(KernelAttributes.MAX_THREADS, "maxntid")
            : bound(KernelAttributes.REQUIRED_THREADS, "reqntid"))
        + bound(KernelAttributes.MIN_BLOCKS, "minnctapersm")
        + bound(KernelAttributes.MAX_REGISTERS, "maxnreg")
        + bound(KernelAttributes.CLUSTER_SIZE, "reqnctapercluster")
        + bound(KernelAttributes.MAX_CLUSTER_BLOCKS, "maxclusterrank");
  }

  private String bound(String attribute, String directive) {
    String numbers = KernelAttributes.numbers(function, attribute);
    if (numbers != null && directive.contains("cluster") && module.chip.version() < 90) {
      throw function.error("'%s' needs the target sm_90 or a later one", attribute);
    }
    return numbers == null ? "" : "\n." + directive + " " + numbers;
  }
}
