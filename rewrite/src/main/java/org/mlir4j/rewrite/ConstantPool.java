package org.mlir4j.rewrite;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.OpDefinition;

/** The constants of one isolated region, each kept once at the top of its entry block. */
public final class ConstantPool {
  private record Key(OpDefinition definition, @Nullable Attribute value, Type type) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key that
          && definition == that.definition
          && type == that.type
          && Objects.equals(value, that.value);
    }

    @Override
    public int hashCode() {
      return Objects.hashCode(value) + type.hashCode();
    }
  }

  private final Region region;
  private final Map<Key, Operation> constants = new HashMap<>();

  private ConstantPool(Region region) {
    this.region = region;
  }

  /** The pool for a region: that of the region around it, unless its op may be isolated. */
  public static ConstantPool of(Region region, @Nullable ConstantPool outer) {
    OpDefinition owner = region.owner().definition();
    return outer == null || owner.isIsolated() || !owner.isRegistered()
        ? new ConstantPool(region)
        : outer;
  }

  /**
   * The pool's value for a constant, made the way the dialect of a kind of op does; null if it
   * cannot.
   */
  public @Nullable Value get(OpDefinition like, Attribute constant, Type type, Rewriter rewriter) {
    Dialect dialect = like.dialect();
    rewriter.insertAtStart(region.entry()).locateAt(like.context().unknownLocation());
    Value made = dialect == null ? null : dialect.materialize(rewriter, constant, type);
    Operation op = made == null ? null : made.definingOp();
    Operation equal = op == null ? null : register(op);
    if (op == null || equal == null) {
      return made;
    }
    rewriter.erase(op);
    return equal.resultAt(0);
  }

  /** Returns the equal constant that was there first, if any. */
  private @Nullable Operation register(Operation constant) {
    Value result = constant.resultAt(0);
    return constants.putIfAbsent(
        new Key(constant.definition(), result.constant(), result.type()), constant);
  }

  /**
   * Replaces a constant by an equal one, or else moves it to the top, and says whether that changed
   * anything. A constant that moves or serves others loses its location, which would mislead.
   */
  boolean adopt(Operation constant, Rewriter rewriter) {
    Operation equal = register(constant);
    if (equal != null) {
      equal.setLocation(constant.context().unknownLocation());
      return rewriter.replace(constant, equal);
    }
    Block entry = region.entry();
    Operation previous = constant.previousOp();
    if (constant.parentBlock() == entry
        && (previous == null || previous.definition().isConstant())) {
      return false;
    }
    constant.detach();
    entry.insertBefore(entry.firstOp(), constant);
    constant.setLocation(constant.context().unknownLocation());
    return true;
  }
}
