package org.mlir4j.gpu.spirv;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Constants;
import org.mlir4j.dialects.ub.PoisonAttr;
import org.mlir4j.gpu.spirv.attribute.Decoration;
import org.mlir4j.gpu.spirv.attribute.DecorationCases;
import org.mlir4j.gpu.spirv.attribute.EntryPointAbiAttr;
import org.mlir4j.gpu.spirv.attribute.InterfaceVarAbiAttr;
import org.mlir4j.gpu.spirv.attribute.TargetEnvAttr;
import org.mlir4j.gpu.spirv.op.GlobalVariableOp;
import org.mlir4j.gpu.spirv.op.Graphs;
import org.mlir4j.gpu.spirv.type.SpirvArrayType;
import org.mlir4j.gpu.spirv.type.SpirvType;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Parametric;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.AttributeKind;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.DialectDef;

/** SPIR-V modules as IR. */
@DialectDef("spirv")
public final class Spirv extends SpirvOps implements Dialect {
  /** The attribute of a function's argument that holds its decoration. */
  public static final String DECORATION = "spirv.decoration";

  Spirv() {}

  /** An integer or boolean constant, or a vector with it in each lane. */
  public static Value constantInt(Builder builder, Type type, long value) {
    return constant(builder, type, Constants.integer(type, value));
  }

  /** The pointer to a global variable. */
  public static Value addressOf(Builder builder, GlobalVariableOp variable) {
    return mlirAddressof(builder, variable.type(), SymbolRefAttr.get(variable.symbolName()));
  }

  /** The decoration among the attributes of a function's argument, if there is one. */
  public static @Nullable Decoration decorationOf(DictionaryAttr attributes) {
    AttributeKind<Decoration> kind = DecorationCases.DEFINITION.kind(Decoration.class);
    Attribute stored = attributes.get(DECORATION);
    return stored != null && kind.accepts(stored) ? kind.decode(stored) : null;
  }

  @Override
  public @Nullable Value materialize(Builder builder, Attribute constant, Type type) {
    if (constant instanceof PoisonAttr) {
      return org.mlir4j.dialects.ub.Ub.poison(builder, type);
    }
    return SpirvType.isScalar(type) || type instanceof VectorType || type instanceof SpirvArrayType
        ? constant(builder, type, constant)
        : null;
  }

  @Override
  public void verifyAttribute(Operation op, String name, Attribute value) {
    if (!name.equals(EntryPointAbiAttr.NAME) && !name.equals(TargetEnvAttr.NAME)) {
      throw op.error("the spirv dialect has no attribute '%s' for ops", name);
    }
    if (!Parametric.is(value, name)) {
      throw op.error("'%s' must be a #%s, not %s", name, name, value);
    }
  }

  @Override
  public void verifyParameterAttribute(
      Operation function, Type type, boolean isResult, NamedAttribute attribute) {
    String name = attribute.name().value();
    if (isResult && !(function instanceof Graphs.GraphOp)) {
      throw function.error("only the results of a graph can have '%s'", name);
    }
    if (!name.equals(InterfaceVarAbiAttr.NAME) && !name.equals(DECORATION)) {
      throw function.error("the spirv dialect has no attribute '%s' for arguments", name);
    }
    if (!Parametric.is(attribute.value(), name)) {
      throw function.error("'%s' must be a #%s, not %s", name, name, attribute.value());
    }
    if (attribute.value() instanceof InterfaceVarAbiAttr abi
        && abi.storageClass() != null
        && !type.isNumber()) {
      throw function.error("only a scalar argument can be given a storage class, not a %s", type);
    }
  }

  @Override
  public boolean allowsInlining() {
    return true;
  }
}
