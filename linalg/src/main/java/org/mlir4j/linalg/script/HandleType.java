package org.mlir4j.linalg.script;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.DialectType;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.AffineMapAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.TypeDef;

/** The type of a value of a script, which stands for a list of ops, of values or of attributes. */
public abstract class HandleType extends DialectType {
  /** Whether the list may hold this. */
  public abstract boolean admits(Object payload);

  @Override
  public final boolean canBeLane() {
    return false;
  }

  /** A handle to ops. */
  public abstract static class OpHandle extends HandleType {}

  /** A list of attributes. */
  public abstract static class Parameter extends HandleType {}

  /** {@code !transform.any_op}: ops of any kind. */
  @TypeDef("transform.any_op")
  public abstract static class AnyOpType extends OpHandle {
    @Override
    public boolean admits(Object payload) {
      return payload instanceof Operation;
    }
  }

  /** {@code !transform.op<"scf.for">}: ops of one name. */
  @TypeDef("transform.op")
  @Format("`<` $operationName `>`")
  public abstract static class OperationType extends OpHandle {
    @Property
    public abstract String operationName();

    @Override
    public boolean admits(Object payload) {
      return payload instanceof Operation op && op.opName().equals(operationName());
    }
  }

  /** {@code !transform.any_value}: values. */
  @TypeDef("transform.any_value")
  public abstract static class AnyValueType extends HandleType {
    @Override
    public boolean admits(Object payload) {
      return payload instanceof Value;
    }
  }

  /** {@code !transform.any_param}: attributes of any kind. */
  @TypeDef("transform.any_param")
  public abstract static class AnyParamType extends Parameter {
    @Override
    public boolean admits(Object payload) {
      return payload instanceof Attribute;
    }
  }

  /** {@code !transform.param<i64>}: integers of one type. */
  @TypeDef("transform.param")
  @Format("`<` $type `>`")
  public abstract static class ParamType extends Parameter {
    @Property
    public abstract IntegerType type();

    @Override
    public boolean admits(Object payload) {
      return payload instanceof IntegerAttr integer && integer.type() == type();
    }
  }

  /** {@code !transform.affine_map}: affine maps. */
  @TypeDef("transform.affine_map")
  public abstract static class AffineMapParamType extends Parameter {
    @Override
    public boolean admits(Object payload) {
      return payload instanceof AffineMapAttr;
    }
  }

  /** {@code !transform.type}: types. */
  @TypeDef("transform.type")
  public abstract static class TypeParamType extends Parameter {
    @Override
    public boolean admits(Object payload) {
      return payload instanceof TypeAttr;
    }
  }
}
