package org.mlir4j.dialects.dlti;

import org.mlir4j.ir.text.Parser;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Parse;

/** The sizes and alignments of types, and other facts about how data lies in memory. */
@AttributeDef("dlti.dl_spec")
public abstract class DataLayoutSpecAttr extends EntriesAttr {
  @Parse
  static DataLayoutSpecAttr parse(Parser in) {
    return Dlti.dataLayoutSpecAttr(in.context(), parseEntries(in, true));
  }
}
