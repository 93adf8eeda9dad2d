package org.mlir4j.fortran;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.attribute.ProcedureFlag;
import org.mlir4j.fortran.type.ClassType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Calls the procedure that the dynamic type of an object binds to a name. */
@Op("fir.dispatch")
@Format(
    "$method `(` $object `:` qualified(type($object)) `)` (`(` $args^ `:` type($args) `)`)? (`->` type($results)^)? (`proc_attrs` $procedure_attrs^)? attr-dict")
public abstract class DispatchOp extends FirOp {
  @Property
  public abstract String method();

  @Operand(ClassType.class)
  public abstract Value object();

  @Operand
  public abstract OperandRange args();

  @Property(name = "pass_arg_pos")
  public abstract @Nullable Integer passedAt();

  @Property(name = "arg_attrs")
  public abstract @Nullable List<DictionaryAttr> argumentAttributes();

  @Property(name = "res_attrs")
  public abstract @Nullable List<DictionaryAttr> resultAttributes();

  @Property(name = "procedure_attrs")
  public abstract @Nullable Set<ProcedureFlag> flags();

  @Result
  public abstract List<Value> results();

  @Override
  protected void verifySelf() {
    Integer at = passedAt();
    require(
        at == null
            || (at >= 0 && at < args().size() && FirTypes.isPolymorphic(args().get(at).type())),
        "'pass_arg_pos' must be the position of a polymorphic argument");
  }
}
