package org.mlir4j.linalg.bufferization.ownership;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.cf.Cf;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.rewrite.Rewriter;

/**
 * Frees the buffers in a function's {@link Custody} after their last uses. Where a buffer leaves a
 * block, a flag goes with it that says whether the receiver owns it.
 */
final class Release {
  private final Operation function;
  private final Custody custody;
  private final Contract contract;
  private final boolean collected;
  private final Builder builder;
  private final Map<Value, List<Operation>> users = new LinkedHashMap<>();

  /** The handles that a block takes over from its predecessors or from the block around it. */
  private final Map<Block, List<Value>> inherited = new HashMap<>();

  private final Map<Block, Map<Value, Value>> flags = new HashMap<>();

  /** The structured ops that pass flags, and what stands for their flag results until the end. */
  private final Map<Operation, List<Value>> widened = new LinkedHashMap<>();

  private final Value yes;
  private final Value no;

  Release(FunctionLike function, Custody custody, Contract contract, boolean collected) {
    this.function = function.op();
    this.custody = custody;
    this.contract = contract;
    this.collected = collected;
    builder =
        new Builder(this.function.context())
            .insertAtStart(function.functionBody().entry())
            .locateAt(this.function);
    yes = Flags.of(builder, true);
    no = Flags.of(builder, false);
  }

  void run() {
    for (Operation op : custody.flow.ops) {
      for (Value operand : op.allOperands()) {
        if (custody.isTracked(operand)) {
          users.computeIfAbsent(custody.flow.baseOf(operand), _ -> new ArrayList<>()).add(op);
        }
      }
    }
    users.forEach(this::spreadOverBlocks);
    List<Lifetimes> plans = new ArrayList<>();
    plan(function, plans);
    custody.flow.ops.stream()
        .filter(op -> !op.has(FunctionLike.class))
        .forEach(op -> plan(op, plans));
    List<Runnable> steps = new ArrayList<>();
    plans.forEach(plan -> steps.add(new BlockRelease(plan).prepare()));
    steps.forEach(Runnable::run);
    Rewriter rewriter = new Rewriter(function.context());
    widened.forEach((op, standIns) -> {
      int first = op.resultCount();
      Operation wider = Passage.addFlagResults(op, standIns.size());
      for (int i = 0; i < standIns.size(); i++) {
        rewriter.replace(((OpResult) standIns.get(i)).owner(), wider.resultAt(first + i));
      }
    });
    Stream.of(yes, no)
        .filter(flag -> !flag.isUsed())
        .forEach(flag -> rewriter.erase(((OpResult) flag).owner()));
  }

  /** Makes each block between a handle's definition and its uses inherit it. */
  private void spreadOverBlocks(Value handle, List<Operation> ops) {
    if (!handle.parentBlock().parentRegion().hasOneBlock()) {
      LiveBuffers.blocksBetween(handle, ops)
          .forEach(block -> inherited.computeIfAbsent(block, _ -> new ArrayList<>()).add(handle));
    }
  }

  private List<Value> inheritedBy(Block block) {
    return inherited.getOrDefault(block, List.of());
  }

  private void plan(Operation op, List<Lifetimes> plans) {
    for (Region region : op.allRegions()) {
      for (Block block : region) {
        if (block.isEmpty()) {
          continue;
        }
        Set<Value> liveOut = new HashSet<>();
        block.successors().forEach(next -> liveOut.addAll(inheritedBy(next)));
        Lifetimes plan = new Lifetimes(block, custody, inheritedBy(block), liveOut, users);
        plans.add(plan);
        plan.taken.forEach((handle, taker) -> {
          if (Lifetimes.isChoice(taker)) {
            taker
                .allRegions()
                .forEach(branch ->
                    inherited.computeIfAbsent(branch.entry(), _ -> new ArrayList<>()).add(handle));
          }
        });
      }
    }
  }

  /** The changes to one block. All questions about the flow are asked before the first change. */
  private final class BlockRelease {
    private final Lifetimes plan;
    private final Block block;
    private final Operation last;
    private final Map<Value, Value> own;
    private final List<Runnable> steps = new ArrayList<>();

    /** The handles that are needed until the terminator. */
    private final List<Value> remaining = new ArrayList<>();

    BlockRelease(Lifetimes plan) {
      this.plan = plan;
      block = plan.block;
      last = plan.ops.getLast();
      own = flags.computeIfAbsent(block, _ -> new HashMap<>());
    }

    Runnable prepare() {
      steps.add(this::receive);
      plan.ops.stream().filter(Release.this::passesFlags).forEach(this::widen);
      for (Value handle : plan.handles) {
        int death = plan.deathOf(handle);
        if (plan.taken.containsKey(handle)) {
          continue;
        }
        if (death < plan.ops.size() - 1) {
          steps.add(() ->
              Flags.freeIf(
                  builder.insertBefore(plan.ops.get(death + 1)).locateAt(handle.location()),
                  flagOf(handle),
                  handle));
        } else {
          remaining.add(handle);
        }
      }
      if (last.has(Branch.class)) {
        IntStream.range(0, last.successorCount()).forEach(this::branch);
      } else if (Passage.isReturn(last)) {
        leaveFunction();
      } else if (widened.containsKey(block.parentRegion().owner())) {
        leaveRegion(yielded());
      } else if (Passage.isYield(last)) {
        leaveRegion(List.of());
      }
      List<Value> arguments =
          block.isEntry()
              ? widened.containsKey(block.parentRegion().owner())
                  ? Passage.buffers(block.arguments())
                  : List.of()
              : receivers(block);
      steps.addFirst(() ->
          arguments.forEach(
              handle -> own.put(handle, block.addArgument(yes.type(), handle.location()))));
      return () -> steps.forEach(Runnable::run);
    }

    /**
     * The buffers that the terminator passes, with {@code no} for each whose receiver cannot own
     * it.
     */
    private List<Value> yielded() {
      return Passage.from(last).stream()
          .limit(1)
          .flatMap(passage ->
              IntStream.range(0, passage.operands().size())
                  .filter(i -> Passage.isBuffer(passage.operands().get(i)))
                  .mapToObj(i ->
                      custody.isHandle(passage.inputs().get(i)) ? passage.operands().get(i) : no))
          .toList();
    }

    private void receive() {
      if (block.isEntry()) {
        Block outer = block.parentRegion().owner().parentBlock();
        inheritedBy(block).forEach(handle -> own.put(handle, flagIn(outer, handle)));
      }
    }

    private Value flagOf(Value handle) {
      return flagIn(block, handle);
    }

    private void widen(Operation op) {
      List<Value> standIns = new ArrayList<>();
      widened.put(op, standIns);
      List<Value> inits =
          Passage.buffers(Passage.from(op).getFirst().operands()).stream()
              .map(custody.flow::baseOf)
              .toList();
      steps.add(() -> {
        Passage.append(
            op,
            inits.stream().map(init -> plan.taken.get(init) == op ? flagOf(init) : no).toList());
        builder.insertAfter(op).locateAt(op);
        for (Value result : Passage.buffers(op.allResults())) {
          standIns.add(Arith.xori(builder, no, no));
          own.put(result, standIns.getLast());
        }
      });
    }

    private void branch(int index) {
      Block target = last.successorAt(index);
      List<Value> operands = List.copyOf(last.as(Branch.class).successorOperands(index));
      Supplier<List<Value>> handing =
          handOver(
              receivers(target).stream()
                  .map(each ->
                      each instanceof BlockArgument argument && argument.parentBlock() == target
                          ? operands.get(argument.index())
                          : each)
                  .toList());
      steps.add(() -> {
        if (last.successorCount() == 1 || remaining.isEmpty()) {
          builder.insertBefore(last).locateAt(last);
          Passage.append(last.as(Branch.class).successorOperands(index), handing.get());
          return;
        }
        Block between = block.parentRegion().addBlock();
        builder.insertAtEnd(between).locateAt(last);
        List<Value> all = new ArrayList<>(operands);
        all.addAll(handing.get());
        Cf.br(builder, target, all);
        last.as(Branch.class).successorOperands(index).assign(List.of());
        last.edgeAt(index).set(between);
      });
    }

    private void leaveRegion(List<Value> passed) {
      Supplier<List<Value>> handing = handOver(passed);
      steps.add(() -> {
        builder.insertBefore(last).locateAt(last);
        Passage.append(last, handing.get());
      });
    }

    /** A result that is promised fresh is cloned if it is only borrowed. */
    private void leaveFunction() {
      List<Integer> fresh =
          IntStream.range(0, last.operandCount())
              .filter(i -> contract.results().get(i).fresh())
              .boxed()
              .toList();
      Supplier<List<Value>> handing = handOver(fresh.stream().map(last::operandAt).toList());
      steps.add(() -> {
        builder.insertBefore(last).locateAt(last);
        List<Value> owned = handing.get();
        for (int i = 0; i < fresh.size(); i++) {
          if (!Flags.isTrue(owned.get(i))) {
            last.useAt(fresh.get(i))
                .set(Flags.cloneUnless(builder, owned.get(i), last.operandAt(fresh.get(i))));
          }
        }
      });
    }

    /** What frees the remaining buffers unless they are passed, and gives the flags of those. */
    private Supplier<List<Value>> handOver(List<Value> passed) {
      List<Value> bases = passed.stream().map(custody.flow::baseOf).toList();
      List<Set<Value>> owners = bases.stream().map(plan::possibleOwners).toList();
      return () -> {
        List<Value> handed = new ArrayList<>(Collections.nCopies(passed.size(), no));
        for (Value handle : remaining) {
          Value flag = flagOf(handle);
          int certain = bases.indexOf(handle);
          if (certain >= 0) {
            handed.set(certain, Flags.or(builder, handed.get(certain), flag));
            continue;
          }
          for (int i = 0; i < passed.size() && !Flags.isFalse(flag); i++) {
            if (owners.get(i).contains(handle) && collected) {
              flag = no;
            } else if (owners.get(i).contains(handle)) {
              Value same =
                  Arith.cmpi(
                      builder,
                      CmpIPredicate.EQ,
                      MemRef.extractAlignedPointerAsIndex(builder, handle),
                      MemRef.extractAlignedPointerAsIndex(builder, passed.get(i)));
              Value moves = Flags.and(builder, flag, same);
              handed.set(i, Flags.or(builder, handed.get(i), moves));
              flag = Arith.xori(builder, flag, moves);
            }
          }
          Flags.freeIf(builder, flag, handle);
        }
        return handed;
      };
    }
  }

  private Value flagIn(Block block, Value handle) {
    return flags
        .getOrDefault(block, Map.of())
        .getOrDefault(handle, custody.isMade(handle) ? yes : no);
  }

  /** The handles whose flags a block that is branched to takes. */
  private List<Value> receivers(Block block) {
    return Stream.concat(
            block.arguments().stream().filter(custody::isHandle), inheritedBy(block).stream())
        .toList();
  }

  private boolean passesFlags(Operation op) {
    return op.regionCount() > 0
        && Passage.isStructured(op)
        && (op.allResults().stream().anyMatch(custody::isHandle)
            || op.allRegions().stream()
                .anyMatch(region ->
                    !region.isEmpty()
                        && region.entry().arguments().stream().anyMatch(custody::isHandle)));
  }
}
