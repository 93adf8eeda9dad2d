package org.mlir4j.fortran.transform;

import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.fortran.CharConvertOp;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.build.Loops;
import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.LocalPass;
import org.mlir4j.schema.PassDef;

/** Turns each conversion between kinds of character into a loop. */
@PassDef("character-conversion")
public record CharacterConversion() implements LocalPass {
  @Override
  public boolean transform(Operation root) {
    return Edits.backwards(root, CharConvertOp.class, CharacterConversion::spellOut);
  }

  private static void spellOut(CharConvertOp op, Rewriter rewriter) {
    Context context = op.context();
    Type from = context.integer(Byte.SIZE * op.kindAt(op.from()));
    Type to = context.integer(Byte.SIZE * op.kindAt(op.to()));
    Value one = Fir.index(rewriter, 1);
    Loops.between(
        rewriter,
        Fir.index(rewriter, 0),
        Arith.subi(rewriter, Fir.convert(rewriter, context.index(), op.count()), one),
        one,
        index -> {
          Value source =
              Fir.convert(
                  rewriter,
                  ReferenceType.get(SequenceType.get(from, ShapedType.DYNAMIC)),
                  op.from());
          Value target =
              Fir.convert(
                  rewriter, ReferenceType.get(SequenceType.get(to, ShapedType.DYNAMIC)), op.to());
          Value in = Fir.element(rewriter, source, index);
          Value out = Fir.element(rewriter, target, index);
          Value code = Fir.load(rewriter, in);
          Fir.store(
              rewriter,
              to.bitWidth() > from.bitWidth()
                  ? Arith.extui(rewriter, to, code)
                  : Fir.convert(rewriter, to, code),
              out);
        });
    rewriter.erase(op);
  }
}
