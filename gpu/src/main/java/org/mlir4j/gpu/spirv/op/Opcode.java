package org.mlir4j.gpu.spirv.op;

import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.mlir4j.schema.Indexed;

/**
 * Says that an op is one instruction, whose words are the op's fields in order. For an op of {@code
 * spirv.GL} or {@code spirv.CL}, the number is that in the extended instruction set.
 */
@Indexed
@Inherited
@Retention(RetentionPolicy.RUNTIME)
public @interface Opcode {
  /** The instruction's number. */
  int value();
}
