package org.mlir4j.pdl;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The ops that stand for an attribute, an operand, a result or a type. */
public final class Entities {
  private Entities() {}

  /** Throws if the op is in the matching part of a pattern, and nothing there gives it a value. */
  static void requireBound(Operation op) {
    if (op.parentOp() instanceof PatternOp && !isBound(op)) {
      throw op.error("nothing in the pattern uses it, so it can never be matched");
    }
  }

  private static boolean isBound(Operation op) {
    for (Use use = op.resultAt(0).firstUse(); use != null; use = use.next()) {
      if (!(use.owner() instanceof Projection) || use.owner().isUsed()) {
        return true;
      }
    }
    return false;
  }

  /** An attribute: any, one of a type, or a constant. */
  @Op("pdl.attribute")
  @Format("(`:` $valueType^)? (`=` $value^)? attr-dict-with-keyword")
  public abstract static class AttributeOp extends Operation {
    @Operand(Holds.AType.class)
    public abstract @Nullable Value valueType();

    @Property
    public abstract @Nullable Attribute value();

    @Result(Holds.AnAttribute.class)
    public abstract Value attr();

    @Override
    protected void verifySelf() {
      if (value() != null && valueType() != null) {
        throw error("it can have a type or a value, not both");
      }
      if (value() == null && parentOp() instanceof RewriteOp) {
        throw error("an attribute that a rewrite makes needs a value");
      }
      if (value() == null) {
        requireBound(this);
      }
    }
  }

  /** Operands that may come from anywhere. */
  @Format("(`:` $valueType^)? attr-dict")
  public abstract static class Input extends Operation {
    /** The type or types that they must have. */
    public abstract @Nullable Value valueType();

    @Override
    protected void verifySelf() {
      requireBound(this);
    }
  }

  /** One operand. */
  @Op(value = "pdl.operand", parents = "pdl.pattern")
  public abstract static class OperandOp extends Input {
    @Override
    @Operand(Holds.AType.class)
    public abstract @Nullable Value valueType();

    @Result(Holds.AValue.class)
    public abstract Value value();
  }

  /** A group of operands. */
  @Op(value = "pdl.operands", parents = "pdl.pattern")
  public abstract static class OperandsOp extends Input {
    @Override
    @Operand(Holds.Types.class)
    public abstract @Nullable Value valueType();

    @Result(Holds.Values.class)
    public abstract Value value();
  }

  /** Results of an op. */
  public abstract static class Projection extends Operation implements Pure {
    @Operand(Holds.AnOp.class)
    public abstract Value parent();
  }

  /** The result at a position. */
  @Op("pdl.result")
  @Format("$index `of` $parent attr-dict")
  public abstract static class ResultOp extends Projection {
    @Property(Holds.Count.class)
    public abstract int index();

    @Result(Holds.AValue.class)
    public abstract Value val();
  }

  /** The results of one field of the op's definition, or all of them. */
  @Op("pdl.results")
  @Format(
      value = "($index^)? `of` $parent custom<GroupType>(ref($index), type($val)) attr-dict",
      custom = GroupType.class)
  public abstract static class ResultsOp extends Projection {
    @Property(Holds.Count.class)
    public abstract @Nullable Integer index();

    @Result(Holds.ValueOrValues.class)
    public abstract Value val();

    @Override
    protected void verifySelf() {
      if (index() == null && !EntityKind.of(val()).isRange()) {
        throw error("without an index it gives all results, which is a !pdl.range<value>");
      }
    }
  }

  /** The type is written only after an index. */
  static final class GroupType implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      if (arguments.attribute(0) == null) {
        arguments.setTypes(1, List.of(EntityKind.VALUES.type(in.context())));
      } else {
        in.expect("->");
        arguments.setTypes(1, List.of(in.type()));
      }
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      if (arguments.attribute(0) != null) {
        out.print(" -> ").print(arguments.types(1).getFirst());
      }
    }
  }

  /** A type: any, or a constant. */
  @Op("pdl.type")
  @Format("attr-dict (`:` $constantType^)?")
  public abstract static class TypeOp extends Operation {
    @Property
    public abstract @Nullable Type constantType();

    @Result(Holds.AType.class)
    public abstract Value result();

    @Override
    protected void verifySelf() {
      if (constantType() == null) {
        requireBound(this);
      }
    }
  }

  /** A list of types: any, or a constant. */
  @Op("pdl.types")
  @Format("attr-dict (`:` $constantTypes^)?")
  public abstract static class TypesOp extends Operation {
    @Property
    public abstract @Nullable List<Type> constantTypes();

    @Result(Holds.Types.class)
    public abstract Value result();

    @Override
    protected void verifySelf() {
      if (constantTypes() == null) {
        requireBound(this);
      }
    }
  }

  /** The constant that an attribute, a type or a list of types is fixed to, as it is stored. */
  public static @Nullable Attribute constantOf(@Nullable Operation op) {
    return op instanceof AttributeOp || op instanceof TypeOp || op instanceof TypesOp
        ? op.propertyAt(0)
        : null;
  }

  /** The values that a matched op leads down to: an op's operands, or the op of a result. */
  public static List<Value> sourcesOf(@Nullable Operation op) {
    return op instanceof OperationOp matched
        ? matched.operandValues()
        : op instanceof Projection ? op.allOperands() : List.of();
  }
}
