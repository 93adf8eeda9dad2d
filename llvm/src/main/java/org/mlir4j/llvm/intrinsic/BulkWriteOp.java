package org.mlir4j.llvm.intrinsic;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.llvm.attribute.AccessGroupAttr;
import org.mlir4j.llvm.attribute.AliasScopeAttr;
import org.mlir4j.llvm.attribute.TbaaTagAttr;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** Writes a run of bytes. */
public abstract class BulkWriteOp extends IntrinsicOp {
  @Operand(value = PointerType.class, effects = Effect.WRITE)
  public abstract Value destination();

  @Property(As.Bool.class)
  public abstract boolean isVolatile();

  @Property(name = "access_groups")
  public abstract @Nullable List<AccessGroupAttr> accessGroups();

  @Property(name = "alias_scopes")
  public abstract @Nullable List<AliasScopeAttr> aliasScopes();

  @Property(name = "noalias_scopes")
  public abstract @Nullable List<AliasScopeAttr> noaliasScopes();

  @Property
  public abstract @Nullable List<TbaaTagAttr> tbaa();

  @Property(name = "arg_attrs")
  public abstract @Nullable List<DictionaryAttr> argumentAttributes();

  @Property(name = "res_attrs")
  public abstract @Nullable List<DictionaryAttr> resultAttributes();

  /** How many bytes: a value, or an integer if the op must not become a call. */
  public final FoldResult byteCount() {
    return operandCount() > 2 ? operandAt(2) : requireNonNull(attribute("len"));
  }
}
