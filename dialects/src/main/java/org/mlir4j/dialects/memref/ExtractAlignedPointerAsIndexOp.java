package org.mlir4j.dialects.memref;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The address of a buffer, from which a memref's offset counts. */
@Op("memref.extract_aligned_pointer_as_index")
@Format("$source `:` type($source) `->` type(results) attr-dict")
public abstract class ExtractAlignedPointerAsIndexOp extends Operation implements Pure {
  @Operand(BaseMemRefType.class)
  public abstract Value source();

  @Result(value = Is.Index.class, name = "aligned_pointer", label = "intptr")
  public abstract Value alignedPointer();
}
