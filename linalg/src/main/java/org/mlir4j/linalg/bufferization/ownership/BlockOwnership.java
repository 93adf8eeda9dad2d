package org.mlir4j.linalg.bufferization.ownership;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.BlockCycles;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.SelectOp;
import org.mlir4j.dialects.cf.Cf;
import org.mlir4j.dialects.cf.CondBranchOp;
import org.mlir4j.dialects.memref.AllocaOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.linalg.bufferization.Bufferization;
import org.mlir4j.linalg.bufferization.DeallocOp;
import org.mlir4j.rewrite.analysis.Components;
import org.mlir4j.schema.Effect;

/** Works out which buffers one block owns, and ends it with their deallocation. */
final class BlockOwnership {
  /** What the blocks of one function share. */
  static final class Run {
    private final LiveBuffers live;
    private final Set<Operation> reportingCalls;
    private final boolean reports;

    /** The results of rebuilt ops, by the ones that they replace. */
    private final Map<Value, Value> replaced = new HashMap<>();

    /** Whether the block that defines a buffer leaves it owned. */
    private final Map<Value, Value> leftOwned = new HashMap<>();

    Run(LiveBuffers live, Set<Operation> reportingCalls, boolean reports) {
      this.live = live;
      this.reportingCalls = reportingCalls;
      this.reports = reports;
    }

    void inside(Operation function) {
      List<Region> regions = new ArrayList<>();
      function.walkPostOrder(op -> {
        if ((op.has(FunctionLike.class) ? op : op.ancestorWith(FunctionLike.class)) == function) {
          regions.addAll(op.allRegions());
        }
      });
      for (Region region : regions) {
        for (List<Block> cycle : Components.of(region.blocks(), Block::successors).reversed()) {
          Block block = cycle.getFirst();
          if (BlockCycles.isCycle(cycle)) {
            throw region
                .owner()
                .error("ownership cannot follow a loop of branches; lift it to scf first");
          }
          if (!block.isEmpty()) {
            new BlockOwnership(this, block).run();
          }
        }
      }
    }

    private List<Value> liveAt(Block block) {
      return live.at(block).stream().map(each -> replaced.getOrDefault(each, each)).toList();
    }
  }

  private final Run run;
  private final Block block;
  private final Builder builder;

  /** No entry for a buffer of this region means that it has no single owner flag. */
  private final Map<Value, Value> owned = new HashMap<>();

  private final List<Value> candidates = new ArrayList<>();

  private BlockOwnership(Run run, Block block) {
    this.run = run;
    this.block = block;
    Operation owner = block.parentRegion().owner();
    builder = new Builder(owner.context()).insertAtStart(block).locateAt(owner);
  }

  private void run() {
    List<Operation> ops = block.ops();
    run.liveAt(block)
        .forEach(buffer ->
            take(
                buffer,
                run.leftOwned.containsKey(buffer)
                    ? run.leftOwned.get(buffer)
                    : Flags.of(builder, false)));
    boolean borrows = block.isEntry() && block.parentRegion().owner().has(FunctionLike.class);
    for (Value argument : Passage.buffers(block.arguments())) {
      take(
          argument,
          borrows
              ? Flags.of(builder, false)
              : block.addArgument(builder.context().i1(), argument.location()));
    }
    for (Operation op : ops) {
      builder.insertBefore(op).locateAt(op);
      if (op instanceof CondBranchOp branch) {
        leave(branch);
      } else if (op.has(Branch.class)) {
        remember(List.of(leave(op, 0, UnaryOperator.identity())), List::getFirst);
      } else if (op.nextOp() == null && op.definition().mayBeTerminator()) {
        leaveRegion(op);
      } else {
        visit(op);
      }
    }
  }

  private void take(Value buffer, Value flag) {
    owned.put(buffer, flag);
    candidates.add(buffer);
  }

  private @Nullable Value flagOf(Value buffer) {
    if (buffer.parentBlock().parentRegion() != block.parentRegion()) {
      return owned.computeIfAbsent(buffer, _ -> constant(false));
    }
    return owned.get(buffer);
  }

  private Value constant(boolean holds) {
    return Flags.of(builder, holds);
  }

  private void visit(Operation op) {
    List<Value> results = Passage.buffers(op.allResults());
    boolean manual = op.attribute(Bufferization.MANUAL_DEALLOCATION) != null;
    if (Effects.has(op, Effect.FREE)) {
      for (Value freed : Passage.buffers(op.allOperands())) {
        Value flag = flagOf(freed);
        if (flag != null) {
          Cf.assertOp(
              builder,
              Arith.xori(builder, flag, constant(true)),
              "expected that the block does not have ownership");
        }
      }
    }
    if (Passage.isStructured(op) || run.reportingCalls.contains(op)) {
      Passage.from(op).stream()
          .limit(1)
          .forEach(entry ->
              Passage.append(
                  op,
                  Passage.buffers(entry.operands()).stream().map(_ -> constant(false)).toList()));
      int count = op.resultCount();
      Operation wider = Passage.addFlagResults(op, results.size());
      for (int i = 0; i < results.size(); i++) {
        Value result = wider.resultAt(((OpResult) results.get(i)).index());
        run.replaced.put(results.get(i), result);
        take(result, wider.resultAt(count + i));
      }
    } else if (op.has(Call.class)
        || (Effects.has(op, Effect.ALLOCATE) && !manual && !(op instanceof AllocaOp))) {
      results.forEach(result -> take(result, constant(true)));
    } else if (!results.isEmpty()) {
      List<Value> sources =
          Effects.has(op, Effect.ALLOCATE) ? List.of() : Passage.buffers(op.allOperands());
      Value flag = sources.isEmpty() ? constant(false) : commonFlag(sources);
      if (flag != null) {
        results.forEach(result -> owned.put(result, flag));
      }
    }
  }

  private @Nullable Value commonFlag(List<Value> buffers) {
    Value first = flagOf(buffers.getFirst());
    for (Value buffer : buffers) {
      Value flag = flagOf(buffer);
      if (first == null
          || flag == null
          || (flag != first && (flag.constant() == null || flag.constant() != first.constant()))) {
        return null;
      }
    }
    return first;
  }

  /** A buffer that the block surely owns, with the contents of this one. */
  private Value surelyOwned(Value buffer) {
    Value flag = flagOf(buffer);
    if (flag == null && buffer.definingOp() instanceof SelectOp select) {
      Value ifTrue = flagOf(select.trueValue());
      Value ifFalse = flagOf(select.falseValue());
      flag =
          ifTrue == null || ifFalse == null
              ? null
              : Arith.select(builder, select.condition(), ifTrue, ifFalse);
    }
    if (flag != null && Flags.isTrue(flag)) {
      return buffer;
    }
    Value copy =
        flag == null
            ? Bufferization.clone(builder, buffer.type(), buffer)
            : Flags.cloneUnless(builder, flag, buffer);
    take(copy, constant(true));
    return copy;
  }

  private void leaveRegion(Operation op) {
    boolean returns = Passage.isReturn(op);
    List<Passage> passages = Passage.from(op);
    for (int i = 0; returns && !run.reports && i < op.operandCount(); i++) {
      if (Passage.isBuffer(op.operandAt(i))) {
        op.useAt(i).set(surelyOwned(op.operandAt(i)));
      }
    }
    List<Value> retained =
        Passage.buffers(passages.isEmpty() ? op.allOperands() : passages.getFirst().operands());
    if (candidates.isEmpty() && retained.isEmpty()) {
      return;
    }
    List<Value> flags = deallocate(retained, UnaryOperator.identity()).updatedConditions();
    if (returns && run.reports) {
      Passage.append(op.allOperands(), flags);
    } else if (!returns) {
      Passage.append(op, flags);
    }
  }

  private void leave(CondBranchOp branch) {
    Value condition = branch.condition();
    DeallocOp taken = leave(branch, 0, flag -> Arith.andi(builder, flag, condition));
    DeallocOp other =
        leave(
            branch,
            1,
            flag -> Arith.andi(builder, flag, Arith.xori(builder, constant(true), condition)));
    remember(
        List.of(taken, other),
        flags ->
            flags.size() == 1
                ? flags.getFirst()
                : Arith.select(builder, condition, flags.get(0), flags.get(1)));
  }

  private DeallocOp leave(Operation branch, int successor, UnaryOperator<Value> guard) {
    List<Value> passed = Passage.buffers(branch.as(Branch.class).successorOperands(successor));
    DeallocOp dealloc =
        deallocate(
            Stream.concat(passed.stream(), run.liveAt(branch.successorAt(successor)).stream())
                .toList(),
            guard);
    Passage.append(
        branch.as(Branch.class).successorOperands(successor),
        dealloc.updatedConditions().subList(0, passed.size()));
    return dealloc;
  }

  /** Notes what later blocks inherit of this block's buffers. */
  private void remember(List<DeallocOp> deallocs, Function<List<Value>, Value> combine) {
    Map<Value, List<Value>> flags = new LinkedHashMap<>();
    for (DeallocOp dealloc : deallocs) {
      for (Value buffer : new LinkedHashSet<>(dealloc.retained())) {
        flags
            .computeIfAbsent(buffer, _ -> new ArrayList<>())
            .add(dealloc.resultAt(dealloc.retained().indexOf(buffer)));
      }
    }
    flags.forEach((buffer, each) -> {
      Value flag = combine.apply(each);
      if (buffer.parentBlock() == block) {
        run.leftOwned.put(buffer, flag);
      }
    });
  }

  private DeallocOp deallocate(List<Value> retained, UnaryOperator<Value> guard) {
    List<Value> bases = candidates.stream().map(this::baseBuffer).toList();
    return Bufferization.dealloc(
        builder,
        bases,
        candidates.stream().map(each -> guard.apply(requireNonNull(owned.get(each)))).toList(),
        retained);
  }

  private Value baseBuffer(Value buffer) {
    BaseMemRefType type = (BaseMemRefType) buffer.type();
    if (type instanceof MemRefType known && known.strided() == null) {
      return buffer;
    }
    Value ranked =
        type.hasRank()
            ? buffer
            : MemRef.reinterpretCast(
                builder,
                MemRefType.get(type.elementType(), new long[0], null, type.memorySpace()),
                buffer,
                new Slice(List.of(MixedValues.index(builder.context(), 0)), List.of(), List.of()));
    return MemRef.extractStridedMetadata(builder, ranked).baseBuffer();
  }
}
