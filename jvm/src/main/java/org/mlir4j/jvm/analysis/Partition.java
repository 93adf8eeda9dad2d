package org.mlir4j.jvm.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.DominatorTree;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.jvm.code.Classes;

/**
 * How a function that is too large for one method is cut up. Its body, and each region that makes
 * an op too large, is <em>outlined</em>: its blocks are cut into segments, which are packed into
 * pieces, and each piece becomes a method. Values pass between segments through a frame.
 */
public final class Partition {
  private static final int PIECE_SIZE = Classes.LARGEST_COMPILED - 500;
  private static final int PER_SEGMENT = 16;

  private final Map<Region, List<List<Segment>>> pieces = new LinkedHashMap<>();
  private final IdentityHashMap<Operation, Integer> sizes = new IdentityHashMap<>();
  private final IdentityHashMap<Operation, Segment> segments = new IdentityHashMap<>();
  private final Set<Value> shared = new LinkedHashSet<>();

  /** A run of ops in one block. */
  public static final class Segment {
    private final int number;
    private final List<Operation> ops = new ArrayList<>();
    private final Set<Value> imports = new LinkedHashSet<>();

    private Segment(int number) {
      this.number = number;
    }

    /**
     * The segments of a region count up from 0, where it starts. One without a terminator goes on
     * with the next.
     */
    public int number() {
      return number;
    }

    public List<Operation> ops() {
      return ops;
    }

    /** The values that it takes from the frame. */
    public Set<Value> imports() {
      return imports;
    }
  }

  /** Cuts up a function. */
  public Partition(Operation function) {
    function.walkPostOrder(op -> measure(op, op == function));
    function.walk(op -> {
      if (op != function) {
        findImports(op);
      }
    });
  }

  /** The pieces of each outlined region. */
  public Map<Region, List<List<Segment>>> pieces() {
    return pieces;
  }

  /** The values that need a place in the frame. */
  public Set<Value> shared() {
    return shared;
  }

  /** The segment with which a block of an outlined region starts. */
  public Segment start(Block block) {
    return requireNonNull(segments.get(block.firstOp()));
  }

  private void measure(Operation op, boolean isFunction) {
    long size = CodeSize.of(op, true);
    long inside = 0;
    for (Region region : op.allRegions()) {
      for (Block block : region) {
        for (Operation inner : block) {
          inside += size(inner);
        }
      }
    }
    if (isFunction || (inside > 0 && size + inside > PIECE_SIZE)) {
      for (Region region : op.allRegions()) {
        if (!region.isEmpty()) {
          outline(region);
        }
      }
      inside = 60L * op.regionCount();
    }
    sizes.put(op, (int) (size + inside));
  }

  private int size(Operation op) {
    return requireNonNull(sizes.get(op));
  }

  private void outline(Region region) {
    List<List<Segment>> packed = new ArrayList<>();
    int room = 0;
    int count = 0;
    for (Block block : new DominatorTree(region).preOrder()) {
      Segment segment = null;
      for (Operation op : block) {
        if (packed.isEmpty() || size(op) > room) {
          packed.add(new ArrayList<>());
          room = PIECE_SIZE;
          segment = null;
        }
        if (segment == null) {
          segment = new Segment(count++);
          packed.getLast().add(segment);
          room -= PER_SEGMENT;
        }
        segment.ops.add(op);
        segments.put(op, segment);
        room -= size(op);
      }
    }
    pieces.put(region, packed);
  }

  private void findImports(Operation op) {
    Segment segment = segmentOf(op);
    if (segment == null) {
      return;
    }
    segments.put(op, segment);
    for (Value operand : op.allOperands()) {
      Operation source = operand.definingOp();
      boolean isConstant = source != null && source.has(ConstantLike.class);
      if (!isConstant && home(operand) != segment) {
        segment.imports.add(operand);
        shared.add(operand);
      }
    }
  }

  /** The segment whose method has the op's code; none if it cannot be reached. */
  private @Nullable Segment segmentOf(Operation op) {
    Operation at = op;
    while (!segments.containsKey(at) && !pieces.containsKey(at.parentRegion())) {
      at = at.parentRegion().owner();
    }
    return segments.get(at);
  }

  /** The segment that computes a value; none for arguments that arrive through the frame. */
  private @Nullable Segment home(Value value) {
    Operation source = value.definingOp();
    if (source != null) {
      return segmentOf(source);
    }
    Region region = value.parentBlock().parentRegion();
    return pieces.containsKey(region) ? null : segmentOf(region.owner());
  }
}
