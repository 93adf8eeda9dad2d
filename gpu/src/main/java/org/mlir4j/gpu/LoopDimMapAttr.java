package org.mlir4j.gpu;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.ConfinedKind;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Enumeration;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/**
 * Who runs one dimension of an {@code scf.parallel}: the map gives the counter from the id, and the
 * bound the number of ids from the trip count.
 */
@AttributeDef("gpu.loop_dim_map")
@Format("`<` struct(params) `>`")
public abstract class LoopDimMapAttr extends DialectAttribute {
  /** An axis of the launch, or a loop in each thread. */
  @Enumeration
  public enum Processor {
    BLOCK_X,
    BLOCK_Y,
    BLOCK_Z,
    THREAD_X,
    THREAD_Y,
    THREAD_Z,
    SEQUENTIAL
  }

  @Property
  public abstract Processor processor();

  @Property(Bare.class)
  public abstract AffineMap map();

  @Property(Bare.class)
  public abstract AffineMap bound();

  /** A map without {@code affine_map<>} around it. */
  static final class Bare extends ConfinedKind<AffineMap> {
    Bare() {
      super(new As.MapValue(), "an affine map");
    }

    @Override
    public Attribute parseParameter(Parser parser) {
      return encode(parser.context(), parser.bareAffineMap());
    }

    @Override
    public void printParameter(Printer printer, Attribute stored) {
      printer.print(decode(stored).toString());
    }
  }
}
