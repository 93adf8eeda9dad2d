package org.mlir4j.gpu.nvvm;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** The kinds of memory, by their address spaces. */
@Enumeration(attribute = "nvvm.memory_space", width = 32)
public enum MemorySpace {
  GENERIC,
  GLOBAL,
  @Case(value = 3)
  SHARED,
  @Case(value = 4)
  CONSTANT,
  @Case(value = 5)
  LOCAL,
  @Case(value = 6)
  TENSOR,
  @Case(value = 7)
  SHARED_CLUSTER;

  /** The number of its address space. */
  public int number() {
    return (int) MemorySpaceCases.DEFINITION.value(this);
  }

  /** The address space that a {@code #nvvm.memory_space} names; null for any other attribute. */
  public static @Nullable Integer numberIn(Attribute attribute) {
    return attribute instanceof DialectAttribute named
            && named.definition().name().equals("nvvm.memory_space")
            && named.parameterAt(0) instanceof IntegerAttr number
        ? Integer.valueOf((int) number.longValue())
        : null;
  }

  /** Whether a type is a pointer into it. */
  public boolean holds(Type type) {
    return type instanceof PointerType pointer && pointer.addressSpace() == number();
  }
}
