package org.mlir4j.llvm;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** A struct or an array with one member replaced, at any depth. */
@Op("llvm.insertvalue")
@Format(
    value =
        "$value `,` $container `` $position attr-dict `:` type($container) custom<Member>(type($value), ref(type($container)), ref($position))",
    custom = InsertValueOp.Member.class)
public abstract class InsertValueOp extends Operation implements Pure {

  @Operand(Takes.Aggregate.class)
  public abstract Value container();

  @Operand(Takes.Data.class)
  public abstract Value value();

  @Property
  public abstract long[] position();

  @TypeOf("container")
  @Result(Takes.Aggregate.class)
  public abstract Value result();

  /** The type of the member, which is not written. */
  static final class Member implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      arguments.setTypes(
          0,
          List.of(
              LlvmType.memberAt(
                  arguments.types(1).getFirst(),
                  ((DenseArrayAttr) requireNonNull(arguments.attribute(2))).toLongs())));
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {}
  }

  @Override
  protected void verifySelf() {
    Type member = LlvmType.memberAt(container().type(), position());
    if (member != value().type()) {
      throw error("the member has type %s, not %s", member, value().type());
    }
  }
}
