package org.mlir4j.pdl;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoRegionArguments;
import org.mlir4j.ir.trait.NoTerminator;
import org.mlir4j.ir.trait.SingleBlock;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/**
 * Ends a pattern with what to do to a match: the ops of its body, or a rewrite that is supplied by
 * name.
 */
@Op(value = "pdl.rewrite", parents = "pdl.pattern", defaultDialect = "pdl")
@Format(
    "($root^)? (`with` $name^ (`(` $externalArgs^ `:` type($externalArgs) `)`)?)? ($bodyRegion^)? attr-dict-with-keyword")
public abstract class RewriteOp extends Operation
    implements Terminator, NoTerminator, NoRegionArguments, SingleBlock {
  /** The op at which matching starts. If there is none, the cheapest is chosen. */
  @Operand(Holds.AnOp.class)
  public abstract @Nullable Value root();

  @Property
  public abstract @Nullable String name();

  @Operand(PdlType.class)
  public abstract OperandRange externalArgs();

  @Body
  public abstract Region bodyRegion();

  @Override
  protected void verifyRegions() {
    if ((name() == null) == bodyRegion().isEmpty()) {
      throw error("it needs either a body or the name of an external rewrite");
    }
    if (name() == null && !externalArgs().isEmpty()) {
      throw error("only an external rewrite takes arguments");
    }
  }
}
