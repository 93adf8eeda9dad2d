package org.mlir4j.gpu.nvvm;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Hints to the caches, and other ops on plain addresses. */
public final class Caches {
  private Caches() {}

  /** A cache. */
  @Enumeration(attribute = "nvvm.prefetch_cache_level", width = 32, brackets = false)
  public enum CacheLevel {
    @Case(keyword = "L1")
    L1,
    @Case(keyword = "L2")
    L2
  }

  /** How soon a line leaves the cache. */
  @Enumeration(attribute = "nvvm.cache_eviction_priority", width = 32, brackets = false)
  public enum Eviction {
    EVICT_NORMAL,
    EVICT_FIRST,
    EVICT_LAST,
    EVICT_UNCHANGED,
    NO_ALLOCATE
  }

  /** Brings the line at an address, or a tensor map, into a cache. */
  @Op("nvvm.prefetch")
  @Format(
      "(`level` `=` $cacheLevel^ (`uniform` $uniform^)? `,`)? (`tensormap` $tensormap^ (`in_param_space` $in_param_space^)? `,`)? (`evict_priority` `=` $evictPriority^ `,`)? $address (`,` `predicate` `=` $predicate^)? attr-dict `:` type(operands)")
  public abstract static class PrefetchOp extends NvvmOp {
    /** The address space of a kernel's parameters. */
    private static final int PARAMETERS = 101;

    @Property
    public abstract @Nullable CacheLevel cacheLevel();

    @Property
    public abstract @Nullable Eviction evictPriority();

    @Operand(PointerType.class)
    public abstract Value address();

    @Operand(Is.I1.class)
    public abstract @Nullable Value predicate();

    @Property
    public abstract boolean tensormap();

    @Property
    public abstract boolean uniform();

    @Property(name = "in_param_space")
    public abstract boolean inParameterSpace();

    private boolean isIn(MemorySpace... spaces) {
      return Stream.of(spaces).anyMatch(space -> space.holds(address().type()));
    }

    @Override
    protected void verifySelf() {
      Eviction eviction = evictPriority();
      require(
          tensormap() == (cacheLevel() == null), "it needs either a cache level or 'tensormap'");
      if (tensormap()) {
        require(
            isIn(MemorySpace.GENERIC) || (isIn(MemorySpace.CONSTANT) && !inParameterSpace()),
            "a tensor map needs a generic pointer or, unless it is a parameter, a constant one");
        require(eviction == null, "a tensor map has no eviction priority");
        return;
      }
      require(
          isIn(MemorySpace.GENERIC, MemorySpace.GLOBAL, MemorySpace.LOCAL),
          "it needs a generic, global or local pointer");
      require(
          !uniform() || (cacheLevel() == CacheLevel.L1 && isIn(MemorySpace.GENERIC)),
          "the uniform cache needs the level L1 and a generic pointer");
      require(
          eviction == null || (cacheLevel() == CacheLevel.L2 && isIn(MemorySpace.GLOBAL)),
          "an eviction priority needs the level L2 and a global pointer");
      require(
          eviction == null || eviction == Eviction.EVICT_NORMAL || eviction == Eviction.EVICT_LAST,
          "its eviction priority must be evict_normal or evict_last");
      require(predicate() == null, "only the prefetch of a tensor map takes a predicate");
    }

    private String ofLine() {
      return (uniform() ? "prefetchu" : "prefetch")
          + when(isIn(MemorySpace.GLOBAL), ".global")
          + when(isIn(MemorySpace.LOCAL), ".local")
          + "."
          + cacheLevel();
    }

    @Override
    @Nullable IntrinsicCall intrinsic() {
      Eviction eviction = evictPriority();
      int space = inParameterSpace() ? PARAMETERS : spaceOf(address());
      return predicate() != null
          ? null
          : tensormap()
              ? callOf("prefetch.tensormap.p" + space).withPointer(address(), space)
              : call(ofLine() + (eviction == null ? "" : "." + word(eviction).replace('_', '.')));
    }

    @Override
    public String ptx() {
      Eviction eviction = evictPriority();
      return guard(predicate())
          + (tensormap()
              ? "prefetch" + when(isIn(MemorySpace.CONSTANT), ".const") + ".tensormap"
              : ofLine() + (eviction == null ? "" : "::" + word(eviction)))
          + " [$0];";
    }

    @Override
    public int oldestChip() {
      return tensormap() ? 90 : evictPriority() != null ? 86 : 0;
    }
  }

  /** The address that a variable in shared memory has in another block of the cluster. */
  @Op("nvvm.mapa")
  @Format("$address `,` $block attr-dict `:` type($address) `->` type($result)")
  public abstract static class MapaOp extends NvvmOp {
    @Operand(Holds.OfBlock.class)
    public abstract Value address();

    @Operand(Is.I32.class)
    public abstract Value block();

    @Result
    public abstract Value result();

    private boolean isShared() {
      return MemorySpace.SHARED.holds(address().type());
    }

    @Override
    protected void verifySelf() {
      require(
          (isShared() ? MemorySpace.SHARED_CLUSTER : MemorySpace.GENERIC).holds(result().type()),
          "a generic pointer gives a generic one, and a shared pointer one in address space 7");
    }

    @Override
    public boolean runsOn(Chip chip) {
      return chip.version() >= 90;
    }

    @Override
    IntrinsicCall intrinsic() {
      return call("mapa" + when(isShared(), ".shared.cluster"));
    }

    @Override
    public String ptx() {
      return "mapa" + when(isShared(), ".shared::cluster") + ".u64 $0, $1, $2;";
    }
  }

  /** Fills shared memory with zeros. */
  @Op("nvvm.st.bulk")
  @Format("$address `,` `size` `=` $size (`,` `init` `=` $initVal^)? attr-dict `:` type($address)")
  public abstract static class BulkStoreOp extends NvvmOp {
    @Operand(Holds.OfBlock.class)
    public abstract Value address();

    @Operand(Is.I64.class)
    public abstract Value size();

    @Property(byDefault = "0")
    public abstract long initVal();

    @Override
    protected void verifySelf() {
      require(initVal() == 0, "it can only store zeros");
    }

    @Override
    IntrinsicCall intrinsic() {
      return call("st.bulk" + when(MemorySpace.SHARED.holds(address().type()), ".shared.cta"))
          .withConstant(64, 0);
    }
  }
}
