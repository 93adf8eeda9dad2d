package org.mlir4j.linalg.shape;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.trait.SymbolScope;
import org.mlir4j.schema.DialectDef;

/** Computing with shapes and sizes, and constraints on them. */
@DialectDef("shape")
public final class Shape extends ShapeOps implements Dialect {
  /** On a symbol table: the library, or the list of them, with the shape functions of its ops. */
  public static final String LIBRARY = "shape.lib";

  Shape() {}

  /** A constant shape, as {@code !shape.shape} or as an extent tensor. */
  public static Value constShape(Builder builder, Type type, long... extents) {
    return constShape(builder, type, Extents.attribute(builder.context(), extents));
  }

  @Override
  public @Nullable Value materialize(Builder builder, Attribute constant, Type type) {
    if (constant instanceof DenseElementsAttr extents
        && (type instanceof ShapeType || Kinds.isExtentTensor(type))) {
      return ConstShapeOp.fits(extents, type) ? constShape(builder, type, extents) : null;
    }
    if (constant instanceof IntegerAttr number && type instanceof SizeType) {
      return constSize(builder, number.longValue());
    }
    if (constant instanceof IntegerAttr flag && type instanceof WitnessType) {
      return constWitness(builder, !flag.isZero());
    }
    return Arith.constantOrPoison(builder, constant, type);
  }

  @Override
  public void verifyAttribute(Operation op, String name, Attribute value) {
    if (!name.equals(LIBRARY)) {
      return;
    }
    if (!op.has(SymbolScope.class)) {
      throw op.error("'%s' is only for symbol tables", name);
    }
    SymbolTables tables = new SymbolTables();
    Set<StringAttr> mapped = new HashSet<>();
    for (Attribute entry : value instanceof ArrayAttr list ? list.elements() : List.of(value)) {
      if (!(entry instanceof SymbolRefAttr symbol
          && tables.resolve(op, symbol) instanceof Libraries.FunctionLibraryOp library)) {
        throw op.error("%s in '%s' names no shape.function_library", entry, name);
      }
      for (NamedAttribute function : library.mapping().entries()) {
        if (!mapped.add(function.name())) {
          throw op.error("%s has a shape function in more than one library", function.name());
        }
      }
    }
  }

  @Override
  public boolean allowsInlining() {
    return true;
  }

  @Override
  public boolean isOpen() {
    return true;
  }
}
