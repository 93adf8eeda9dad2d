package org.mlir4j.llvm;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.llvm.attribute.AccessGroupAttr;
import org.mlir4j.llvm.attribute.AliasScopeAttr;
import org.mlir4j.llvm.attribute.TbaaTagAttr;
import org.mlir4j.schema.Property;

/** An op that touches memory, with what is known about which other accesses it may overlap. */
public abstract class MemoryAccessOp extends Operation {

  @Property(name = "access_groups")
  public abstract @Nullable List<AccessGroupAttr> accessGroups();

  @Property(name = "alias_scopes")
  public abstract @Nullable List<AliasScopeAttr> aliasScopes();

  @Property(name = "noalias_scopes")
  public abstract @Nullable List<AliasScopeAttr> noaliasScopes();

  @Property
  public abstract @Nullable List<TbaaTagAttr> tbaa();
}
