package com.example.toy;

import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** An array that the program spells out. */
@Op("toy.constant")
@Format("$value attr-dict `->` type($result)")
public abstract class ConstantOp extends ArrayOp {
  @Property
  public abstract DenseElementsAttr value();

  @Override
  long[] inferShape() {
    if (!new IsArray().accepts(value().type())) {
      throw error("its value must be a tensor of f64");
    }
    return value().type().shape();
  }
}
