package org.mlir4j.ir;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.trait.GraphRegions;
import org.mlir4j.ir.trait.NoTerminator;
import org.mlir4j.ir.trait.SymbolScope;

/** Checks an op and everything inside it. Isolated ops are checked in parallel. */
final class Verifier {
  private static final int LONG_CLIMB = 32;

  private final Operation root;
  private final Nesting nesting = new Nesting();
  private final Dominance dominance;
  private final Findings findings = new Findings();

  /** The ops met so far whose symbols have yet to be looked up. This saves each scope a walk. */
  private final List<Operation> symbolUsers = new ArrayList<>();

  /**
   * For regions far above, their op that is being verified, so that a deep nest is climbed once.
   */
  private @Nullable IdentityHashMap<Region, Operation> farPeers;

  /** Reported only if all else holds, as a broken structure makes dominance meaningless. */
  private @Nullable MlirException dominanceFault;

  private Verifier(Operation root, int depth, Dominance dominance) {
    this.dominance = dominance;
    this.root = root;
    for (int i = 0; i < depth; i++) {
      nesting.enter();
    }
  }

  static void verify(Operation root) {
    verify(root, 0);
  }

  /** Returns the ops that use symbols of a scope around the root. */
  private static List<Operation> verify(Operation root, int depth) {
    Verifier verifier = new Verifier(root, depth, new Dominance());
    verifier.verifyOp(root);
    if (verifier.dominanceFault != null) {
      throw verifier.dominanceFault;
    }
    return verifier.symbolUsers;
  }

  private void verifyOp(Operation op) {
    OpDefinition definition = op.definition;
    try {
      if (op.hasDiscardableAttributes()) {
        verifyDialectAttributes(op);
      }
      definition.verifyStructure(op);
      if (definition.hasInference()) {
        verifyInferredTypes(op);
      }
      op.verifySelf();
      op.verifyOrigins(findings);
      if (definition.isSymbolUser()) {
        symbolUsers.add(op);
      }
      int outerUsers = symbolUsers.size();
      if (op.regionCount() > 0) {
        verifyInside(op);
      }
      definition.verifyAfterRegions(op);
      if (op.regionCount() > 0 && op.has(SymbolScope.class)) {
        List<Operation> own = symbolUsers.subList(outerUsers, symbolUsers.size());
        SymbolScope.verifySymbols(op, own);
        own.clear();
      }
      op.verifyRegions();
    } catch (MlirException e) {
      throw e.orAt(op.location());
    }
  }

  private static void verifyDialectAttributes(Operation op) {
    for (NamedAttribute attribute : op.discardableAttributes().entries()) {
      String name = attribute.name().value();
      int dot = name.indexOf('.');
      Dialect dialect = dot <= 0 ? null : op.context().catalog().dialect(name.substring(0, dot));
      if (dialect != null) {
        dialect.verifyAttribute(op, name, attribute.value());
      }
    }
  }

  private static void verifyInferredTypes(Operation op) {
    List<Type> inferred = op.inferResultTypes();
    if (inferred != null && !Value.haveTypes(op.allResults(), inferred)) {
      throw op.error("its result types should be %s, not %s", inferred, op.resultTypes());
    }
  }

  private void verifyInside(Operation op) {
    if (nesting.needsLargeStack()) {
      Nesting.runOnLargeStack(() -> verifyInside(op));
      return;
    }
    if (!nesting.enter()) {
      throw op.error("regions nest deeper than the limit of %s", Nesting.LIMIT);
    }
    List<Operation> isolated = new ArrayList<>(0);
    for (int i = 0; i < op.regionCount(); i++) {
      verifyRegion(op, op.regionAt(i), isolated);
    }
    int depth = nesting.depth();
    if (isolated.size() >= Parallel.WORTHWHILE_OPS) {
      verifyIsolatedInParallel(isolated, depth);
    } else {
      for (int i = 0; i < isolated.size(); i++) {
        symbolUsers.addAll(verify(isolated.get(i), depth));
      }
    }
    nesting.leave();
  }

  private void verifyIsolatedInParallel(List<Operation> isolated, int depth) {
    List<List<Operation>> users = new ArrayList<>(Collections.nCopies(isolated.size(), List.of()));
    Parallel.forEach(
        root.context(), isolated.size(), i -> users.set(i, verify(isolated.get(i), depth)));
    users.forEach(symbolUsers::addAll);
  }

  private void verifyRegion(Operation owner, Region region, List<Operation> isolated) {
    Block entry = region.first;
    if (entry == null) {
      return;
    }
    if (entry.hasPredecessors()) {
      throw owner.error("nothing may jump to the first block of a region");
    }
    if (!region.hasOneBlock() && owner.has(GraphRegions.class)) {
      throw owner.error("a graph region can have only one block");
    }
    if (region.hasOneBlock() || region.blockCount() < Parallel.WORTHWHILE_BLOCKS) {
      verifyBlocks(entry, null, isolated);
    } else {
      verifyInParallel(region, isolated);
    }
  }

  private void verifyInParallel(Region region, List<Operation> isolated) {
    record Outcome(List<Operation> isolated, Verifier verifier) {}
    List<Block> blocks = region.blocks();
    Dominance shared = new Dominance();
    shared.tree(region);
    List<Outcome> outcomes =
        Parallel.inRuns(
            root.context(),
            blocks.size(),
            (from, to) -> {
              Verifier part = new Verifier(root, nesting.depth(), shared.copy());
              List<Operation> found = new ArrayList<>();
              part.verifyBlocks(blocks.get(from), blocks.get(to - 1).next, found);
              return new Outcome(found, part);
            });
    for (Outcome outcome : outcomes) {
      isolated.addAll(outcome.isolated);
      symbolUsers.addAll(outcome.verifier.symbolUsers);
      dominanceFault = dominanceFault != null ? dominanceFault : outcome.verifier.dominanceFault;
    }
  }

  private void verifyBlocks(Block first, @Nullable Block end, List<Operation> isolated) {
    Region region = first.parentRegion();
    for (Block block = first; block != null && block != end; block = block.next) {
      boolean reachable = dominance.isReachable(block);
      for (Operation op = block.first; op != null; op = op.next) {
        if (op.successorCount() > 0) {
          verifySuccessors(op, region);
        }
        verifyOperands(op, block, reachable);
        if (op.regionCount() > 0 && op.definition.isIsolated()) {
          isolated.add(op);
        } else {
          verifyOp(op);
        }
        if (farPeers != null) {
          farPeers.remove(region);
        }
      }
      verifyEnd(region.owner(), block);
    }
  }

  private static void verifySuccessors(Operation op, Region region) {
    if (op.next != null) {
      throw op.error("an op with successors must be the last of its block");
    }
    for (int i = 0; i < op.successorCount(); i++) {
      if (op.successorAt(i).region != region) {
        throw op.error("successor %s is in another region", i);
      }
    }
  }

  private static void verifyEnd(Operation owner, Block block) {
    if (block.parentRegion().hasOneBlock()
        && (!owner.definition.isRegistered() || owner.has(NoTerminator.class))) {
      return;
    }
    if (block.last == null) {
      throw owner.error("it has an empty block, which needs a terminator");
    }
    if (!block.last.definition.mayBeTerminator()) {
      throw block.last.error("it ends a block, but is not a terminator");
    }
  }

  private void verifyOperands(Operation op, Block block, boolean reachable) {
    Use[] uses = op.uses();
    for (int i = 0; i < uses.length; i++) {
      Value value = uses[i].value;
      Block home;
      if (value instanceof OpResult result) {
        Operation definer = result.owner();
        home = definer.block;
        if (home == block && block.isBefore(definer, op)) {
          continue;
        }
      } else {
        home = value instanceof BlockArgument ? value.parentBlock() : null;
        if (home == block) {
          continue;
        }
      }
      verifyDistantOperand(op, i, home, reachable);
    }
  }

  private void verifyDistantOperand(
      Operation op, int index, @Nullable Block home, boolean reachable) {
    Value value = op.operandAt(index);
    if (home == null || value.erased) {
      throw op.error("operand %s is not defined anywhere", index);
    }
    Operation peer = farPeers == null ? op : farPeers.getOrDefault(home.region, op);
    int climbed = 0;
    for (; peer.parentBlock().region != home.region; climbed++) {
      peer = peer.parentOp();
      if (peer == null || (peer == root && root.definition.isIsolated())) {
        if (peer != null && !holdsBlock(root, home)) {
          throw op.error("operand %s is defined outside an op that is isolated from above", index)
              .note(root.location(), "'" + root.opName() + "' is the isolated op");
        }
        peer = null;
      }
      if (peer == null || peer.block == null) {
        break;
      }
    }
    if (climbed > LONG_CLIMB && peer != null && peer.block != null) {
      farPeers = farPeers == null ? new IdentityHashMap<>() : farPeers;
      farPeers.put(home.region, peer);
    }
    if (reachable
        && dominanceFault == null
        && (peer == null || peer.block == null || !dominance.dominates(value, peer))) {
      dominanceFault =
          op.error("operand %s is used where it may not have been defined", index)
              .note(value.location(), "it is defined here");
    }
  }

  private static boolean holdsBlock(Operation op, Block block) {
    Operation owner = block.parentOp();
    return owner != null && op.holds(owner);
  }
}
