package org.mlir4j.ir.text;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;

/**
 * Hand-written syntax for part of an op: {@code custom<Name>(...)} in a format. Arguments count
 * from 0.
 */
public interface Directive {
  /** Reads the part, and sets each argument that is not a {@code ref(...)}. */
  void parse(OpParser in, Parsed arguments);

  /** Writes the part. */
  void print(OpPrinter out, Printed arguments);

  /** The arguments while an op is read. One that is not set is absent or empty. */
  final class Parsed {
    private final FormatFrame frame;
    private final Binding[] bindings;

    Parsed(FormatFrame frame, Binding[] bindings) {
      this.frame = frame;
      this.bindings = bindings;
    }

    /** The op so far. */
    public OpState state() {
      return frame.state;
    }

    /** Sets a property; null leaves it absent. */
    public void setAttribute(int argument, @Nullable Attribute value) {
      if (value != null) {
        frame.state.setPropertyAt(bindings[argument].field(), value);
      }
    }

    /** Sets an operand field. */
    public void setOperands(int argument, List<ValueName> names) {
      frame.slots[bindings[argument].slot()] = names;
    }

    /** Sets a field of operand groups. */
    public void setOperandGroups(int argument, List<List<ValueName>> groups) {
      frame.setGroups(bindings[argument], groups);
    }

    /** Sets the types of a field, all its groups' together. */
    public void setTypes(int argument, List<Type> types) {
      frame.slots[bindings[argument].slot()] = types;
    }

    /** Sets a region field. */
    public void setRegions(int argument, List<Region> regions) {
      frame.slots[bindings[argument].slot()] = regions;
    }

    /** Sets a successor field. */
    public void setSuccessors(int argument, List<Block> successors) {
      frame.slots[bindings[argument].slot()] = successors;
    }

    /** A property that was read earlier. */
    public @Nullable Attribute attribute(int argument) {
      return frame.state.propertyAt(bindings[argument].field());
    }

    /** Operands that were read earlier. */
    public List<ValueName> operands(int argument) {
      return frame.list(bindings[argument].slot());
    }

    /** Types that were read earlier. */
    public List<Type> types(int argument) {
      return frame.list(bindings[argument].slot());
    }
  }

  /** The arguments while an op is written. */
  final class Printed {
    private final Operation op;
    private final Binding[] bindings;

    Printed(Operation op, Binding[] bindings) {
      this.op = op;
      this.bindings = bindings;
    }

    /** The op. */
    public Operation op() {
      return op;
    }

    /** A property. */
    public @Nullable Attribute attribute(int argument) {
      return op.propertyAt(bindings[argument].field());
    }

    /** The values of an operand or result field. */
    public List<Value> values(int argument) {
      return bindings[argument].values(op);
    }

    /** A field of operand groups. */
    public List<OperandRange> operandGroups(int argument) {
      return op.operandGroupsField(bindings[argument].field());
    }

    /** The types of a field. */
    public List<Type> types(int argument) {
      return Value.typesOf(values(argument));
    }

    /** A region field. */
    public List<Region> regions(int argument) {
      return bindings[argument].regions(op);
    }

    /** A successor field. */
    public List<Block> successors(int argument) {
      return bindings[argument].successors(op);
    }
  }

  /**
   * The same for part of a type or an attribute. Its arguments are parameters, in their stored
   * form.
   */
  interface OfParameters {
    /**
     * Reads the part. The list has an element for each argument, to be set unless it is a {@code
     * ref(...)}.
     */
    void parse(Parser in, List<@Nullable Attribute> arguments);

    /** Writes the part. */
    void print(Printer out, List<@Nullable Attribute> arguments);
  }
}
