package org.mlir4j.dialects.dlti;

import org.mlir4j.ir.text.Parser;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Parse;

/** Facts about a target, under any keys. */
@AttributeDef("dlti.map")
public abstract class MapAttr extends EntriesAttr {
  @Parse
  static MapAttr parse(Parser in) {
    return Dlti.mapAttr(in.context(), parseEntries(in, true));
  }
}
