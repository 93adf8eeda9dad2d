package org.mlir4j.fortran;

import org.mlir4j.fortran.type.RecordType;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;

/** Names a component of a derived type. */
@Op("fir.field_index")
public abstract class FieldIndexOp extends MemberIndexOp {
  /** The position of the component, or -1 if the type has none of that name. */
  public final int position() {
    return holder() instanceof RecordType record ? record.indexOf(member()) : -1;
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    parseMember(in, state, Fir.fieldType(in.context()));
  }
}
