package org.mlir4j.ir.text;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.definition.PropertyField;
import org.mlir4j.ir.trait.SingleBlock;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.schema.format.Field;

/** The steps of a format that spell a field or its types. */
final class FieldSteps {
  private FieldSteps() {}

  abstract static class Bound extends Step {
    final Binding binding;
    final int slot;
    final Field.Arity arity;
    private final boolean spaced;

    Bound(Binding binding, boolean spaced) {
      this.binding = binding;
      this.spaced = spaced;
      slot = binding.slot();
      arity = binding.arity();
    }

    final OpPrinter space(OpPrinter out) {
      return spaced ? out.print(' ') : out;
    }

    @Override
    boolean isPresent(Operation op) {
      return binding.hasValues(op);
    }
  }

  static final class Operands extends Bound {
    Operands(Binding binding, boolean spaced) {
      super(binding, spaced);
    }

    @Override
    void parse(OpParser in, FormatFrame frame) {
      if (arity == Field.Arity.ONE
          || (arity == Field.Arity.OPTIONAL && in.atOperand() && !in.atNextOp())) {
        frame.slots[slot] = in.operand();
      } else if (arity == Field.Arity.MANY) {
        frame.slots[slot] = in.operands();
      } else if (arity == Field.Arity.GROUPS && in.at('(')) {
        frame.setGroups(binding, in.separated(() -> in.operands('(', ')')));
      }
    }

    @Override
    void print(OpPrinter out, Operation op) {
      if (arity == Field.Arity.ONE) {
        space(out).print(binding.value(op));
      } else if (arity == Field.Arity.GROUPS) {
        space(out)
            .printSeparated(
                op.operandGroupsField(binding.field()),
                group -> out.print('(').printValues(group).print(')'));
      } else {
        space(out).printValues(binding.values(op));
      }
    }
  }

  static final class Types extends Bound {
    /** The name of the one dialect type that the field allows, which is then left out. */
    private final @Nullable String name;

    Types(Binding binding, boolean spaced, @Nullable String name) {
      super(binding, spaced);
      this.name = name;
    }

    @Override
    void parse(OpParser in, FormatFrame frame) {
      if (arity == Field.Arity.ONE) {
        frame.slots[slot] = name == null ? in.type() : in.typeWithoutName(name);
      } else if (!in.atType()) {
        frame.slots[slot] = List.of();
      } else if (arity == Field.Arity.GROUPS) {
        frame.slots[slot] =
            in.separated(in::typesInParentheses).stream().flatMap(List::stream).toList();
      } else {
        frame.slots[slot] = arity == Field.Arity.OPTIONAL ? List.of(in.type()) : in.types();
      }
    }

    @Override
    void print(OpPrinter out, Operation op) {
      if (arity == Field.Arity.ONE && name == null) {
        space(out).print(binding.value(op).type());
      } else if (arity == Field.Arity.ONE) {
        space(out).printWithoutName(binding.value(op).type());
      } else if (arity == Field.Arity.GROUPS) {
        space(out)
            .printSeparated(
                op.operandGroupsField(binding.field()),
                group -> out.print('(').printTypesOf(group).print(')'));
      } else {
        space(out).printTypesOf(binding.values(op));
      }
    }
  }

  static final class Signature extends Bound {
    private final Binding results;

    Signature(Binding inputs, Binding results, boolean spaced) {
      super(inputs, spaced);
      this.results = results;
    }

    @Override
    void parse(OpParser in, FormatFrame frame) {
      FunctionType type = in.type(FunctionType.class);
      frame.slots[slot] = type.inputs();
      frame.slots[results.slot()] = type.results();
    }

    @Override
    void print(OpPrinter out, Operation op) {
      space(out)
          .printFunctionType(Value.typesOf(binding.values(op)), Value.typesOf(results.values(op)));
    }
  }

  static final class Property extends Bound {
    /**
     * How the property is written. A unit attribute that anchors a group is implied by the rest of
     * it.
     */
    enum Style {
      PLAIN,
      QUALIFIED,
      IMPLIED
    }

    private final PropertyField property;
    private final Style style;

    Property(Binding binding, boolean spaced, PropertyField property, Style style) {
      super(binding, spaced);
      this.property = property;
      this.style = style;
    }

    @Override
    void parse(OpParser in, FormatFrame frame) {
      Attribute value =
          style == Style.IMPLIED
              ? UnitAttr.get(in.context)
              : style == Style.QUALIFIED ? in.attribute() : property.kind().parse(in);
      property.verify(value);
      frame.state.setPropertyAt(binding.field(), value);
    }

    @Override
    boolean parseIfThere(OpParser in, FormatFrame frame) {
      return property.kind().startsHere(in) && super.parseIfThere(in, frame);
    }

    @Override
    boolean isPresent(Operation op) {
      return property.isWorthPrinting(op.propertyAt(binding.field()));
    }

    @Override
    void print(OpPrinter out, Operation op) {
      Attribute value = op.propertyAt(binding.field());
      if (value != null && style == Style.PLAIN) {
        property.kind().print(space(out), value);
      } else if (value != null && style == Style.QUALIFIED) {
        space(out).print(value);
      }
    }
  }

  static final class Regions extends Bound {
    Regions(Binding binding, boolean spaced) {
      super(binding, spaced);
    }

    @Override
    void parse(OpParser in, FormatFrame frame) {
      if (arity == Field.Arity.ONE) {
        frame.slots[slot] = region(in, frame.state);
      } else if (in.at('{')) {
        frame.slots[slot] = in.separated(() -> region(in, frame.state));
      }
    }

    private static Region region(OpParser in, OpState state) {
      return state.definition().has(SingleBlock.class)
          ? in.ensureTerminator(in.region(), state)
          : in.region();
    }

    @Override
    boolean parseIfThere(OpParser in, FormatFrame frame) {
      return in.at('{') && super.parseIfThere(in, frame);
    }

    @Override
    boolean isPresent(Operation op) {
      return arity == Field.Arity.ONE
          ? !binding.regions(op).getFirst().isEmpty()
          : !binding.regions(op).isEmpty();
    }

    @Override
    void print(OpPrinter out, Operation op) {
      List<Region> regions = binding.regions(op);
      space(out);
      for (int i = 0; i < regions.size(); i++) {
        out.print(i == 0 ? "" : ", ")
            .printRegion(regions.get(i), true, !hasImplicitEnd(regions.get(i)));
      }
    }

    private static boolean hasImplicitEnd(Region region) {
      Operation last = region.isEmpty() ? null : region.entry().lastOp();
      return last != null
          && region.owner().definition().implicitTerminator() != null
          && last.operandCount() + last.resultCount() == 0
          && last.allAttributes().isEmpty();
    }
  }

  static final class Successors extends Bound {
    Successors(Binding binding, boolean spaced) {
      super(binding, spaced);
    }

    @Override
    void parse(OpParser in, FormatFrame frame) {
      if (arity == Field.Arity.ONE) {
        frame.slots[slot] = in.successor();
      } else if (in.at('^')) {
        frame.slots[slot] = in.separated(in::successor);
      }
    }

    @Override
    boolean isPresent(Operation op) {
      return !binding.successors(op).isEmpty();
    }

    @Override
    void print(OpPrinter out, Operation op) {
      space(out).printSeparated(binding.successors(op), out::print);
    }
  }
}
