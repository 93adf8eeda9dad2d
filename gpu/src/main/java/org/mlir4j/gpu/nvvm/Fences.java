package org.mlir4j.gpu.nvvm;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** Orders the accesses of a thread. */
public final class Fences {
  private static final String GENERIC = "#nvvm.proxy_kind<generic>";
  private static final String TENSOR_MAP = "#nvvm.proxy_kind<tensormap>";

  private Fences() {}

  /** How an access is ordered with others. */
  @Enumeration(attribute = "nvvm.mem_order", width = 32)
  public enum MemOrder {
    WEAK,
    RELAXED,
    ACQUIRE,
    RELEASE,
    ACQ_REL,
    SC,
    MMIO,
    VOLATILE
  }

  /** A way of reaching memory that is not ordered with the others by itself. */
  @Enumeration(attribute = "nvvm.proxy_kind", width = 32)
  public enum ProxyKind {
    ALIAS,
    ASYNC,
    @Case(keyword = "async.global")
    ASYNC_GLOBAL,
    @Case(keyword = "async.shared")
    ASYNC_SHARED,
    TENSORMAP,
    GENERIC
  }

  /** Whose shared memory is meant. */
  @Enumeration(attribute = "nvvm.shared_space", width = 32)
  public enum SharedSpace {
    CTA,
    CLUSTER
  }

  /** Orders all accesses, for the threads of a scope. */
  @Op("nvvm.memory.barrier")
  @Format("$scope attr-dict")
  public abstract static class MembarOp extends PlainOp {
    @Property
    public abstract MemScope scope();

    @Override
    String intrinsicName() {
      return scope() == MemScope.CLUSTER
          ? "fence.sc.cluster"
          : "membar." + (scope() == MemScope.GPU ? "gl" : word(scope()));
    }

    @Override
    public int oldestChip() {
      return scope() == MemScope.CLUSTER ? 90 : 0;
    }
  }

  /** Orders all accesses, for the cluster. */
  @Op("nvvm.fence.sc.cluster")
  public abstract static class FenceScClusterOp extends PlainOp {
    @Override
    public int oldestChip() {
      return 90;
    }
  }

  /** Makes the initialization of mbarriers visible to the cluster. */
  @Op("nvvm.fence.mbarrier.init")
  public abstract static class FenceMbarrierInitOp extends PlainOp {
    @Override
    String intrinsicName() {
      return "fence.mbarrier_init.release.cluster";
    }

    @Override
    public int oldestChip() {
      return 90;
    }
  }

  /** A fence for shared memory only, in one direction. */
  @Format("attr-dict")
  public abstract static class RestrictedFenceOp extends NvvmOp {
    @Property
    public abstract MemOrder order();

    @Override
    protected void verifySelf() {
      require(
          order() == MemOrder.ACQUIRE || order() == MemOrder.RELEASE,
          "its order must be acquire or release");
    }

    final IntrinsicCall fence(String prefix) {
      return call(
          prefix
              + word(order())
              + ".sync_restrict.space."
              + (order() == MemOrder.ACQUIRE ? "cluster" : "cta")
              + ".scope.cluster");
    }
  }

  /** Orders the accesses to shared memory. */
  @Op("nvvm.fence.sync_restrict")
  public abstract static class FenceSyncRestrictOp extends RestrictedFenceOp {
    @Override
    IntrinsicCall intrinsic() {
      return fence("fence.");
    }
  }

  /** Orders ordinary accesses to shared memory with asynchronous ones. */
  @Op("nvvm.fence.proxy.sync_restrict")
  public abstract static class FenceProxySyncRestrictOp extends RestrictedFenceOp {
    @Property(byDefault = GENERIC)
    public abstract ProxyKind fromProxy();

    @Property(byDefault = "#nvvm.proxy_kind<async>")
    public abstract ProxyKind toProxy();

    @Override
    protected void verifySelf() {
      super.verifySelf();
      require(
          fromProxy() == ProxyKind.GENERIC && toProxy() == ProxyKind.ASYNC,
          "it must go from the generic proxy to the async one");
    }

    @Override
    IntrinsicCall intrinsic() {
      return fence("fence.proxy.async_generic.");
    }
  }

  /** Orders ordinary accesses with those of a proxy, in both directions. */
  @Op("nvvm.fence.proxy")
  public abstract static class FenceProxyOp extends PlainOp {
    @Property
    public abstract ProxyKind kind();

    @Property
    public abstract @Nullable SharedSpace space();

    @Override
    protected void verifySelf() {
      require(
          kind() != ProxyKind.GENERIC && kind() != ProxyKind.TENSORMAP,
          "there is no fence in both directions for the %s proxy",
          word(kind()));
      require(
          (kind() == ProxyKind.ASYNC_SHARED) == (space() != null),
          "it needs a 'space' for the async.shared proxy, and for no other");
    }

    @Override
    String intrinsicName() {
      SharedSpace space = space();
      return "fence.proxy."
          + word(kind()).replace('_', '.')
          + (space == null ? "" : "_" + word(space));
    }

    @Override
    public String ptx() {
      return intrinsicName().replace("_", "::") + ";";
    }

    @Override
    public int oldestChip() {
      return 90;
    }
  }

  /** One half of a fence between ordinary accesses and those through a tensor map. */
  public abstract static class TensorMapFenceOp extends NvvmOp {
    @Property
    public abstract MemScope scope();

    @Property(byDefault = GENERIC)
    public abstract ProxyKind fromProxy();

    @Property(byDefault = TENSOR_MAP)
    public abstract ProxyKind toProxy();

    @Override
    protected void verifySelf() {
      require(
          fromProxy() == ProxyKind.GENERIC && toProxy() == ProxyKind.TENSORMAP,
          "it must go from the generic proxy to the tensormap one");
    }

    @Override
    IntrinsicCall intrinsic() {
      return call(mnemonic().replace("proxy.", "proxy.tensormap_generic.") + "." + word(scope()));
    }
  }

  /** Sees the changes to a tensor map that were released. */
  @Op("nvvm.fence.proxy.acquire")
  @Format(
      "$scope $address `,` $size (`from_proxy` `=` $fromProxy^)? (`to_proxy` `=` $toProxy^)? attr-dict")
  public abstract static class FenceProxyAcquireOp extends TensorMapFenceOp {
    @Operand(Takes.DefaultPointer.class)
    public abstract Value address();

    @Operand(Is.I32.class)
    public abstract Value size();
  }

  /** Releases the changes to tensor maps. */
  @Op("nvvm.fence.proxy.release")
  @Format("$scope (`from_proxy` `=` $fromProxy^)? (`to_proxy` `=` $toProxy^)? attr-dict")
  public abstract static class FenceProxyReleaseOp extends TensorMapFenceOp {}
}
