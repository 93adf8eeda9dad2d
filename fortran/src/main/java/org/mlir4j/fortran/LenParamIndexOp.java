package org.mlir4j.fortran;

import org.mlir4j.ir.OpState;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;

/** Names a length parameter of a derived type. */
@Op("fir.len_param_index")
public abstract class LenParamIndexOp extends MemberIndexOp {
  @Parse
  static void parse(OpParser in, OpState state) {
    parseMember(in, state, Fir.lenType(in.context()));
  }
}
