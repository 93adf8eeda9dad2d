package org.mlir4j.fortran.acc;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** An access to a variable that no other thread can come between. */
public abstract class AtomicOp extends AccOp {
  /** The variable. */
  public abstract Value x();

  final boolean holds(Type type) {
    Type contents = VariableTypes.contents(x().type());
    return contents == null || contents == type;
  }

  /** {@code v = x} */
  @Op("acc.atomic.read")
  @Format(
      "oilist(" + Clauses.IF + ") $v `=` $x `:` type($v) `,` type($x) `,` $element_type attr-dict")
  public abstract static class AtomicReadOp extends AtomicOp {
    @Override
    @Operand(VariableTypes.Pointer.class)
    public abstract Value x();

    @Operand(VariableTypes.Pointer.class)
    public abstract Value v();

    @Operand(Is.I1.class)
    public abstract @Nullable Value ifCond();

    @Property(name = "element_type")
    public abstract Type elementType();

    @Override
    protected void verifySelf() {
      require(x() != v(), "it cannot read a variable into itself");
    }
  }

  /** {@code x = expr} */
  @Op("acc.atomic.write")
  @Format("oilist(" + Clauses.IF + ") $x `=` $expr `:` type($x) `,` type($expr) attr-dict")
  public abstract static class AtomicWriteOp extends AtomicOp {
    @Override
    @Operand(VariableTypes.Pointer.class)
    public abstract Value x();

    @Operand
    public abstract Value expr();

    @Operand(Is.I1.class)
    public abstract @Nullable Value ifCond();

    @Override
    protected void verifySelf() {
      require(holds(expr().type()), "%s cannot hold %s", x().type(), expr().type());
    }
  }

  /** {@code x = region(x)} */
  @Op(value = "acc.atomic.update", implicitTerminator = "acc.yield")
  @Format("oilist(" + Clauses.IF + ") $x `:` type($x) $region attr-dict")
  public abstract static class AtomicUpdateOp extends AtomicOp implements RecursiveEffects {
    @Override
    @Operand(
        value = VariableTypes.Pointer.class,
        effects = {Effect.READ, Effect.WRITE})
    public abstract Value x();

    @Operand(Is.I1.class)
    public abstract @Nullable Value ifCond();

    @Body(minBlocks = 1, maxBlocks = 1)
    public abstract Region region();

    @Override
    protected void verifySelf() {
      Block body = region().entry();
      require(
          body.argumentCount() == 1 && holds(body.argument(0).type()),
          "its region must take one argument: what %s holds",
          x().type());
    }

    @Override
    protected void verifyRegions() {
      Block body = region().entry();
      require(
          body.terminator().operandTypes().equals(body.argumentTypes()),
          "its region must yield one %s",
          body.argument(0).type());
    }

    /** update x { yield x } → nothing, and update x { yield y } → write x = y */
    @Canonicalize
    boolean simplify(Rewriter rewriter) {
      Block body = region().entry();
      if (!body.hasOneOp()) {
        return false;
      }
      Value next = body.terminator().operandAt(0);
      if (next != body.argument(0)) {
        rewriter.create(
            rewriter
                .state("acc.atomic.write")
                .addOperand(x())
                .addOperand(next)
                .addOptionalOperand(ifCond()));
      } else if (parentOp() instanceof AtomicCaptureOp) {
        return false;
      }
      return rewriter.erase(this);
    }
  }
}
