package org.mlir4j.ir;

import java.util.ArrayList;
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

  /** The isolated op that is being verified, or the op that was asked about. */
  private Operation root;

  private final Nesting nesting = new Nesting();
  private final Dominance dominance;

  /** A stack of the isolated ops that wait until the regions around them are verified. */
  private final List<Operation> isolated = new ArrayList<>();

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
    new Verifier(root, 0, new Dominance()).verifyByItself(root);
  }

  private void verifyByItself(Operation op) {
    Operation outerRoot = root;
    MlirException outerFault = dominanceFault;
    root = op;
    dominanceFault = null;
    verifyOp(op);
    if (dominanceFault != null) {
      throw dominanceFault;
    }
    root = outerRoot;
    dominanceFault = outerFault;
    // The members of a table share nothing, so memory need not grow with their number.
    if (root.definition.isSymbolScope()) {
      findings.forget();
      dominance.forget();
    }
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
      if (definition.isSymbolScope()) {
        verifySymbols(op, outerUsers);
      }
      op.verifyRegions();
    } catch (MlirException e) {
      throw e.orAt(op.location());
    }
  }

  private void verifySymbols(Operation scope, int outerUsers) {
    if (outerUsers == symbolUsers.size()) {
      SymbolScope.verifySymbols(scope, List.of());
    } else {
      List<Operation> own = symbolUsers.subList(outerUsers, symbolUsers.size());
      SymbolScope.verifySymbols(scope, own);
      own.clear();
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
    int first = isolated.size();
    for (int i = 0; i < op.regionCount(); i++) {
      verifyRegion(op, op.regionAt(i));
    }
    if (isolated.size() - first >= 2 * Parallel.WORTHWHILE_OPS) {
      verifyIsolatedInParallel(first);
    } else {
      for (int i = first; i < isolated.size(); i++) {
        verifyByItself(isolated.get(i));
      }
    }
    while (isolated.size() > first) {
      isolated.removeLast();
    }
    nesting.leave();
  }

  private void verifyIsolatedInParallel(int first) {
    Parallel.inRuns(
            root.context(),
            isolated.size() - first,
            (from, to) -> {
              Verifier part = new Verifier(root, nesting.depth(), new Dominance());
              for (int i = from; i < to; i++) {
                part.verifyByItself(isolated.get(first + i));
              }
              return part.symbolUsers;
            })
        .forEach(symbolUsers::addAll);
  }

  private void verifyRegion(Operation owner, Region region) {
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
      verifyBlocks(entry, null);
    } else {
      verifyInParallel(region);
    }
  }

  private void verifyInParallel(Region region) {
    List<Block> blocks = region.blocks();
    Dominance shared = new Dominance();
    shared.tree(region);
    List<Verifier> parts =
        Parallel.inRuns(
            root.context(),
            blocks.size(),
            (from, to) -> {
              Verifier part = new Verifier(root, nesting.depth(), shared.copy());
              part.verifyBlocks(blocks.get(from), blocks.get(to - 1).next);
              return part;
            });
    for (Verifier part : parts) {
      isolated.addAll(part.isolated);
      symbolUsers.addAll(part.symbolUsers);
      dominanceFault = dominanceFault != null ? dominanceFault : part.dominanceFault;
    }
  }

  private void verifyBlocks(Block first, @Nullable Block end) {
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
    if ((block.last != null && block.last.definition.mayBeTerminator())
        || (block.parentRegion().hasOneBlock()
            && (!owner.definition.isRegistered() || owner.has(NoTerminator.class)))) {
      return;
    }
    if (block.last == null) {
      throw owner.error("it has an empty block, which needs a terminator");
    }
    throw block.last.error("it ends a block, but is not a terminator");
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
