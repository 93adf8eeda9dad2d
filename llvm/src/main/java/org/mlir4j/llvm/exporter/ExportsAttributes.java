package org.mlir4j.llvm.exporter;

import java.util.List;
import java.util.Map;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.attribute.CallingConvention;

/**
 * A dialect whose attributes on an {@code llvm.func} mean something in LLVM IR. It is asked about
 * each function that has one.
 */
public interface ExportsAttributes {
  /** The string attributes that the function gets, by name; the order of the map is kept. */
  Map<String, String> stringAttributes(LLVMFuncOp function);

  /** The string attributes, without values, that a parameter gets for those that it has. */
  default List<String> parameterMarks(DictionaryAttr attributes) {
    return List.of();
  }

  /** The calling convention of the function, which is otherwise the given one. */
  default CallingConvention callingConvention(LLVMFuncOp function, CallingConvention otherwise) {
    return otherwise;
  }
}
