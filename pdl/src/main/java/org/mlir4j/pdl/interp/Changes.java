package org.mlir4j.pdl.interp;

import java.util.List;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.pdl.Concatenation;
import org.mlir4j.pdl.Holds;
import org.mlir4j.pdl.NamedHandles;
import org.mlir4j.pdl.OperationOp;
import org.mlir4j.pdl.PdlType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The ops that make entities, and that change the IR. */
public final class Changes {
  private Changes() {}

  /** Calls a rewrite that is supplied by name. */
  @Op("pdl_interp.apply_rewrite")
  @Format("$name (`(` $args^ `:` type($args) `)`)? (`:` type($results)^)? attr-dict")
  public abstract static class ApplyRewriteOp extends Operation {
    @Property
    public abstract String name();

    @Operand(PdlType.class)
    public abstract OperandRange args();

    @Result(PdlType.class)
    public abstract List<Value> results();
  }

  /** A constant attribute. */
  @Op("pdl_interp.create_attribute")
  @Format("$value attr-dict-with-keyword")
  public abstract static class CreateAttributeOp extends Operation implements Pure {
    @Property
    public abstract Attribute value();

    @Result(Holds.AnAttribute.class)
    public abstract Value attribute();
  }

  /** A constant type. */
  @Op("pdl_interp.create_type")
  @Format("$value attr-dict")
  public abstract static class CreateTypeOp extends Operation implements Pure {
    @Property
    public abstract Type value();

    @Result(Holds.AType.class)
    public abstract Value result();
  }

  /** A constant list of types. */
  @Op("pdl_interp.create_types")
  @Format("$value attr-dict")
  public abstract static class CreateTypesOp extends Operation implements Pure {
    @Property
    public abstract List<Type> value();

    @Result(Holds.Types.class)
    public abstract Value result();
  }

  /** Joins types or values into a range. */
  @Op("pdl_interp.create_range")
  public abstract static class CreateRangeOp extends Concatenation {}

  /** Makes an op. */
  @Op("pdl_interp.create_operation")
  @Format(
      value =
          "$name (`(` $inputOperands^ `:` type($inputOperands) `)`)? `` custom<NamedHandles>($inputAttributes, $inputAttributeNames) custom<ResultTypes>($inputResultTypes, type($inputResultTypes), $inferredResultTypes) attr-dict",
      custom = {NamedHandles.class, ResultTypes.class})
  public abstract static class CreateOperationOp extends Operation {
    @Property
    public abstract String name();

    @Operand(Holds.ValueOrValues.class)
    public abstract OperandRange inputOperands();

    @Operand(Holds.AnAttribute.class)
    public abstract OperandRange inputAttributes();

    @Property
    public abstract List<String> inputAttributeNames();

    @Operand(Holds.TypeOrTypes.class)
    public abstract OperandRange inputResultTypes();

    @Property
    public abstract boolean inferredResultTypes();

    @Result(Holds.AnOp.class)
    public abstract Value resultOp();

    @Override
    protected void verifySelf() {
      NamedHandles.verify(this, inputAttributeNames(), inputAttributes());
      if (inferredResultTypes() && !inputResultTypes().isEmpty()) {
        throw error("its result types are inferred or given, not both");
      }
      if (inferredResultTypes() && !OperationOp.infersResults(context().catalog().op(name()))) {
        throw error("the result types of '%s' cannot be inferred", name());
      }
    }
  }

  /** {@code -> <inferred>}, {@code -> (%a : !pdl.type)}, or nothing. */
  static final class ResultTypes implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      if (!in.accept("->")) {
        return;
      }
      if (in.accept('<')) {
        in.expect("inferred");
        in.expect('>');
        arguments.setAttribute(2, UnitAttr.get(in.context()));
        return;
      }
      in.expect('(');
      arguments.setOperands(0, in.operands());
      in.expect(':');
      arguments.setTypes(1, in.types());
      in.expect(')');
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      List<Value> types = arguments.values(0);
      if (arguments.attribute(2) != null) {
        out.print(" -> <inferred>");
      } else if (!types.isEmpty()) {
        out.print(" -> (").printValues(types).print(" : ").printTypesOf(types).print(')');
      }
    }
  }

  /** Erases an op. */
  @Op("pdl_interp.erase")
  @Format("$inputOp attr-dict")
  public abstract static class EraseOp extends Operation {
    @Operand(Holds.AnOp.class)
    public abstract Value inputOp();
  }

  /** Replaces an op by values. */
  @Op("pdl_interp.replace")
  @Format("$inputOp `with` ` ` `(` ($replValues^ `:` type($replValues))? `)` attr-dict")
  public abstract static class ReplaceOp extends Operation {
    @Operand(Holds.AnOp.class)
    public abstract Value inputOp();

    @Operand(Holds.ValueOrValues.class)
    public abstract OperandRange replValues();
  }
}
