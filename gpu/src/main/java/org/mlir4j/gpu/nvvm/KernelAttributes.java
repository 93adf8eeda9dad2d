package org.mlir4j.gpu.nvvm;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.llvm.LLVMFuncOp;

/** The attributes that make a function a kernel, and bound its launches. */
public final class KernelAttributes {
  /** Marks a function that the host can launch. */
  public static final String KERNEL = "nvvm.kernel";

  /** The most threads in a block, along up to three axes. */
  public static final String MAX_THREADS = "nvvm.maxntid";

  /** The exact threads in a block, along up to three axes. */
  public static final String REQUIRED_THREADS = "nvvm.reqntid";

  /** The blocks in a cluster, along up to three axes. */
  public static final String CLUSTER_SIZE = "nvvm.cluster_dim";

  /** The most blocks in a cluster. */
  public static final String MAX_CLUSTER_BLOCKS = "nvvm.cluster_max_blocks";

  /** The blocks that should fit a multiprocessor at once. */
  public static final String MIN_BLOCKS = "nvvm.minctasm";

  /** The most registers of a thread. */
  public static final String MAX_REGISTERS = "nvvm.maxnreg";

  private static final String BLOCKS_ARE_CLUSTERS = "nvvm.blocksareclusters";
  static final String GRID_CONSTANT = "nvvm.grid_constant";
  private static final List<String> SIZES = List.of(MAX_THREADS, REQUIRED_THREADS, CLUSTER_SIZE);
  private static final List<String> COUNTS = List.of(MAX_CLUSTER_BLOCKS, MIN_BLOCKS, MAX_REGISTERS);

  private KernelAttributes() {}

  static void verify(Operation op, String name, Attribute value) {
    if (name.equals(KERNEL) && !(op instanceof LLVMFuncOp)) {
      throw op.error("only an llvm.func can have '%s'", name);
    }
    if (SIZES.contains(name)
        && !(value instanceof DenseArrayAttr sizes
            && sizes.elementType().isSignlessInteger(32)
            && sizes.size() >= 1
            && sizes.size() <= 3)) {
      throw op.error("'%s' must be an array<i32> of one to three sizes", name);
    }
    if (COUNTS.contains(name) && !(value instanceof IntegerAttr)) {
      throw op.error("'%s' must be an integer", name);
    }
    if (name.equals(BLOCKS_ARE_CLUSTERS)
        && (op.attribute(REQUIRED_THREADS) == null || op.attribute(CLUSTER_SIZE) == null)) {
      throw op.error("'%s' needs '%s' and '%s'", name, REQUIRED_THREADS, CLUSTER_SIZE);
    }
  }

  /**
   * Throws unless each parameter that is constant for the grid is a kernel's, and passed by value.
   */
  static void verifyParameter(Operation function, NamedAttribute attribute) {
    if (!attribute.name().value().equals(GRID_CONSTANT)) {
      return;
    }
    if (function.attribute(KERNEL) == null || !(attribute.value() instanceof UnitAttr)) {
      throw function.error("'%s' is a unit attribute for the parameters of kernels", GRID_CONSTANT);
    }
    for (DictionaryAttr each : function.as(FunctionLike.class).argumentAttributes()) {
      if (each.get(GRID_CONSTANT) != null && each.get("llvm.byval") == null) {
        throw function.error("a parameter with '%s' must have 'llvm.byval'", GRID_CONSTANT);
      }
    }
  }

  /** The numbers of a bound, with commas between them; null if the function lacks it. */
  public static @Nullable String numbers(Operation function, String name) {
    Attribute value = function.attribute(name);
    return value instanceof DenseArrayAttr sizes
        ? Arrays.stream(sizes.toLongs()).mapToObj(Long::toString).collect(Collectors.joining(","))
        : value instanceof IntegerAttr count ? count.value().toString(true) : null;
  }

  /** The attributes as LLVM IR has them. */
  static Map<String, String> exported(Operation function) {
    Map<String, String> attributes = new LinkedHashMap<>();
    for (String name : Stream.concat(SIZES.stream(), COUNTS.stream()).toList()) {
      String numbers = numbers(function, name);
      if (numbers != null) {
        attributes.put(name.equals(MAX_CLUSTER_BLOCKS) ? "nvvm.maxclusterrank" : name, numbers);
      }
    }
    if (function.attribute(BLOCKS_ARE_CLUSTERS) != null) {
      attributes.put(BLOCKS_ARE_CLUSTERS, "");
    }
    return attributes;
  }
}
