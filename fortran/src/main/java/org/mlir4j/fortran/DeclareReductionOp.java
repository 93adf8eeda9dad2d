package org.mlir4j.fortran;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.trait.IsolatedFromAbove;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** How a {@code do concurrent} loop starts and combines the values of a reduction. */
@Op("fir.declare_reduction")
@Format(
    "$sym_name `:` $type attr-dict-with-keyword (`alloc` $allocRegion^)? `init` $initializerRegion `combiner` $reductionRegion (`atomic` $atomicReductionRegion^)? (`cleanup` $cleanupRegion^)? (`data_ptr_ptr` $dataPtrPtrRegion^)?")
public abstract class DeclareReductionOp extends FirOp implements IsolatedFromAbove, Symbol {
  @Property(value = As.SymbolName.class, name = "sym_name")
  public abstract String name();

  @Property
  public abstract Type type();

  @Property(name = "byref_element_type")
  public abstract @Nullable Type elementType();

  @Body(maxBlocks = 1)
  public abstract Region allocRegion();

  @Body
  public abstract Region initializerRegion();

  @Body
  public abstract Region reductionRegion();

  @Body
  public abstract Region atomicReductionRegion();

  @Body
  public abstract Region cleanupRegion();

  @Body
  public abstract Region dataPtrPtrRegion();
}
