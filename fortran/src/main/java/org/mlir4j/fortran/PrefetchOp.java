package org.mlir4j.fortran;

import java.util.List;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** Asks for memory to be brought into a cache. */
@Op("fir.prefetch")
public abstract class PrefetchOp extends FirOp implements MemoryEffects {
  @Operand(Holds.Address.class)
  public abstract Value memref();

  @Property(name = "rw")
  public abstract boolean isForWriting();

  @Property
  public abstract int localityHint();

  @Property(name = "cacheType")
  public abstract boolean isData();

  @Parse
  static void parse(OpParser in, OpState state) {
    ValueName memref = in.operand();
    in.expect('{');
    state
        .setProperty("rw", either(in, "write", "read"))
        .setProperty("cacheType", either(in, "data", "instruction"));
    in.expect("localityHint");
    in.expect('=');
    state.setAttribute("localityHint", in.attribute());
    in.expect('}');
    in.expect(':');
    state.addOperand(in.resolve(memref, in.type()));
  }

  private static boolean either(OpParser in, String yes, String no) {
    boolean found = in.accept(yes);
    if (!found) {
      in.expect(no);
    }
    in.expect(',');
    return found;
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(' ')
        .print(memref())
        .print(isForWriting() ? " {write, " : " {read, ")
        .print(isData() ? "data" : "instruction")
        .print(", localityHint = ")
        .print(localityHint())
        .print(" : i32} : ")
        .print(memref().type());
  }

  @Override
  protected void verifySelf() {
    require(
        localityHint() >= 0 && localityHint() <= 3, "the locality hint must be between 0 and 3");
  }

  @Override
  public List<EffectOn> memoryEffects() {
    return List.of(new EffectOn(Effect.ALLOCATE, null));
  }
}
