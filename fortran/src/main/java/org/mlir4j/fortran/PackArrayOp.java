package org.mlir4j.fortran;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.attribute.PackHeuristic;
import org.mlir4j.fortran.attribute.SafeCopyAttr;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** An array with no gaps that stands for another: a copy, unless the array has none itself. */
@Op("fir.pack_array")
@Format(
    value =
        "$array (`stack` $stack^):(`heap`)? (`innermost` $innermost^):(`whole`)? (`no_copy` $no_copy^)? (`constraints` custom<Limits>($max_size, $max_element_size, $min_stride)^)? (`heuristics` $heuristics^)? (`typeparams` $typeparams^)? (`is_safe` $is_safe^)? attr-dict `:` functional-type(operands, results)",
    custom = PackArrayOp.Limits.class)
public abstract class PackArrayOp extends FirOp implements MemoryEffects {
  @Operand(Holds.ArrayDescriptor.class)
  public abstract Value array();

  @Property
  public abstract boolean stack();

  @Property
  public abstract boolean innermost();

  @Property(name = "no_copy")
  public abstract boolean noCopy();

  @Property(value = As.U64.class, name = "max_size")
  public abstract @Nullable Long maxSize();

  @Property(value = As.U64.class, name = "max_element_size")
  public abstract @Nullable Long maxElementSize();

  @Property(value = As.U64.class, name = "min_stride")
  public abstract @Nullable Long minStride();

  @Property(byDefault = "#fir.pack_array_heuristics<none>")
  public abstract Set<PackHeuristic> heuristics();

  @Operand(Holds.Integral.class)
  public abstract OperandRange typeparams();

  @Property(name = "is_safe")
  public abstract @Nullable List<SafeCopyAttr> conditions();

  @Result(Holds.ArrayDescriptor.class)
  public abstract Value result();

  /** The limits past which an array is left as it is. */
  public static final class Limits implements Directive {
    private static final List<String> NAMES = List.of("max_size", "max_element_size", "min_stride");

    @Override
    public void parse(OpParser in, Parsed arguments) {
      for (NamedAttribute entry : in.dictionary()) {
        if (!NAMES.contains(entry.name().value())) {
          throw in.error("there is no constraint %s", entry.name());
        }
        arguments.setAttribute(NAMES.indexOf(entry.name().value()), entry.value());
      }
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      List<NamedAttribute> entries = new ArrayList<>();
      for (int i = 0; i < NAMES.size(); i++) {
        Attribute limit = arguments.attribute(i);
        if (limit != null) {
          entries.add(NamedAttribute.of(NAMES.get(i), limit));
        }
      }
      out.print(' ').printDictionary(entries);
    }
  }

  @Override
  protected void verifySelf() {
    BaseBoxType type = (BaseBoxType) array().type();
    require(type == result().type(), "the result must have the type of the operand");
    verifyLengths(type.scalar(), typeparams().size());
    require(!innermost() || type.rank() != 1, "an array of one dimension is packed whole");
    require(!List.of().equals(conditions()), "'is_safe' cannot be empty");
  }

  @Override
  public List<EffectOn> memoryEffects() {
    EffectOn allocation = new EffectOn(Effect.ALLOCATE, null);
    return noCopy() ? List.of(allocation) : List.of(allocation, new EffectOn(Effect.READ, null));
  }
}
