package org.mlir4j.llvm.debug;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.DistinctAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.location.FusedLocation;
import org.mlir4j.ir.location.Location;
import org.mlir4j.llvm.attribute.Unsigned;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/**
 * A function of the source. Inside itself it is written as its {@code recId} with {@code
 * isRecSelf}.
 */
@AttributeDef("llvm.di_subprogram")
@Format("`<` struct(params) `>`")
public abstract class DISubprogramAttr extends DILocalScopeAttr {

  @Property
  public abstract @Nullable DistinctAttr recId();

  @Property(value = As.Bool.class, byDefault = "false")
  public abstract boolean isRecSelf();

  @Property
  public abstract @Nullable DistinctAttr id();

  @Property
  public abstract @Nullable DICompileUnitAttr compileUnit();

  @Property
  public abstract @Nullable DIScopeAttr scope();

  @Property
  public abstract @Nullable StringAttr name();

  @Property
  public abstract @Nullable StringAttr linkageName();

  @Property
  public abstract @Nullable DIFileAttr file();

  @Property(value = Unsigned.class, byDefault = "0")
  public abstract long line();

  @Property(value = Unsigned.class, byDefault = "0")
  public abstract long scopeLine();

  @Property(byDefault = "0 : i32")
  public abstract Set<SubprogramFlag> subprogramFlags();

  @Property
  public abstract @Nullable DISubroutineTypeAttr type();

  @Property(byDefault = "[]")
  public abstract List<DINodeAttr> retainedNodes();

  @Property(byDefault = "[]")
  public abstract List<DINodeAttr> annotations();

  /** The subprogram that a function's location is fused with, if any. */
  public static @Nullable DISubprogramAttr of(Location location) {
    return location instanceof FusedLocation fused
            && fused.metadata() instanceof DISubprogramAttr subprogram
        ? subprogram
        : null;
  }
}
