package org.mlir4j.dialects.complex;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.By;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** The complex number of two parts. */
@Op("complex.create")
@Format("$real `,` $imaginary attr-dict `:` type($complex)")
public abstract class CreateOp extends Operation implements Pure {
  @Operand(FloatType.class)
  @TypeOf(value = "complex", by = By.ElementType.class)
  public abstract Value real();

  @Operand(FloatType.class)
  @TypeOf(value = "complex", by = By.ElementType.class)
  public abstract Value imaginary();

  @Result(IsComplexFloat.class)
  public abstract Value complex();

  @Override
  protected List<Type> inferResultTypes() {
    return List.of(ComplexType.get(real().type()));
  }

  /** create(re(z), im(z)) → z */
  @Fold
  @Nullable Value rejoin() {
    return real().definingOp() instanceof ReOp re
            && imaginary().definingOp() instanceof ImOp im
            && re.complex() == im.complex()
        ? re.complex()
        : null;
  }
}
