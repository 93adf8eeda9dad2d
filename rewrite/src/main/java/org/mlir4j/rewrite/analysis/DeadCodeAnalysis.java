package org.mlir4j.rewrite.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Edge;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Placeholder;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.trait.RegionBranch;
import org.mlir4j.ir.trait.RegionBranchTerminator;
import org.mlir4j.ir.trait.RegionSuccessor;
import org.mlir4j.ir.trait.ReturnLike;

/**
 * Finds the blocks and edges that can run, given the constants found so far, and tells a solver's
 * analyses how values travel along them.
 */
public final class DeadCodeAnalysis {
  private final DataFlowSolver solver;
  private final Operation root;
  private final CallGraph calls;
  private final Set<Operation> followedCalls = new HashSet<>();

  /** Blocks, edges, returns, and the first regions of ops whose control flow is unknown. */
  private final Set<Object> live = Collections.newSetFromMap(new IdentityHashMap<>());

  /** The regions, or the op itself, that control has gone to from an op or a terminator. */
  private final IdentityHashMap<Operation, List<Object>> regionEdges = new IdentityHashMap<>();

  /**
   * A stand-in for each result of a callable, so that returns and calls are not joined pair by
   * pair.
   */
  private final IdentityHashMap<CallGraph.Node, List<Value>> returned = new IdentityHashMap<>();

  DeadCodeAnalysis(DataFlowSolver solver, Operation root) {
    this.solver = solver;
    this.root = root;
    calls = new CallGraph(root);
  }

  /** Whether the block can run. */
  public boolean isLive(Block block) {
    return live.contains(block);
  }

  /** Whether a branch can be taken. */
  public boolean isLive(Edge edge) {
    return live.contains(edge);
  }

  /** The calls that the analyses follow. */
  public CallGraph callGraph() {
    return calls;
  }

  static boolean setsResultsOf(Operation op) {
    return (op.regionCount() > 0 && op.has(RegionBranch.class)) || op.has(Call.class);
  }

  void start() {
    if (!root.definition().isIsolated()) {
      root.allRegions().forEach(region -> region.capturedValues().forEach(this::entersUnseen));
    }
    enterUnseen(root);
  }

  void visit(Operation op) {
    if (op.has(Call.class) && followedCalls.add(op)) {
      call(op);
    }
    if (op.regionCount() > 0) {
      enter(op);
    }
    if (op.successorCount() > 0) {
      branch(op);
    } else if (op.nextOp() == null && op.definition().mayBeTerminator()) {
      leave(op);
    }
  }

  private void reach(Block block) {
    if (live.add(block)) {
      solver.reached(block);
    }
  }

  private void enterUnseen(Operation op) {
    for (Region region : op.allRegions()) {
      if (!region.isEmpty()) {
        region.entry().arguments().forEach(this::entersUnseen);
        reach(region.entry());
      }
    }
  }

  private void entersUnseen(Value value) {
    solver.analyses.forEach(analysis -> analysis.entersUnseen(value));
  }

  private void leavesUnseen(Value value) {
    solver.analyses.forEach(analysis -> analysis.leavesUnseen(value));
  }

  private void flow(List<Value> from, List<Value> to) {
    if (!Value.haveSameTypes(from, to)) {
      from.forEach(this::leavesUnseen);
      to.forEach(this::entersUnseen);
      return;
    }
    for (int i = 0; i < to.size(); i++) {
      for (int n = 0; n < solver.analyses.size(); n++) {
        solver.analyses.get(n).flows(from.get(i), to.get(i));
      }
    }
  }

  /** Until each operand is set, it is too early to say where control goes. */
  private boolean isReady(Operation op) {
    for (int i = 0; i < op.operandCount(); i++) {
      if (solver.constants().factOf(op.operandAt(i)) == null) {
        return false;
      }
    }
    return true;
  }

  private void branch(Operation op) {
    Branch branch = op.tryAs(Branch.class);
    if (branch != null && !isReady(op)) {
      return;
    }
    Block taken = branch == null ? null : branch.successorFor(solver.constants()::constantOf);
    for (int i = 0; i < op.successorCount(); i++) {
      Block target = op.successorAt(i);
      if ((taken == null || taken == target) && live.add(op.edgeAt(i))) {
        flow(branch == null ? List.of() : branch.successorOperands(i), target.arguments());
        reach(target);
      }
    }
  }

  private void enter(Operation op) {
    CallGraph.Node node = calls.nodeOf(op);
    RegionBranch branch = op.tryAs(RegionBranch.class);
    if (branch != null) {
      for (RegionSuccessor to :
          isReady(op)
              ? branch.entrySuccessors(solver.constants()::constantOf)
              : List.<RegionSuccessor>of()) {
        follow(op, op, to, branch.entryOperands(to));
      }
    } else if ((node == null || !node.hasOnlyKnownCallers()) && live.add(op.regionAt(0))) {
      enterUnseen(op);
    }
  }

  private void leave(Operation terminator) {
    Region region = terminator.parentRegion();
    Operation parent = region.owner();
    CallGraph.Node node = calls.nodeOf(parent);
    RegionBranchTerminator exit = terminator.tryAs(RegionBranchTerminator.class);
    if (parent != root && parent.has(RegionBranch.class)) {
      if (exit == null) {
        parent
            .as(RegionBranch.class)
            .regionSuccessors(region)
            .forEach(to -> follow(parent, terminator, to, List.of()));
      } else if (isReady(terminator)) {
        exit.exitSuccessors(solver.constants()::constantOf)
            .forEach(to -> follow(parent, terminator, to, exit.forwardedOperands(to)));
      }
    } else if (live.add(terminator)) {
      if (node == null || !node.hasOnlyKnownCallers()) {
        terminator.allOperands().forEach(this::leavesUnseen);
      }
      if (node != null) {
        flow(
            terminator.has(ReturnLike.class) ? terminator.allOperands() : List.of(),
            resultsOf(node));
      }
    }
  }

  /** Goes along an edge of a {@link RegionBranch}. What the edge does not set, the op does. */
  private void follow(Operation op, Operation from, RegionSuccessor to, List<Value> forwarded) {
    Region region = to.region();
    List<Object> followed = regionEdges.computeIfAbsent(from, _ -> new ArrayList<>(2));
    Object place = region == null ? op : region;
    if (followed.contains(place) || (region != null && region.isEmpty())) {
      return;
    }
    followed.add(place);
    flow(forwarded, to.inputs());
    List<Value> all = region == null ? op.allResults() : region.entry().arguments();
    if (all.size() != to.inputs().size()) {
      Set<Value> inputs = new HashSet<>(to.inputs());
      all.stream().filter(value -> !inputs.contains(value)).forEach(this::entersUnseen);
    }
    if (region != null) {
      reach(region.entry());
    }
  }

  private void call(Operation op) {
    CallGraph.Node callee = calls.calleeOf(op);
    OperandRange arguments = op.as(Call.class).callArguments();
    if (callee == null) {
      arguments.forEach(this::leavesUnseen);
      op.allResults().forEach(this::entersUnseen);
    } else {
      flow(arguments, callee.body().entry().arguments());
      reach(callee.body().entry());
      flow(resultsOf(callee), op.allResults());
    }
  }

  /**
   * A callable that is no function does not say what it gives, so its calls' results are unknown.
   */
  private List<Value> resultsOf(CallGraph.Node node) {
    return returned.computeIfAbsent(
        node,
        _ ->
            node.op().has(FunctionLike.class)
                ? node.op().as(FunctionLike.class).signature().results().stream()
                    .<Value>map(type -> new Placeholder(type, null))
                    .toList()
                : List.of());
  }
}
