package org.mlir4j.fortran.acc.attribute;

import java.util.function.Predicate;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.AttributeKind;
import org.mlir4j.ir.definition.ConfinedKind;

/** A property that is an array of attributes of one sort. */
public abstract class ArrayOf extends ConfinedKind<ArrayAttr> {
  private final Predicate<Attribute> test;

  private ArrayOf(String elements, Predicate<Attribute> test) {
    super(AttributeKind.of(ArrayAttr.class, null), "an array of ".concat(elements));
    this.test = test;
  }

  @Override
  protected boolean allows(Attribute attribute) {
    for (Attribute element : ((ArrayAttr) attribute).elements()) {
      if (!test.test(element)) {
        return false;
      }
    }
    return true;
  }

  /** Of device types. */
  public static final class Devices extends ArrayOf {
    public Devices() {
      super("device types", DeviceTypeAttr.class::isInstance);
    }
  }

  /** Of gang arguments. */
  public static final class GangArguments extends ArrayOf {
    public GangArguments() {
      super("gang arguments", GangArgumentAttr.class::isInstance);
    }
  }

  /** Of symbols. */
  public static final class Symbols extends ArrayOf {
    public Symbols() {
      super("symbols", SymbolRefAttr.class::isInstance);
    }
  }

  /** Of strings. */
  public static final class Strings extends ArrayOf {
    public Strings() {
      super("strings", StringAttr.class::isInstance);
    }
  }

  /** Of truth values. */
  public static final class Booleans extends ArrayOf {
    public Booleans() {
      super(
          "truth values",
          each -> each instanceof IntegerAttr number && number.type() == each.context().i1());
    }
  }

  /** Of 64-bit integers. */
  public static final class Counts extends ArrayOf {
    public Counts() {
      super(
          "i64",
          each -> each instanceof IntegerAttr number && number.type() == each.context().i64());
    }
  }
}
